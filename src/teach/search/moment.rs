//! The state of a running search, just after one of its steps.

use super::constraint::{Line, Used};
use crate::board::Square;
use crate::placements::Placement;

/// One way on from a call.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Branch {
    Tile(Square),
    Skip,
}

/// Why a call ends without branching.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    /// All the rooks are placed.
    Found,
    /// No row is left.
    DeadEnd,
    Pruned,
    /// Looking ahead has shown that too few lines have an open tile.
    NoRoom,
    /// The memo has the answer.
    Remembered,
}

/// What a step does. It always concerns the innermost call.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Enter,
    Stop(Stop),
    /// This line has the fewest open tiles, so it is decided next.
    Choose(Line),
    /// This tile is attacked.
    Blocked(Square),
    Place(Square),
    Skip,
    Undo(Square),
    /// With the reason, if the call did not branch.
    Return(Option<Stop>),
}

/// How far a search has come, or how far one call takes it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// The number of the latest step, counting from 0.
    pub step: u64,
    pub calls: u64,
    /// Placements counted, whether visited or taken from the memo.
    pub found: u64,
}

impl Tally {
    pub(super) fn plus(self, gain: Self) -> Self {
        Self {
            step: self.step + gain.step,
            calls: self.calls + gain.calls,
            found: self.found + gain.found,
        }
    }

    pub(super) fn since(self, earlier: Self) -> Self {
        Self {
            step: self.step - earlier.step,
            calls: self.calls - earlier.calls,
            found: self.found - earlier.found,
        }
    }
}

/// One call of `dfs(row, placed)` that has not yet ended.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Frame {
    pub row: usize,
    pub placed: usize,
    /// The sum so far.
    pub ways: u64,
    /// The branch in hand, after which the call will resume.
    pub branch: Option<Branch>,
    /// The tally at the step that entered it.
    pub entered: Tally,
    /// The marks as it was entered.
    pub used: Used,
    /// The line that it decides, if it looks ahead and has come so far.
    pub line: Option<Line>,
    /// How often it has placed a rook, and how often it has skipped.
    pub places: u16,
    pub skips: u8,
}

impl Frame {
    /// The tile of the branch in hand.
    pub fn piece(&self) -> Option<Square> {
        match self.branch? {
            Branch::Tile(tile) => Some(tile),
            Branch::Skip => None,
        }
    }

    pub(super) fn take(&mut self, branch: Branch) {
        self.branch = Some(branch);
        match branch {
            Branch::Tile(_) => self.places += 1,
            Branch::Skip => self.skips += 1,
        }
    }
}

/// Everything there is to show about one step.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Moment {
    pub event: Event,
    pub tally: Tally,
    /// The innermost call.
    pub frame: Frame,
    /// The calls that wait for it, outermost first.
    pub callers: Vec<Frame>,
    pub used: Used,
}

impl Moment {
    /// Step 0, which enters the first call.
    pub fn start() -> Self {
        let tally = Tally { step: 0, calls: 1, found: 0 };
        let frame = Frame { entered: tally, ..Frame::default() };
        Self { event: Event::Enter, tally, frame, callers: Vec::new(), used: Used::default() }
    }

    pub fn is_end(&self) -> bool {
        self.callers.is_empty() && matches!(self.event, Event::Return(_))
    }

    /// The rooks, or the queens, on the board, in the order that they were placed.
    pub fn rooks(&self) -> impl Iterator<Item = Square> + '_ {
        let standing = self.callers.iter().filter_map(Frame::piece);
        let just_placed = match self.event {
            Event::Place(square) => Some(square),
            _ => None,
        };
        standing.chain(just_placed)
    }

    /// The tile whose marks this step reads or writes.
    pub fn tile(&self) -> Option<Square> {
        match self.event {
            Event::Place(tile) | Event::Undo(tile) | Event::Blocked(tile) => Some(tile),
            _ => None,
        }
    }

    pub fn is_used(&self, column: usize) -> bool {
        self.used.columns.contains(column)
    }

    /// The rook that holds `column`.
    pub fn holder(&self, column: usize) -> Option<Square> {
        self.rooks().find(|rook| rook.column == column)
    }

    /// The placement that this step finds, if it finds one.
    pub fn placement(&self) -> Option<Placement> {
        match self.event {
            Event::Stop(Stop::Found) => {
                let mut pieces: Vec<Square> = self.rooks().collect();
                pieces.sort_unstable();
                Some(Placement(pieces))
            }
            _ => None,
        }
    }
}
