//! “Be the computer”: make each move of the search. Calls and returns happen by themselves.

use crate::board::{Board, Square};
use crate::job::finish;
use crate::placements::Placement;
use crate::random::{Random, scatter};
use crate::teach::marks::{CellMark, Marks, RowMark};
use crate::teach::puzzle::attempt::Attempt;
use crate::teach::puzzle::feedback::{
    Choice, Feedback, Goal, Hint, LastMove, Mistake, Score, Solution, Win,
};
use crate::teach::puzzle::interface::Puzzle;
use crate::teach::search::{Event, Frame, Moment, Program, Search, Stop};

#[derive(Debug)]
pub struct Trace {
    board: Board,
    k: usize,
    prunes: bool,
    is_guided: bool,
    moves: Vec<RightMove>,
}

#[derive(Debug)]
struct RightMove {
    choice: Choice,
    /// The row of the call that was running just before it.
    row: usize,
    stack: Vec<Frame>,
}

impl Trace {
    pub fn try_generate(level: usize, random: &mut Random) -> Option<Self> {
        let (side, k, tiles, wanted) = match level {
            1 => (3, 1, 4, 0..=16),
            2 => (3, 2, 4, 24..=32),
            _ => (4, 3, 6, 28..=40),
        };
        let puzzle = Self::new(scatter(side, tiles, random)?, k, level == 3, level < 3)?;
        let finds = puzzle.moves.iter().filter(|right| right.choice == Choice::Count).count();
        (wanted.contains(&puzzle.moves.len()) && finds >= 2).then_some(puzzle)
    }

    /// `None` if the board is too large to search.
    pub fn new(board: Board, k: usize, prunes: bool, is_guided: bool) -> Option<Self> {
        let program = Program { prune: prunes, ..Program::default() };
        let search = finish(async |pace| Search::prepare(&board, k, program, pace).await)?;
        let moves = right_moves(&search);
        Some(Self { board, k, prunes, is_guided, moves })
    }

    /// The calls that are running after so many moves, when the next is due. The outermost is first.
    pub fn stack(&self, moves: usize) -> &[Frame] {
        self.moves.get(moves).map_or(&[], |next| &next.stack)
    }
}

fn right_moves(search: &Search) -> Vec<RightMove> {
    let mut moment = Moment::start();
    let mut moves = Vec::new();
    loop {
        let row = moment.frame.row;
        if !search.step(&mut moment) {
            return moves;
        }
        let choice = match moment.event {
            Event::Place(square) => Choice::Place(square),
            Event::Undo(square) => Choice::Lift(square),
            Event::Skip => Choice::Skip,
            Event::Stop(Stop::Found) => Choice::Count,
            Event::Stop(_) => Choice::GiveUp { prunes: search.program().prune },
            Event::Enter | Event::Choose(_) | Event::Blocked(_) | Event::Return(_) => continue,
        };
        // A placement is not counted until the player says so.
        let ways = if choice == Choice::Count { 0 } else { moment.frame.ways };
        let stack = [&moment.callers[..], &[Frame { ways, ..moment.frame }]].concat();
        moves.push(RightMove { choice, row, stack });
    }
}

/// What is wrong with `chosen`, which is not the `right` move, but breaks no rule of the board.
fn mistake(chosen: Choice, right: &RightMove, rooks: &[Square]) -> Mistake {
    match (chosen, right.choice) {
        (Choice::Lift(rook), _) if rooks.last() != Some(&rook) => Mistake::NotLatest,
        (_, Choice::Lift(_)) => Mistake::CallIsOver,
        (Choice::GiveUp { .. }, Choice::Count) => Mistake::NotAFailure,
        (Choice::Count, _) => Mistake::TooFewRooks,
        (_, Choice::Count | Choice::GiveUp { .. }) => Mistake::TestsFirst,
        (Choice::GiveUp { .. }, _) => Mistake::StillHope,
        (Choice::Lift(_), _) => Mistake::CallIsOpen,
        (Choice::Place(tile), _) if tile.row != right.row => Mistake::OtherRow(right.row),
        (Choice::Place(tile), Choice::Place(waiting)) if tile > waiting => Mistake::TileWaiting,
        (Choice::Place(_), _) => Mistake::AlreadyTried,
        (Choice::Skip, _) => Mistake::TileWaiting,
    }
}

