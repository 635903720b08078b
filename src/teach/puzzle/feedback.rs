//! What a puzzle can tell the player. The page has words for each of these, in each language.

use super::regions::{Advice, Stage};
use crate::board::{Board, LineSet, Square};
use crate::placements::Placement;

/// What is to be done. A guided puzzle shades attacked tiles, and tells how much there is to find.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    Regions,
    Unique { is_guided: bool },
    All { is_guided: bool },
    Build { target: u64, changes: usize },
    Trace { prunes: bool },
}

/// How a puzzle was solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Win {
    OnlyWay,
    FoundAll(usize),
    /// With the fewest taps that would have done.
    Built(usize),
    /// With the number of placements that the search found.
    Traced(usize),
}

/// The name of a number above the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Score {
    Rooks,
    Placed,
    Found,
    ToFind,
    WaysNow,
    Target,
    Moves,
    Taps,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Solution {
    Rooks(Placement),
    Placements(Vec<Placement>),
    Board(Board),
    Moves(Vec<Choice>),
}

/// The answer to the latest turn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Feedback {
    Hole,
    Attacked {
        tile: Square,
        by: Square,
    },
    SharesRegion {
        tile: Square,
        by: Square,
    },
    TookBack {
        tile: Square,
        /// Whether the guess had come to a dead end.
        was_stuck: bool,
    },
    /// A guess was taken back at a dead end that another move led to, so it is not crossed out.
    GuessWasNotTheCause,
    /// The player said too soon that all were found.
    MoreToFind,
    /// With the placement's index among those found.
    New(usize),
    /// With the index of the placement that it repeats.
    Repeat(usize),
    Wrong(Mistake),
    Hint(Hint),
}

impl Feedback {
    /// Whether the turn was turned down.
    pub fn is_refusal(&self) -> bool {
        !matches!(
            self,
            Self::New(_) | Self::Hint(_) | Self::TookBack { .. } | Self::GuessWasNotTheCause
        )
    }
}

/// A reason and a place to look. Only a staged hint goes on to make the move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Hint {
    /// This row has one free tile.
    Forced(usize),
    /// These rows have free tiles only in these columns, which are too few.
    Squeezed {
        rows: LineSet,
        columns: LineSet,
    },
    /// Of the placements that begin with this rook, so many are missing.
    Missing {
        first: Square,
        missing: usize,
    },
    /// Some cell of this row turns the count from one number into the other, which is on the way.
    Change {
        row: usize,
        from: u64,
        to: u64,
    },
    /// The rule behind the search's next move.
    Rule(Choice),
    NoneMissing,
    Staged(Advice, Stage),
}

/// A move of the search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Place(Square),
    Lift(Square),
    Skip,
    Count,
    /// Ends a call that cannot succeed. A program that prunes does so before the rows run out.
    GiveUp {
        prunes: bool,
    },
}

/// The move of the search that the player has just made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LastMove {
    pub choice: Choice,
    pub row: usize,
    pub is_in_last_row: bool,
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
