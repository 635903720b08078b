//! The one interpreter behind every program: from a moment to the next.

use super::{Branch, Event, Frame, Moment, Search, Shape, Stop, Tally};
use crate::{Square, bits};

/// What a call that branches does, from its first step to its last.
#[derive(Clone, Copy, Debug)]
pub(super) struct Summary {
    /// The step that first entered a call with this row and these columns.
    pub first_entered: u64,
    pub gain: Tally,
}

impl Search {
    /// Takes one step. Returns `false`, and changes nothing, at the end.
    pub fn step(&self, moment: &mut Moment) -> bool {
        let event = match moment.event {
            Event::Enter => match self.stop(moment) {
                Some((stop, ways)) => {
                    moment.frame.ways = ways;
                    moment.tally.found += ways;
                    Event::Stop(stop)
                }
                None => self.go_on(moment),
            },
            Event::Stop(stop) => Event::Return(Some(stop)),
            Event::Blocked(_) | Event::Undo(_) => self.go_on(moment),
            Event::Place(square) => call(moment, square.row + 1, moment.frame.placed + 1),
            Event::Skip => call(moment, moment.frame.row + 1, moment.frame.placed),
            Event::Return(_) => {
                let Some(caller) = moment.callers.pop() else { return false };
                moment.frame = Frame { ways: caller.ways + moment.frame.ways, ..caller };
                if let Some(Branch::Tile(square)) = caller.branch {
                    moment.used &= !(1 << square.column);
                    Event::Undo(square)
                } else {
                    self.go_on(moment)
                }
            }
        };
        moment.event = event;
        moment.tally.step += 1;
        true
    }

    /// Goes from entering a call to returning from it, if its course is known and `allowed` accepts
    /// the tally at its end. Returns whether it did.
    pub(super) fn leap(
        &self,
        moment: &mut Moment,
        allowed: impl FnOnce(&Moment, Tally) -> bool,
    ) -> bool {
        let is_open = moment.event == Event::Enter && self.stop(moment).is_none();
        let Some(summary) = is_open.then(|| self.summaries[self.slot(moment)]).flatten() else {
            return false;
        };
        let end = moment.tally.plus(summary.gain);
        if !allowed(moment, end) {
            return false;
        }
        (moment.event, moment.tally, moment.frame.ways) =
            (Event::Return(None), end, summary.gain.found);
        true
    }

    /// Where the summary of the innermost call is kept, as it is entered or returns.
    pub(super) fn slot(&self, moment: &Moment) -> usize {
        moment.frame.row << self.board.columns() | moment.used as usize
    }

    /// The tests at the top of `dfs`, and the answer if one of them ends the call.
    fn stop(&self, moment: &Moment) -> Option<(Stop, u64)> {
        let Frame { row, placed, .. } = moment.frame;
        if placed == self.k {
            Some((Stop::Found, 1))
        } else if row == self.board.rows() {
            Some((Stop::DeadEnd, 0))
        } else if self.program.prune && self.board.rows() - row < self.k - placed {
            Some((Stop::Pruned, 0))
        } else {
            // The memo holds exactly the calls that were entered earlier, so it needs no copy.
            let summary = self.summaries[self.slot(moment)]?;
            let is_hit = self.program.memo && summary.first_entered < moment.tally.step;
            is_hit.then_some((Stop::Remembered, summary.gain.found))
        }
    }

    /// Takes the next branch, or returns if there is none.
    fn go_on(&self, moment: &mut Moment) -> Event {
        moment.frame.branch = self.next_branch(&moment.frame);
        match moment.frame.branch {
            Some(Branch::Tile(square)) if bits::contains(moment.used, square.column) => {
                Event::Blocked(square)
            }
            Some(Branch::Tile(square)) => {
                moment.used |= 1 << square.column;
                Event::Place(square)
            }
            Some(Branch::Skip) => Event::Skip,
            None => Event::Return(None),
        }
    }

    /// The branch that `frame` will try after the one in hand.
    pub fn next_branch(&self, frame: &Frame) -> Option<Branch> {
        let shape = self.program.shape;
        let from = match (shape, frame.branch) {
            (Shape::SkipFirst, None) => return Some(Branch::Skip),
            (Shape::Skip, Some(Branch::Skip)) => return None,
            (_, Some(Branch::Tile(last))) => Square { column: last.column + 1, ..last },
            _ => Square { row: frame.row, column: 0 },
        };
        let end = if shape == Shape::Next { self.board.rows() } else { frame.row + 1 };
        let tile = (from.row..end).find_map(|row| {
            let passed = if row == from.row { bits::first(from.column) } else { 0 };
            let column = bits::members(self.board.masks().get(row)? & !passed).next()?;
            Some(Branch::Tile(Square { row, column }))
        });
        tile.or((shape == Shape::Skip).then_some(Branch::Skip))
    }
}

fn call(moment: &mut Moment, row: usize, placed: usize) -> Event {
    moment.tally.calls += 1;
    let entered = Tally { step: moment.tally.step + 1, ..moment.tally };
    let callee = Frame { row, placed, ways: 0, branch: None, entered };
    moment.callers.push(std::mem::replace(&mut moment.frame, callee));
    Event::Enter
}
