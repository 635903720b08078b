//! The teaching programs, as steps that can be visited in any order.
//!
//! No trace is stored. What a call does depends only on its row and its used columns, so one
//! summary of each such pair lets a run leap over whole calls. Any step is then one short walk
//! down from the first call.

pub mod listing;
mod machine;
mod moment;
mod program;
mod seek;
pub mod tree;

use self::machine::Summary;
pub use self::moment::{Branch, Event, Frame, Moment, Stop, Tally};
pub use self::program::{Program, Shape};
pub use self::seek::{Move, Position};
use crate::Board;
use crate::job::Pace;

/// The longest side that can be searched. There is a summary for each row and set of columns.
pub const MAX_SIDE: usize = 12;

/// One program on one board, ready to show any of its steps.
pub struct Search {
    board: Board,
    k: usize,
    program: Program,
    summaries: Vec<Option<Summary>>,
    total: Tally,
}

impl Search {
    /// Runs the program once, leaping over every call that is like an earlier one. Gives `None`
    /// if the board is larger than [`MAX_SIDE`].
    pub async fn prepare(board: &Board, k: usize, program: Program, pace: &Pace) -> Option<Self> {
        if board.longer_side() > MAX_SIDE {
            return None;
        }
        let summaries = vec![None; board.rows() << board.columns()];
        let mut search =
            Self { board: board.clone(), k, program, summaries, total: Tally::default() };
        let mut moment = Moment::start();
        while search.leap(&mut moment, |_, _| true) || search.step(&mut moment) {
            if moment.event == Event::Return(None) {
                let entered = moment.frame.entered;
                let slot = search.slot(&moment);
                let summary =
                    Summary { first_entered: entered.step, gain: moment.tally.since(entered) };
                search.summaries[slot].get_or_insert(summary);
            }
            if let Event::Return(_) = moment.event {
                pace.spend(100).await;
            }
        }
        search.total = moment.tally;
        Some(search)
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

    /// The tally at the last step.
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
