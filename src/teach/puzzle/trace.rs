//! The search as a series of choices for a person to make. Calls and returns happen by themselves.

use crate::job::at_once;
use crate::teach::search::{Event, Moment, Program, Search, Stop};
use crate::{Board, Square};

/// A move of the search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Place(Square),
    Lift(Square),
    Skip,
    Count,
    /// A dead end, or a prune.
    GiveUp,
}

/// The right choice at one point.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Decision {
    pub choice: Choice,
    /// The step before it.
    pub before: Moment,
}

/// Why a choice is not what the search does next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistake {
    /// One of the tests at the top of the call ends it.
    TestsFirst,
    /// The call below the latest rook has ended.
    CallIsOver,
    /// The search is at this row.
    OtherRow(usize),
    AlreadyTried,
    /// There is a free tile to try first.
    TileWaiting,
    TooFewRooks,
    NotAFailure,
    StillHope,
    NotLatest,
    CallIsOpen,
}

pub(super) fn script(board: &Board, k: usize, program: Program) -> Vec<Decision> {
    let search = at_once(async |pace| Search::prepare(board, k, program, pace).await);
    let (mut moment, mut script) = (Moment::start(), Vec::new());
    loop {
        let before = moment.clone();
        if !search.as_ref().is_some_and(|search| search.step(&mut moment)) {
            return script;
        }
        let choice = match moment.event {
            Event::Place(square) => Choice::Place(square),
            Event::Undo(square) => Choice::Lift(square),
            Event::Skip => Choice::Skip,
            Event::Stop(Stop::Found) => Choice::Count,
            Event::Stop(_) => Choice::GiveUp,
            Event::Enter | Event::Blocked(_) | Event::Return(_) => continue,
        };
        script.push(Decision { choice, before });
    }
}

impl Decision {
    pub(super) fn is_branching(&self) -> bool {
        matches!(self.choice, Choice::Place(_) | Choice::Skip)
    }

    /// What is wrong with `chosen`, which is not the right choice, and breaks no rule of the board.
    pub(super) fn mistake(&self, chosen: Choice) -> Mistake {
        let row = self.before.frame.row;
        match (chosen, self.choice) {
            (Choice::Lift(rook), _) if self.before.rooks().last() != Some(rook) => {
                Mistake::NotLatest
            }
            (_, Choice::Lift(_)) => Mistake::CallIsOver,
            (Choice::GiveUp, Choice::Count) => Mistake::NotAFailure,
            (Choice::Count, _) => Mistake::TooFewRooks,
            (_, Choice::Count | Choice::GiveUp) => Mistake::TestsFirst,
            (Choice::GiveUp, _) => Mistake::StillHope,
            (Choice::Lift(_), _) => Mistake::CallIsOpen,
            (Choice::Place(tile), _) if tile.row != row => Mistake::OtherRow(row),
            (Choice::Place(tile), Choice::Place(right)) if tile > right => Mistake::TileWaiting,
            (Choice::Place(_), _) => Mistake::AlreadyTried,
            (Choice::Skip, _) => Mistake::TileWaiting,
        }
    }
}
