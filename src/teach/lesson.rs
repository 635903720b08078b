//! The lesson's steps: what each puts on screen, and the answer to its question.

use strum::IntoEnumIterator;

use super::examples::{Example, full};
use super::guess::{Walk, true_size};
use super::lab::prints;
use super::search::{Bug, Event, Position, Program, Search, tree};
use crate::board::{Board, LineSet, Piece, Square};
use crate::dfs::count_plain;
use crate::job::finish;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::EnumIter)]
pub enum Step {
    #[default]
    ByHand,
    AcrossHoles,
    Order,
    Undo,
    Skip,
    Tree,
    Prune,
    Memo,
    Disguise,
    Write,
    Queens,
    PruneQueens,
    Guess,
}

/// The hole that [`Step::AcrossHoles`] turns into a tile.
pub const NEW_TILE: Square = Square { row: 2, column: 0 };
/// The choices of k in [`Step::Prune`].
pub const PRUNED_KS: [usize; 3] = [2, 4, 8];
/// The columns of two rooks in the top rows, and then the choices in [`Step::Memo`].
pub const PAIRS: [[usize; 2]; 4] = [[0, 1], [0, 2], [1, 0], [1, 2]];

/// The choices in [`Step::PruneQueens`], as percentages of the calls.
pub const SAVINGS: [u64; 3] = [6, 50, 98];
/// The free tiles that the walk in the question of [`Step::Guess`] meets in each row.
pub const WALK: [u64; 3] = [4, 2, 1];

/// A step's answer, and the figures that its words quote.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Key {
    /// A number, or the index of a choice.
    pub answer: u64,
    pub figures: Vec<u64>,
}

impl Step {
    /// Its number on screen, in links and in saved progress.
    pub fn number(self) -> usize {
        self as usize + 1
    }

    pub fn numbered(number: usize) -> Option<Self> {
        Self::iter().nth(number.checked_sub(1)?)
    }

    /// The board and k that the step starts with.
    pub fn setup(self) -> (Board, usize) {
        match self {
            Self::Prune => (full(8), 4),
            Self::Memo => (full(3), 3),
            Self::Disguise | Self::Queens => (full(4), 4),
            Self::PruneQueens | Self::Guess => (full(8), 8),
            Self::Write => Example::Diagnostic.setup(),
            _ => Example::Tiny.setup(),
        }
    }

    pub fn piece(self) -> Piece {
        match self {
            Self::Queens | Self::PruneQueens | Self::Guess => Piece::Queen,
            _ => Piece::Rook,
        }
    }

    /// The program that it shows, and from where.
    pub fn search(self) -> (Program, Position) {
        let program = match self {
            Self::Order => Bug::Ordered.program(),
            Self::Skip => Bug::NoSkip.program(),
            _ => Program {
                prune: matches!(self, Self::Prune | Self::Memo | Self::Queens),
                memo: self == Self::Memo,
                ..Program::default()
            },
        };
        let position = if self == Self::Tree { Position::End } else { Position::default() };
        (program, position)
    }

    /// Works out the answer by running the programs, so that it cannot differ from what they show.
    pub fn key(self) -> Key {
        let (mut board, k) = self.setup();
        let (program, _) = self.search();
        let count = found(&board, k, Program::default());
        match self {
            Self::ByHand | Self::Write => Key { answer: count, figures: vec![] },
            Self::AcrossHoles => {
                board.flip(NEW_TILE);
                Key { answer: count_plain(&board, k), figures: vec![count] }
            }
            Self::Order => {
                let repeats = found(&board, 3, program) / count_plain(&board, 3);
                Key { answer: repeats, figures: vec![count, found(&board, k, program)] }
            }
            Self::Undo => {
                let search = prepare(&board, k, program);
                Key { answer: after_first_find(&search), figures: vec![] }
            }
            Self::Skip => Key { answer: found(&board, k, program), figures: vec![count] },
            Self::Tree => {
                let nodes = tree::whole(&prepare(&board, k, program));
                let first_child = &nodes[1];
                Key { answer: first_child.ways, figures: vec![count] }
            }
            Self::Prune => key_for_prune(program),
            Self::Memo => key_for_memo(),
            Self::Disguise => {
                let derangements = board.redrawn(|at| at.row != at.column);
                Key { answer: count_plain(&derangements, k), figures: vec![count] }
            }
            Self::Queens => Key {
                answer: found(&board, k, program.for_piece(Piece::Queen)),
                figures: vec![count],
            },
            Self::PruneQueens => key_for_pruned_queens(),
            Self::Guess => {
                let walk = Walk { choices: WALK.to_vec(), ..Walk::default() };
                Key { answer: walk.guess(), figures: vec![true_size(&full(4))] }
            }
        }
    }
}

