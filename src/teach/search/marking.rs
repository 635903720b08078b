//! What a step points out on the board.

use super::constraint::{Line, LineKind};
use super::machine::Search;
use super::moment::{Event, Moment, Stop};
use super::strategy::Strategy;
use crate::board::Square;
use crate::teach::marks::{CellMark, Marks, RowMark};

impl Search {
    pub fn marks(&self, moment: &Moment) -> Marks {
        let rooks: Vec<Square> = moment.rooks().collect();
        let mut marks = Marks { shows_attacks: true, ..Marks::default() };
        match moment.event {
            Event::Place(tile) => marks.cells.push((tile, CellMark::Placed)),
            Event::Undo(tile) => marks.cells.push((tile, CellMark::Lifted)),
            Event::Blocked(tile) => {
                marks.cells.extend(self.attacker(moment, tile).map(|at| (at, CellMark::Holder)));
                marks.cells.push((tile, CellMark::Blocked));
            }
            Event::Stop(Stop::Found) => marks.mark_cells(&rooks, CellMark::Found),
            Event::Stop(Stop::NoRoom) | Event::Choose(_) => {
                let mark =
                    if moment.frame.line.is_some() { CellMark::Choice } else { CellMark::RanOut };
                let tiles = self.line_in_focus(moment).map(|line| self.tiles_on(line, moment));
                marks.mark_cells(&tiles.unwrap_or_default(), mark);
            }
            _ => {}
        }
        // A broken program's marks may differ from what its pieces attack.
        if self.program().bug.is_none() {
            marks.open = Some(self.board().redrawn(|at| self.is_open(at, moment)));
        }
        if self.model.rules.strategy != Strategy::FewestFirst {
            mark_rows(&mut marks, moment, &rooks);
        } else if let Some(Line { kind: LineKind::Row, index }) = moment.frame.line {
            marks.rows.push((index, RowMark::Current));
        }
        marks
    }

    /// The line that has run out of open tiles, or else the one that is being decided.
    pub fn line_in_focus(&self, moment: &Moment) -> Option<Line> {
        match moment.event {
            Event::Stop(Stop::NoRoom) | Event::Return(Some(Stop::NoRoom)) => {
                self.shortage(moment).ran_out
            }
            _ if moment.is_end() => None,
            _ => moment.frame.line,
        }
    }

    pub(super) fn is_open(&self, square: Square, moment: &Moment) -> bool {
        self.model.free_in(&moment.used, square.row).contains(square.column)
    }

    /// The open tiles of a line that is chosen, and all those of one that has none.
    fn tiles_on(&self, line: Line, moment: &Moment) -> Vec<Square> {
        let is_on_line =
            |at: &Square| self.model.constraint.meeting(line, at.row).contains(at.column);
        let counts = |&at: &Square| match moment.event {
            Event::Choose(_) => self.is_open(at, moment),
            _ => self.board().is_tile(at),
        };
        self.board().squares().filter(is_on_line).filter(counts).collect()
    }
}

/// For a search that goes from the top down.
fn mark_rows(marks: &mut Marks, moment: &Moment, rooks: &[Square]) {
    let row = moment.tile().map_or(moment.frame.row, |tile| tile.row);
    marks.mark_skipped_rows(row, rooks);
    match moment.event {
        Event::Skip => marks.rows.push((row, RowMark::BeingSkipped)),
        Event::Stop(Stop::Found) | Event::Return(Some(Stop::Found)) => {}
        _ if moment.is_end() => {}
        _ => marks.rows.push((row, RowMark::Current)),
    }
}
