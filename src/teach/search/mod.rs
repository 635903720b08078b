//! The teaching programs, as steps that can be visited in any order.
//!
//! No trace is stored. What a call does depends only on its row and its used columns, so one
//! summary of each such pair lets a run leap over whole calls. Any step is then one short walk
//! down from the first call.

pub mod audit;
mod bug;
mod divergence;
pub mod listing;
mod machine;
mod moment;
pub mod narration;
mod program;
mod seek;
pub mod tree;

use rustc_hash::FxHashMap;

pub use self::bug::Bug;
use self::machine::Summary;
pub use self::moment::{Branch, Event, Frame, Moment, Stop, Tally};
pub use self::program::{Program, Shape};
pub use self::seek::{Move, Position};
use crate::Board;
use crate::job::Pace;

/// The longest side that can be searched. There is a summary for each row and set of columns.
pub const MAX_SIDE: usize = 12;
/// A broken program's work budget, in steps and leaps. No correct program needs half as many.
const MAX_MOVES: u32 = 3_000_000;
/// Its budget in steps, leapt over or not. A step's number can be multiplied by 10,000 and fit.
const MAX_STEPS: u64 = 1_000_000_000_000_000;

/// One program on one board, ready to show any of its steps.
pub struct Search {
    board: Board,
    /// For each row, the columns where this program would stand a rook.
    targets: Vec<u64>,
    k: usize,
    program: Program,
    summaries: FxHashMap<u32, Summary>,
    total: Tally,
    is_cut_short: bool,
}

impl Search {
    /// Runs the program once, leaping over every call that is like an earlier one. Gives `None`
    /// if the board is larger than [`MAX_SIDE`].
    pub async fn prepare(board: &Board, k: usize, program: Program, pace: &Pace) -> Option<Self> {
        if board.longer_side() > MAX_SIDE {
            return None;
        }
        let targets = if program.has(Bug::Swapped) { &board.inverted() } else { board };
        let mut search = Self {
            board: board.clone(),
            targets: targets.masks().to_vec(),
            k,
            program,
            summaries: FxHashMap::default(),
            total: Tally { step: MAX_STEPS, ..Tally::default() },
            is_cut_short: false,
        };
        let mut moment = Moment::start();
        let mut budget = 0..if program.bug.is_some() { MAX_MOVES } else { u32::MAX };
        while budget.next().is_some()
            && (search.leap(&mut moment, |_, _| true) || search.step(&mut moment))
        {
            if moment.event == Event::Return(None) {
                search.summarise(&moment);
            }
            if let Event::Return(_) = moment.event {
                pace.spend(100).await;
            }
        }
        (search.total, search.is_cut_short) = (moment.tally, !moment.is_end());
        Some(search)
    }

    /// What the program prints, unless it reached its work budget first.
    pub fn answer(&self) -> Option<u64> {
        (!self.is_cut_short).then_some(self.total.found)
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn k(&self) -> usize {
        self.k
    }

    pub fn program(&self) -> Program {
        self.program
    }

    /// The tally at the last step, which for a program that was cut short is the last one run.
    pub fn total(&self) -> Tally {
        self.total
    }
}

/// The rest follows from these three.
impl PartialEq for Search {
    fn eq(&self, other: &Self) -> bool {
        (&self.board, self.k, self.program) == (&other.board, other.k, other.program)
    }
}

impl Eq for Search {}

/// Leaves out the summaries, of which there are thousands.
impl std::fmt::Debug for Search {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Search")
            .field("board", &self.board)
            .field("k", &self.k)
            .field("program", &self.program)
            .finish_non_exhaustive()
    }
}