/// Which of [`PRUNED_KS`] gains most from pruning.
fn key_for_prune(pruned: Program) -> Key {
    let plain = Program::default();
    let percent_saved = PRUNED_KS.map(|k| percent_saved(calls(8, k, plain), calls(8, k, pruned)));
    let best = (0..PRUNED_KS.len()).max_by_key(|&choice| percent_saved[choice]).unwrap_or(0);
    Key {
        answer: best as u64,
        figures: vec![calls(4, 4, plain), calls(4, 4, pruned), percent_saved[1], percent_saved[2]],
    }
}

/// Which of [`SAVINGS`] is nearest to what pruning saves on the eight queens.
fn key_for_pruned_queens() -> Key {
    let program = Program::default().for_piece(Piece::Queen);
    let plain = calls(8, 8, program);
    let pruned = calls(8, 8, Program { prune: true, ..program });
    let saved = percent_saved(plain, pruned);
    let rooks = Program::default();
    let saved_for_rooks =
        percent_saved(calls(8, 8, rooks), calls(8, 8, Program { prune: true, ..rooks }));
    let nearest = (0..SAVINGS.len()).min_by_key(|&choice| SAVINGS[choice].abs_diff(saved));
    Key {
        answer: nearest.unwrap_or(0) as u64,
        figures: vec![plain, pruned, saved, saved_for_rooks],
    }
}

fn percent_saved(plain: u64, pruned: u64) -> u64 {
    // Halves of a percent, so as to round to the nearest whole one.
    let halves_left = 200 * pruned / plain;
    100 - halves_left.div_ceil(2)
}

/// Which of the choices in [`PAIRS`] uses the same columns as the first pair.
fn key_for_memo() -> Key {
    let [given, choices @ ..] = PAIRS.map(LineSet::from_iter);
    let same = choices.iter().position(|&choice| choice == given).unwrap_or(0);
    let plain = Program::default();
    let memoised = Program { memo: true, ..plain };
    Key { answer: same as u64, figures: vec![calls(8, 8, plain), calls(8, 8, memoised)] }
}

/// The bug that would print `answer` in [`Step::Write`].
pub fn culprit(answer: u64) -> Option<Bug> {
    let (board, k) = Step::Write.setup();
    Bug::iter().find(|&bug| finish(async |pace| prints(bug, &board, k, pace).await) == Some(answer))
}

/// What next changes the board: nothing (0), another rook (1), one coming off (2), or all (3).
fn after_first_find(search: &Search) -> u64 {
    let mut moment = search.at_found(1);
    while search.step(&mut moment) {
        match moment.event {
            Event::Place(_) => return 1,
            Event::Undo(_) if moment.used.columns.is_empty() => return 3,
            Event::Undo(_) => return 2,
            _ => {}
        }
    }
    0
}

fn prepare(board: &Board, k: usize, program: Program) -> Search {
    finish(async |pace| Search::prepare(board, k, program, pace).await)
        .expect("the lesson's boards are small enough to search")
}

/// What `program` prints.
fn found(board: &Board, k: usize, program: Program) -> u64 {
    prepare(board, k, program).total().found
}

/// The calls that `program` makes on a full board.
fn calls(side: usize, k: usize, program: Program) -> u64 {
    prepare(&full(side), k, program).total().calls
}
