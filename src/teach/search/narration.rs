//! What there is to say about a step, in no language.

use super::audit::is_placement;
use super::constraint::{Line, LineKind};
use super::faults::Bug;
use super::machine::Search;
use super::moment::{Branch, Event, Moment, Stop};
use super::strategy::{Shape, Strategy};
use crate::board::{LineSet, Square};

/// The point of a step's sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Narration {
    Start,
    Call,
    CallBelowBoard,
    Blocked,
    BlockedDiagonally,
    BlockedByRegion(Line),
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
    FoundFirst,
    // These are for the strategies that look ahead.
    StartAnywhere,
    CallAnywhere,
    /// With the line's open tiles, and whether another line has as few.
    Choose {
        line: Line,
        tiles: usize,
        is_tied: bool,
    },
    PlaceOn,
    LiftFrom,
    /// With whether the line had any open tile.
    LeaveEmpty {
        line: Line,
        had_tiles: bool,
    },
    NoRoom(Shortage),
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

/// Why looking ahead gives up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shortage {
    pub kind: LineKind,
    /// How many lines of that kind still have an open tile.
    pub open_lines: usize,
    /// One that the latest branch has left with none, unless there were too few from the start.
    pub ran_out: Option<Line>,
    /// Whether that is the line which the branch left empty on purpose.
    pub was_left_empty: bool,
}

