//! What there is to say about a step, in no language.

use super::{Branch, Bug, Event, Frame, Moment, Search, Shape, Stop};

/// The point of a step's sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Narration {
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

    pub fn narration(&self, moment: &Moment) -> Narration {
        let (frame, caller) = (&moment.frame, moment.callers.last());
        if let Some(remark) = self.program.bug.and_then(|bug| self.narration_of_bug(bug, moment)) {
            return remark;
        }
        match moment.event {
            Event::Enter if caller.is_none() => Narration::Start,
            Event::Enter if frame.row == self.board.rows() => Narration::CallBelowBoard,
            Event::Enter => Narration::Call,
            Event::Blocked(_) => Narration::Blocked,
            Event::Place(tile) if tile.row > frame.row => Narration::PlaceFurther,
            Event::Place(_) => Narration::Place,
            Event::Skip if self.program.shape == Shape::SkipFirst => Narration::SkipFirst,
            Event::Skip if frame.places == 0 => Narration::SkipStuck,
            Event::Skip => Narration::Skip,
            Event::Undo(_) => Narration::Undo,
            Event::Stop(Stop::Found) => Narration::Found,
            Event::Stop(Stop::DeadEnd) => Narration::DeadEnd,
            Event::Stop(Stop::Pruned) => Narration::Pruned(self.board.rows() - frame.row),
            Event::Stop(Stop::Remembered) => Narration::Remembered,
            Event::Return(stop) => caller.map_or(Narration::Done, |caller| Narration::Return {
                stop,
                is_from_skip: caller.branch == Some(Branch::Skip),
            }),
        }
    }

    fn narration_of_bug(&self, bug: Bug, moment: &Moment) -> Option<Narration> {
        let (frame, k) = (&moment.frame, self.k);
        let has_rook_from = |row: usize| frame.taken_rows >> row != 0;
        Some(match (bug, moment.event) {
            _ if moment.is_end() => Narration::DoneWrongly,
            (Bug::NoSkip, Event::Return(None)) => Narration::NeverSkipped,
            (Bug::SkipIfStuck, Event::Return(None)) if frame.places > 0 => Narration::NotStuck,
            (Bug::SkipInLoop, Event::Skip) => Narration::SkipInLoop,
            (Bug::NoUnmark, Event::Undo(_)) => Narration::StaysMarked,
            (Bug::NoUnmark, Event::Blocked(tile)) if moment.holder(tile.column).is_none() => {
                Narration::StaleMark
            }
            (Bug::NoColumnCheck, Event::Place(tile))
                if moment.holder(tile.column) != Some(tile) =>
            {
                Narration::SharedColumn
            }
            (Bug::NoColumnCheck, Event::Undo(tile)) if moment.holder(tile.column).is_some() => {
                Narration::UnmarkedEarly
            }
            (Bug::BaseOrder, Event::Stop(Stop::DeadEnd)) if frame.placed == k => Narration::Lost,
            (Bug::RowEqualsK, Event::Stop(Stop::Found)) if frame.placed != k => {
                Narration::FoundByRow
            }
            (Bug::NoReturn, Event::Stop(Stop::Found)) if self.carries_on(frame) => {
                Narration::FoundAndOn
            }
            (Bug::NoReturn, Event::Place(_)) if frame.placed >= k => Narration::OneTooMany,
            (Bug::NoReturn, Event::Enter) if frame.placed > k => Narration::CallWithTooMany,
            (Bug::NoReturn, Event::Stop(Stop::DeadEnd)) if frame.placed > k => {
                Narration::EndWithTooMany
            }
            (Bug::Swapped, Event::Place(_)) => Narration::OnHole,
            (Bug::Swapped, Event::Blocked(_)) => Narration::HoleBlocked,
            (Bug::Swapped, Event::Skip) => Narration::NoHoleLeft,
            (Bug::MemoWithoutColumns, Event::Stop(Stop::Remembered)) => Narration::Misremembered,
            (Bug::WrongNextRow, Event::Enter) if has_rook_from(frame.row) => {
                Narration::CallAboveRook
            }
            (Bug::Ordered, Event::Enter) if (1..k).contains(&frame.placed) => {
                Narration::CallFromTop
            }
            (Bug::Ordered, Event::Place(tile)) => {
                Narration::PlaceAnywhere { is_above: has_rook_from(tile.row) }
            }
            (_, Event::Stop(Stop::Found)) if !self.is_placement(moment) => Narration::FoundWrongly,
            (_, Event::Return(Some(Stop::Found))) if !self.is_placement(moment) => {
                Narration::ReturnWrongly
            }
            _ => return None,
        })
    }
}
