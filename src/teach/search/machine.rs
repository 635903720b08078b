//! The one interpreter behind every program, correct or broken: from a moment to the next.

use super::{Branch, Bug, Event, Frame, MAX_SIDE, Moment, Search, Shape, Stop, Tally};
use crate::{Square, bits};

/// What a call that branches does, from its first step to its last.
#[derive(Clone, Copy, Debug)]
pub(super) struct Summary {
    /// The tally on first entering such a call.
    pub first: Tally,
    pub gain: Tally,
    places: u8,
    skips: u8,
}

impl Search {
    /// Takes one step. Returns `false`, and changes nothing, at the end.
    pub fn step(&self, moment: &mut Moment) -> bool {
        if moment.tally.step == self.total.step {
            return false;
        }
        let event = match moment.event {
            Event::Enter => match self.stop(moment) {
                Some((stop, ways)) => {
                    moment.frame.ways = ways;
                    moment.tally.found += ways;
                    Event::Stop(stop)
                }
                None => self.go_on(moment),
            },
            Event::Stop(_) if self.carries_on(&moment.frame) => self.go_on(moment),
            Event::Stop(stop) => Event::Return(Some(stop)),
            Event::Blocked(_) | Event::Undo(_) => self.go_on(moment),
            Event::Place(square) => {
                let is_wrong = self.program.has(Bug::WrongNextRow);
                let from = if is_wrong { moment.frame.row } else { square.row };
                call(moment, from + 1, Some(square))
            }
            Event::Skip => call(moment, moment.frame.row + 1, None),
            Event::Return(_) => {
                let Some(caller) = moment.callers.pop() else { return false };
                moment.frame = Frame { ways: caller.ways + moment.frame.ways, ..caller };
                if let Some(Branch::Tile(square)) = caller.branch {
                    if !self.program.has(Bug::NoUnmark) {
                        moment.used &= !(1 << square.column);
                    }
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
        let is_open = moment.event == Event::Enter
            && (self.carries_on(&moment.frame) || self.stop(moment).is_none());
        let Some(summary) = is_open.then(|| self.summary(moment)).flatten() else {
            return false;
        };
        let end = moment.tally.plus(summary.gain);
        if end.step > self.total.step || !allowed(moment, end) {
            return false;
        }
        if self.program.has(Bug::NoColumnCheck) {
            // The call stands a rook on every tile below, and unmarks its column whoever holds it.
            moment.used &= !bits::union(&self.targets[moment.frame.row..]);
        }
        (moment.event, moment.tally, moment.frame.ways) =
            (Event::Return(None), end, summary.gain.found);
        (moment.frame.places, moment.frame.skips) = (summary.places, summary.skips);
        true
    }

    /// Notes the course of the call that is returning.
    pub(super) fn summarise(&mut self, moment: &Moment) {
        // Marks that are never taken back make every call different, and leave few to make.
        if !self.program.has(Bug::NoUnmark) {
            let Frame { entered: first, places, skips, .. } = moment.frame;
            let summary = Summary { first, gain: moment.tally.since(first), places, skips };
            self.summaries.entry(self.memo_key(moment)).or_insert(summary);
        }
    }

    pub(super) fn summary(&self, moment: &Moment) -> Option<Summary> {
        self.summaries.get(&self.memo_key(moment)).copied()
    }

    /// All that the course of the innermost call depends on, as it is entered or returns.
    pub(super) fn memo_key(&self, moment: &Moment) -> u32 {
        let Frame { row, placed, taken_rows, .. } = moment.frame;
        let (rows, columns) = match self.program.bug {
            Some(Bug::NoColumnCheck | Bug::MemoWithoutColumns) => (row as u64, placed as u64),
            Some(Bug::Ordered) => (taken_rows, moment.used),
            _ => (row as u64, moment.used),
        };
        (rows << MAX_SIDE | columns) as u32
    }

    /// Whether the call branches even if it has just found a placement.
    pub fn carries_on(&self, frame: &Frame) -> bool {
        self.program.has(Bug::NoReturn) && frame.row < self.board.rows()
    }

    /// The tests at the top of `dfs`, and the answer if one of them ends the call.
    fn stop(&self, moment: &Moment) -> Option<(Stop, u64)> {
        let Frame { row, placed, .. } = moment.frame;
        let is_past_the_end = row == self.board.rows() && !self.program.has(Bug::Ordered);
        let is_found = match self.program.bug {
            Some(Bug::BaseOrder) => placed == self.k && !is_past_the_end,
            Some(Bug::RowEqualsK) => row == self.k,
            _ => placed == self.k,
        };
        if is_found {
            Some((Stop::Found, 1))
        } else if is_past_the_end {
            Some((Stop::DeadEnd, 0))
        } else if self.program.prune && self.board.rows() - row < self.k - placed {
            Some((Stop::Pruned, 0))
        } else {
            // The memo holds exactly the calls that were entered earlier, so it needs no copy.
            let summary = self.program.memo.then(|| self.summary(moment))??;
            let is_hit = summary.first.step < moment.tally.step;
            is_hit.then_some((Stop::Remembered, summary.gain.found))
        }
    }

    /// Takes the next branch, or returns if there is none.
    fn go_on(&self, moment: &mut Moment) -> Event {
        moment.frame.branch = self.next_branch(&moment.frame);
        let refused = if self.program.has(Bug::NoColumnCheck) { 0 } else { moment.used };
        match moment.frame.branch {
            Some(Branch::Tile(square)) if bits::contains(refused, square.column) => {
                Event::Blocked(square)
            }
            Some(Branch::Tile(square)) => {
                moment.used |= 1 << square.column;
                moment.frame.places += 1;
                Event::Place(square)
            }
            Some(Branch::Skip) => {
                moment.frame.skips += 1;
                Event::Skip
            }
            None => Event::Return(None),
        }
    }

    /// The branch that `frame` will try after the one in hand.
    pub fn next_branch(&self, frame: &Frame) -> Option<Branch> {
        let (shape, bug) = (self.program.shape, self.program.bug);
        if bug == Some(Bug::SkipInLoop) {
            return self.next_in_skipping_loop(frame);
        }
        let is_ordered = bug == Some(Bug::Ordered);
        let from = match (shape, frame.branch) {
            (Shape::SkipFirst, None) => return Some(Branch::Skip),
            (Shape::Skip, Some(Branch::Skip)) => return None,
            (_, Some(Branch::Tile(last))) => Square { column: last.column + 1, ..last },
            _ => Square { row: if is_ordered { 0 } else { frame.row }, column: 0 },
        };
        let end = if shape == Shape::Next { self.board.rows() } else { frame.row + 1 };
        let mut rows =
            (from.row..end).filter(|&row| !(is_ordered && bits::contains(frame.taken_rows, row)));
        let tile = rows.find_map(|row| {
            let passed = if row == from.row { bits::first(from.column) } else { 0 };
            let column = bits::members(self.targets.get(row)? & !passed).next()?;
            Some(Branch::Tile(Square { row, column }))
        });
        let skips = match bug {
            Some(Bug::NoSkip) => false,
            Some(Bug::SkipIfStuck) => frame.places == 0,
            _ => shape == Shape::Skip,
        };
        tile.or(skips.then_some(Branch::Skip))
    }

    /// Each column ends in a skip, so the skips so far tell which column is next.
    fn next_in_skipping_loop(&self, frame: &Frame) -> Option<Branch> {
        let square = Square { row: frame.row, column: frame.skips.into() };
        let tile = Branch::Tile(square);
        let is_untried = self.board.is_tile(square) && frame.branch != Some(tile);
        self.board.contains(square).then_some(if is_untried { tile } else { Branch::Skip })
    }
}

/// Enters a call at `row`, having placed `rook` or skipped.
fn call(moment: &mut Moment, row: usize, rook: Option<Square>) -> Event {
    moment.tally.calls += 1;
    let callee = Frame {
        row,
        placed: moment.frame.placed + usize::from(rook.is_some()),
        entered: Tally { step: moment.tally.step + 1, ..moment.tally },
        taken_rows: moment.frame.taken_rows | rook.map_or(0, |rook| 1 << rook.row),
        ..Frame::default()
    };
    moment.callers.push(std::mem::replace(&mut moment.frame, callee));
    Event::Enter
}