/// The numbers in a step's sentence. Rows and columns count from 0, as in the code.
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
    pub fn narration(&self, moment: &Moment) -> Narration {
        if let Some(bug) = self.program().bug
            && let Some(narration) = self.narration_if_broken(bug, moment)
        {
            return narration;
        }
        let frame = &moment.frame;
        let caller = moment.callers.last();
        let is_row_by_row = self.program().strategy != Strategy::FewestFirst;
        let open_on = |line: Line| {
            let open = self.model.open_tiles(&frame.used);
            let tiles = open[line.kind as usize][line.index];
            let as_few = open.as_flattened().iter().filter(|&&other| other == tiles).count();
            (usize::from(tiles), as_few > 1)
        };
        match moment.event {
            Event::Enter if !is_row_by_row && caller.is_none() => Narration::StartAnywhere,
            Event::Enter if !is_row_by_row => Narration::CallAnywhere,
            Event::Choose(line) => {
                let (tiles, is_tied) = open_on(line);
                Narration::Choose { line, tiles, is_tied }
            }
            Event::Place(_) if frame.line.is_some() => Narration::PlaceOn,
            Event::Undo(_) if frame.line.is_some() => Narration::LiftFrom,
            Event::Skip if let Some(line) = frame.line => {
                Narration::LeaveEmpty { line, had_tiles: frame.places > 0 }
            }
            Event::Stop(Stop::NoRoom) => Narration::NoRoom(self.shortage(moment)),
            Event::Stop(Stop::Found) if self.program().stops_at_first => Narration::FoundFirst,
            Event::Enter if caller.is_none() => Narration::Start,
            Event::Enter if frame.row == self.board().rows() => Narration::CallBelowBoard,
            Event::Enter => Narration::Call,
            Event::Blocked(tile) if moment.is_used(tile.column) => Narration::Blocked,
            Event::Blocked(tile) => match self.shared_region(moment, tile) {
                Some(region) => Narration::BlockedByRegion(region),
                None => Narration::BlockedDiagonally,
            },
            Event::Place(tile) if tile.row > frame.row => Narration::PlaceFurther,
            Event::Place(_) => Narration::Place,
            Event::Skip if self.program().shape == Shape::SkipFirst => Narration::SkipFirst,
            Event::Skip if frame.places == 0 => Narration::SkipStuck,
            Event::Skip => Narration::Skip,
            Event::Undo(_) => Narration::Undo,
            Event::Stop(Stop::Found) => Narration::Found,
            Event::Stop(Stop::DeadEnd) => Narration::DeadEnd,
            Event::Stop(Stop::Pruned) => Narration::Pruned(self.board().rows() - frame.row),
            Event::Stop(Stop::Remembered) => Narration::Remembered,
            Event::Return(stop) => match caller {
                Some(caller) => {
                    Narration::Return { stop, is_from_skip: caller.branch == Some(Branch::Skip) }
                }
                None => Narration::Done,
            },
        }
    }

    /// The region that `tile` shares with the piece that blocks it.
    fn shared_region(&self, moment: &Moment, tile: Square) -> Option<Line> {
        let regions = self.model.constraint.regions.as_ref()?;
        let index = regions.of(tile);
        let is_shared = regions.of(self.attacker(moment, tile)?) == index;
        is_shared.then_some(Line { kind: LineKind::Region, index })
    }

    /// For a call that looking ahead ends. A line that was not decided, and yet ran out, tells most.
    pub fn shortage(&self, moment: &Moment) -> Shortage {
        let caller = moment.callers.last();
        let before = caller.map(|caller| self.model.open_tiles(&caller.used));
        let shortages = self.model.short_kinds(&moment.frame).map(|(kind, open)| {
            let had_tiles =
                |&index: &usize| before.is_some_and(|open| open[kind as usize][index] > 0);
            let lost: LineSet = (LineSet::ALL - open).iter().filter(had_tiles).collect();
            let undecided = (lost - moment.frame.used.of_kind(kind)).lowest();
            let left_empty = caller.filter(|caller| caller.branch == Some(Branch::Skip));
            let left_empty =
                left_empty.and_then(|caller| caller.line).filter(|line| line.kind == kind);
            let ran_out = left_empty.or(undecided.map(|index| Line { kind, index }));
            Shortage { kind, open_lines: open.len(), ran_out, was_left_empty: left_empty.is_some() }
        });
        let best =
            shortages.min_by_key(|shortage| (!shortage.was_left_empty, shortage.ran_out.is_none()));
        best.expect("a call that has no room is short of some kind of line")
    }

    /// `None` where a broken program's step is like a correct one's.
    fn narration_if_broken(&self, bug: Bug, moment: &Moment) -> Option<Narration> {
        if moment.is_end() {
            return Some(Narration::DoneWrongly);
        }
        let frame = &moment.frame;
        let k = self.k();
        let has_rook_from = |row: usize| moment.rooks().any(|rook| rook.row >= row);
        let is_held = |tile: Square| moment.holder(tile.column).is_some();
        Some(match (bug, moment.event) {
            (Bug::NoSkip, Event::Return(None)) => Narration::NeverSkipped,
            (Bug::SkipIfStuck, Event::Return(None)) if frame.places > 0 => Narration::NotStuck,
            (Bug::SkipInLoop, Event::Skip) => Narration::SkipInLoop,
            (Bug::NoUnmark, Event::Undo(_)) => Narration::StaysMarked,
            (Bug::NoUnmark, Event::Blocked(tile)) if !is_held(tile) => Narration::StaleMark,
            (Bug::NoColumnCheck, Event::Place(tile))
                if moment.holder(tile.column) != Some(tile) =>
            {
                Narration::SharedColumn
            }
            (Bug::NoColumnCheck, Event::Undo(tile)) if is_held(tile) => Narration::UnmarkedEarly,
            (Bug::BaseOrder, Event::Stop(Stop::DeadEnd)) if frame.placed == k => Narration::Lost,
            (Bug::RowEqualsK, Event::Stop(Stop::Found)) if frame.placed != k => {
                Narration::FoundByRow
            }
            (Bug::NoReturn, Event::Stop(Stop::Found)) if self.model.carries_on(frame) => {
                Narration::FoundAndOn
            }
            (Bug::NoReturn, Event::Place(_)) if frame.placed >= k => Narration::OneTooMany,
            (Bug::NoReturn, Event::Enter) if frame.placed > k => Narration::CallWithTooMany,
            (Bug::NoReturn, Event::Stop(_)) if frame.placed > k => Narration::EndWithTooMany,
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
                Narration::PlaceAnywhere { is_above: has_rook_from(tile.row + 1) }
            }
            (_, Event::Stop(Stop::Found)) if !is_placement(self, moment) => Narration::FoundWrongly,
            (_, Event::Return(Some(Stop::Found))) if !is_placement(self, moment) => {
                Narration::ReturnWrongly
            }
            _ => return None,
        })
    }

    pub fn figures(&self, moment: &Moment) -> Figures {
        let frame = &moment.frame;
        let mut figures = Figures {
            row: frame.row,
            column: 0,
            other_row: 0,
            placed: frame.placed,
            left: self.k().saturating_sub(frame.placed),
            ways: frame.ways,
        };
        match moment.event {
            Event::Blocked(tile) => {
                figures.row = tile.row;
                figures.column = tile.column;
                let attacker = self.attacker(moment, tile);
                figures.other_row = attacker.map_or(0, |attacker| attacker.row);
            }
            Event::Place(tile) | Event::Undo(tile) => {
                figures.row = tile.row;
                figures.column = tile.column;
                figures.other_row = frame.row;
            }
            Event::Return(_) => {
                figures.other_row = moment.callers.last().map_or(0, |caller| caller.row);
            }
            Event::Enter | Event::Choose(_) | Event::Skip | Event::Stop(_) => {
                // A program that skips after each column has passed as many columns as that.
                figures.column = usize::from(frame.skips).saturating_sub(1);
                figures.other_row = moment.rooks().map(|rook| rook.row).max().unwrap_or(0);
            }
        }
        figures
    }
}