impl Puzzle for Trace {
    fn board(&self) -> &Board {
        &self.board
    }

    fn k(&self) -> usize {
        self.k
    }

    fn goal(&self) -> Goal {
        Goal::Trace { prunes: self.prunes }
    }

    fn press(&self, attempt: &mut Attempt, square: Square) -> Option<Feedback> {
        if attempt.rooks.contains(&square) {
            return self.choose(attempt, Choice::Lift(square));
        }
        let right = self.moves.get(attempt.moves_made)?;
        let is_trying_tiles = matches!(right.choice, Choice::Place(_) | Choice::Skip);
        match attempt.check_is_free(square) {
            Err(Feedback::Hole) => Some(Feedback::Hole),
            // When no tile is to be tried, that is the better reason, whatever attacks this one.
            Err(attacked) if is_trying_tiles => Some(attacked),
            _ => self.choose(attempt, Choice::Place(square)),
        }
    }

    fn win(&self, attempt: &Attempt) -> Option<Win> {
        (attempt.moves_made == self.moves.len()).then_some(Win::Traced(attempt.found.len()))
    }

    fn hint(&self, attempt: &Attempt) -> Option<Hint> {
        let right = self.moves.get(attempt.moves_made)?;
        Some(Hint::Rule(right.choice))
    }

    fn solution(&self) -> Solution {
        Solution::Moves(self.moves.iter().map(|right| right.choice).collect())
    }

    fn scores(&self, attempt: &Attempt) -> Vec<(Score, u64)> {
        vec![(Score::Moves, attempt.moves_made as u64), (Score::Found, attempt.found.len() as u64)]
    }

    fn marks(&self, attempt: &Attempt) -> Marks {
        let mut marks = Marks { shows_attacks: self.is_guided, ..Marks::default() };
        let Some(next) = self.moves.get(attempt.moves_made) else { return marks };
        let last_choice = self.last_move(attempt).map(|last| last.choice);
        match last_choice {
            // Where the search goes after a call ends is for the player to work out.
            Some(Choice::Count) => marks.mark_cells(&attempt.rooks, CellMark::Found),
            Some(Choice::GiveUp { .. }) => {}
            None | Some(Choice::Place(_) | Choice::Lift(_) | Choice::Skip) => {
                marks.rows.push((next.row, RowMark::Current));
                marks.mark_skipped_rows(next.row, &attempt.rooks);
            }
        }
        if let Some(Choice::Lift(tile)) = last_choice {
            marks.cells.push((tile, CellMark::Lifted));
        }
        marks
    }

    fn empty_places(&self, attempt: &Attempt) -> Option<usize> {
        Some(if self.win(attempt).is_some() { 0 } else { 1 })
    }

    fn choices(&self) -> Vec<Choice> {
        vec![Choice::Skip, Choice::Count, Choice::GiveUp { prunes: self.prunes }]
    }

    fn choose(&self, attempt: &mut Attempt, choice: Choice) -> Option<Feedback> {
        let right = self.moves.get(attempt.moves_made)?;
        if choice != right.choice {
            return Some(Feedback::Wrong(mistake(choice, right, &attempt.rooks)));
        }
        match choice {
            Choice::Place(tile) => attempt.rooks.push(tile),
            Choice::Lift(tile) => attempt.rooks.retain(|&rook| rook != tile),
            Choice::Count => attempt.found.push(Placement(attempt.rooks.clone())),
            Choice::Skip | Choice::GiveUp { .. } => {}
        }
        attempt.moves_made += 1;
        None
    }

    fn last_move(&self, attempt: &Attempt) -> Option<LastMove> {
        let RightMove { choice, row, .. } = *self.moves[..attempt.moves_made].last()?;
        Some(LastMove { choice, row, is_in_last_row: row + 1 == self.board.rows() })
    }
}
