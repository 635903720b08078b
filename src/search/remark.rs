//! What there is to say about a step, in no language.

use super::{Branch, Bug, Event, Frame, Moment, Search, Shape, Stop};

/// The point of a step's sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remark {
    Start,
    Call,
    CallBelowBoard,
    Blocked,
    Place,
    /// In a later row than the call's own.
    PlaceFurther,
    SkipFirst,
    SkipStuck,
    Skip,
    Undo,
    Found,
    DeadEnd,
    /// With the number of rows that are left.
    Pruned(usize),
    Remembered,
    Return {
        stop: Option<Stop>,
        is_from_skip: bool,
    },
    Done,
    // The rest are for steps of broken programs, where one of those would be untrue.
    DoneWrongly,
    NeverSkipped,
    NotStuck,
    SkipInLoop,
    StaysMarked,
    StaleMark,
    SharedColumn,
    UnmarkedEarly,
    Lost,
    FoundByRow,
    FoundAndOn,
    OneTooMany,
    CallWithTooMany,
    EndWithTooMany,
    OnHole,
    HoleBlocked,
    NoHoleLeft,
    Misremembered,
    CallAboveRook,
    CallFromTop,
    PlaceAnywhere {
        is_above: bool,
    },
    FoundWrongly,
    ReturnWrongly,
}

/// The numbers in a step's sentence. Rows and columns count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Figures {
    /// Of the step's tile, or else of its call.
    pub row: usize,
    pub column: usize,
    /// The row of the rook in the way, of the call's start, of its caller, or of the lowest rook.
    pub other_row: usize,
    pub placed: usize,
    /// Rooks still to place.
    pub left: usize,
    pub ways: u64,
}

impl Search {
    pub fn figures(&self, moment: &Moment) -> Figures {
        let Frame { row, placed, ways, skips, .. } = moment.frame;
        let (row, column, other_row) = match moment.event {
            Event::Blocked(tile) => {
                (tile.row, tile.column + 1, moment.holder(tile.column).map(|rook| rook.row))
            }
            Event::Place(tile) | Event::Undo(tile) => (tile.row, tile.column + 1, Some(row)),
            Event::Return(_) => (row, 0, moment.callers.last().map(|caller| caller.row)),
            _ => (row, skips.into(), moment.rooks().map(|rook| rook.row).max()),
        };
        let (other_row, left) = (other_row.map_or(0, |row| row + 1), self.k.saturating_sub(placed));
        Figures { row: row + 1, column, other_row, placed, left, ways }
    }

    pub fn remark(&self, moment: &Moment) -> Remark {
        let (frame, caller) = (&moment.frame, moment.callers.last());
        if let Some(remark) = self.program.bug.and_then(|bug| self.remark_on(bug, moment)) {
            return remark;
        }
        match moment.event {
            Event::Enter if caller.is_none() => Remark::Start,
            Event::Enter if frame.row == self.board.rows() => Remark::CallBelowBoard,
            Event::Enter => Remark::Call,
            Event::Blocked(_) => Remark::Blocked,
            Event::Place(tile) if tile.row > frame.row => Remark::PlaceFurther,
            Event::Place(_) => Remark::Place,
            Event::Skip if self.program.shape == Shape::SkipFirst => Remark::SkipFirst,
            Event::Skip if frame.places == 0 => Remark::SkipStuck,
            Event::Skip => Remark::Skip,
            Event::Undo(_) => Remark::Undo,
            Event::Stop(Stop::Found) => Remark::Found,
            Event::Stop(Stop::DeadEnd) => Remark::DeadEnd,
            Event::Stop(Stop::Pruned) => Remark::Pruned(self.board.rows() - frame.row),
            Event::Stop(Stop::Remembered) => Remark::Remembered,
            Event::Return(stop) => caller.map_or(Remark::Done, |caller| Remark::Return {
                stop,
                is_from_skip: caller.branch == Some(Branch::Skip),
            }),
        }
    }

    fn remark_on(&self, bug: Bug, moment: &Moment) -> Option<Remark> {
        let (frame, k) = (&moment.frame, self.k);
        let has_rook_from = |row: usize| frame.taken_rows >> row != 0;
        Some(match (bug, moment.event) {
            _ if moment.is_end() => Remark::DoneWrongly,
            (Bug::NoSkip, Event::Return(None)) => Remark::NeverSkipped,
            (Bug::SkipIfStuck, Event::Return(None)) if frame.places > 0 => Remark::NotStuck,
            (Bug::SkipInLoop, Event::Skip) => Remark::SkipInLoop,
            (Bug::NoUnmark, Event::Undo(_)) => Remark::StaysMarked,
            (Bug::NoUnmark, Event::Blocked(tile)) if moment.holder(tile.column).is_none() => {
                Remark::StaleMark
            }
            (Bug::NoColumnCheck, Event::Place(tile))
                if moment.holder(tile.column) != Some(tile) =>
            {
                Remark::SharedColumn
            }
            (Bug::NoColumnCheck, Event::Undo(tile)) if moment.holder(tile.column).is_some() => {
                Remark::UnmarkedEarly
            }
            (Bug::BaseOrder, Event::Stop(Stop::DeadEnd)) if frame.placed == k => Remark::Lost,
            (Bug::RowEqualsK, Event::Stop(Stop::Found)) if frame.placed != k => Remark::FoundByRow,
            (Bug::NoReturn, Event::Stop(Stop::Found)) if self.carries_on(frame) => {
                Remark::FoundAndOn
            }
            (Bug::NoReturn, Event::Place(_)) if frame.placed >= k => Remark::OneTooMany,
            (Bug::NoReturn, Event::Enter) if frame.placed > k => Remark::CallWithTooMany,
            (Bug::NoReturn, Event::Stop(Stop::DeadEnd)) if frame.placed > k => {
                Remark::EndWithTooMany
            }
            (Bug::Swapped, Event::Place(_)) => Remark::OnHole,
            (Bug::Swapped, Event::Blocked(_)) => Remark::HoleBlocked,
            (Bug::Swapped, Event::Skip) => Remark::NoHoleLeft,
            (Bug::MemoWithoutColumns, Event::Stop(Stop::Remembered)) => Remark::Misremembered,
            (Bug::WrongNextRow, Event::Enter) if has_rook_from(frame.row) => Remark::CallAboveRook,
            (Bug::Ordered, Event::Enter) if (1..k).contains(&frame.placed) => Remark::CallFromTop,
            (Bug::Ordered, Event::Place(tile)) => {
                Remark::PlaceAnywhere { is_above: has_rook_from(tile.row) }
            }
            (_, Event::Stop(Stop::Found)) if !self.is_placement(moment) => Remark::FoundWrongly,
            (_, Event::Return(Some(Stop::Found))) if !self.is_placement(moment) => {
                Remark::ReturnWrongly
            }
            _ => return None,
        })
    }
}
