//! The lesson's steps: what each puts on screen, and the answer to its question.

use strum::IntoEnumIterator;

use crate::job::at_once;
use crate::teach::examples::{Example, full};
use crate::teach::lab::prints;
use crate::teach::search::{Bug, Event, Position, Program, Search, Tally, tree};
use crate::{Board, Square, bits, count_plain};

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
}

/// The hole that [`Step::AcrossHoles`] turns into a tile.
pub const NEW_TILE: Square = Square { row: 2, column: 0 };
/// The choices of k in [`Step::Prune`].
pub const PRUNED_KS: [usize; 3] = [2, 4, 8];
/// The columns of two rooks in the top rows, and then the choices in [`Step::Memo`].
pub const PAIRS: [[usize; 2]; 4] = [[0, 1], [0, 2], [1, 0], [1, 2]];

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
            Self::Disguise => (full(4), 4),
            Self::Write => Example::Diagnostic.setup(),
            _ => Example::Tiny.setup(),
        }
    }

    /// The program that it shows, and from where.
    pub fn search(self) -> (Program, Position) {
        let program = match self {
            Self::Order => Bug::Ordered.program(),
            Self::Skip => Bug::NoSkip.program(),
            _ => Program {
                prune: matches!(self, Self::Prune | Self::Memo),
                memo: self == Self::Memo,
                ..Program::default()
            },
        };
        (program, if self == Self::Tree { Position::End } else { Position::default() })
    }

    pub fn key(self) -> Key {
        self.work_out().unwrap_or_default()
    }

    fn work_out(self) -> Option<Key> {
        let (mut board, k) = self.setup();
        let count = total(&board, k, Program::default())?.found;
        let (plain, program) = (Program::default(), self.search().0);
        let calls = |side, k, program| Some(total(&full(side), k, program)?.calls);
        let (answer, figures) = match self {
            Self::ByHand | Self::Write => (count, vec![]),
            Self::AcrossHoles => {
                board.flip(NEW_TILE);
                (count_plain(&board, k), vec![count])
            }
            Self::Order => {
                let repeats = total(&board, 3, program)?.found / count_plain(&board, 3);
                (repeats, vec![count, total(&board, k, program)?.found])
            }
            Self::Undo => (after_first_find(&prepare(&board, k, program)?), vec![]),
            Self::Skip => (total(&board, k, program)?.found, vec![count]),
            Self::Tree => (tree::whole(&prepare(&board, k, program)?).get(1)?.ways, vec![count]),
            Self::Prune => {
                let saved =
                    |k| Some(100 - (200 * calls(8, k, program)? / calls(8, k, plain)?).div_ceil(2));
                let saved = [saved(PRUNED_KS[0])?, saved(PRUNED_KS[1])?, saved(PRUNED_KS[2])?];
                let best = (0..3).max_by_key(|&index| saved[index as usize])?;
                (best, vec![calls(4, 4, plain)?, calls(4, 4, program)?, saved[1], saved[2]])
            }
            Self::Memo => {
                let used = |[first, second]: [usize; 2]| 1_u64 << first | 1 << second;
                let same = PAIRS[1..].iter().position(|&pair| used(pair) == used(PAIRS[0]))?;
                (
                    same as u64,
                    vec![calls(8, 8, plain)?, calls(8, 8, Program { memo: true, ..plain })?],
                )
            }
            Self::Disguise => {
                (count_plain(&board.redrawn(|at| at.row != at.column), k), vec![count])
            }
        };
        Some(Key { answer, figures })
    }
}

/// The bug that would print `answer` in [`Step::Write`].
pub fn culprit(answer: u64) -> Option<Bug> {
    let (board, k) = Step::Write.setup();
    Bug::iter()
        .find(|&bug| at_once(async |pace| prints(bug, &board, k, pace).await) == Some(answer))
}

/// What next changes the board: nothing (0), another rook (1), one coming off (2), or all (3).
fn after_first_find(search: &Search) -> u64 {
    let mut moment = search.at_found(1);
    while search.step(&mut moment) {
        match moment.event {
            Event::Place(_) => return 1,
            Event::Undo(_) => return if bits::len(moment.used) > 0 { 2 } else { 3 },
            _ => {}
        }
    }
    0
}

fn prepare(board: &Board, k: usize, program: Program) -> Option<Search> {
    at_once(async |pace| Search::prepare(board, k, program, pace).await)
}

fn total(board: &Board, k: usize, program: Program) -> Option<Tally> {
    Some(prepare(board, k, program)?.total())
}
