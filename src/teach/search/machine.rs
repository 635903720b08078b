//! The stepper behind every program that can be watched: from a moment to the next.

use std::fmt;

use rustc_hash::FxHashMap;

use super::constraint::{Constraint, Regions};
use super::moment::{Branch, Event, Frame, Moment, Stop, Tally};
use super::program::Program;
use super::runner::Runner;
use super::strategy::{Key, Model, Strategy};
use crate::board::{Board, LineSet, Square};

/// A budget in steps, leapt over or not. A step's number can be multiplied by 10,000 and fit.
const MAX_STEPS: u64 = 1_000_000_000_000_000;

/// What a call that branches does, from its first step to its last, so that a run can leap over it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Summary {
    /// The tally on first entering such a call.
    pub first: Tally,
    /// What the call adds to the tally.
    pub gain: Tally,
    pub places: u16,
    pub skips: u8,
}

/// One program on one board, ready to show any of its steps.
pub struct Search {
    board: Board,
    program: Program,
    pub(super) model: Model,
    pub(super) summaries: FxHashMap<Key, Summary>,
    /// A call with no summary is run again to leap over it, if it makes no more calls than this.
    pub(super) small_call: u64,
    pub(super) total: Tally,
    pub(super) is_cut_short: bool,
}

impl Search {
    /// It can be stepped, but knows nothing yet of the calls to come.
    pub(super) fn unprepared(
        board: &Board,
        regions: Option<Regions>,
        k: usize,
        program: Program,
    ) -> Self {
        let constraint = Constraint::new(program.piece, regions);
        Self {
            board: board.clone(),
            program,
            model: Model::new(board, k, constraint, program.rules()),
            summaries: FxHashMap::default(),
            small_call: 0,
            // Until the real total is known, this one stops a run that is too long.
            total: Tally { step: MAX_STEPS, ..Tally::default() },
            is_cut_short: false,
        }
    }

    /// What the program prints, unless it reached its work budget first.
    pub fn answer(&self) -> Option<u64> {
        if self.is_cut_short { None } else { Some(self.total.found) }
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn k(&self) -> usize {
        self.model.k
    }

    pub fn program(&self) -> Program {
        self.program
    }

    pub fn model(&self) -> &Model {
        &self.model
    }

    /// The tally at the last step, which for a program that was cut short is the last one run.
    pub fn total(&self) -> Tally {
        self.total
    }

    /// Takes one step. Returns `false`, and changes nothing, at the end.
    pub fn step(&self, moment: &mut Moment) -> bool {
        if moment.tally.step == self.total.step {
            return false;
        }
        moment.event = match moment.event {
            Event::Enter => self.begin(moment),
            Event::Stop(_) if self.model.carries_on(&moment.frame) => self.take_next_branch(moment),
            Event::Stop(stop) => Event::Return(Some(stop)),
            Event::Choose(_) | Event::Blocked(_) | Event::Undo(_) => self.take_next_branch(moment),
            Event::Place(_) | Event::Skip => {
                moment.tally.calls += 1;
                let entered = Tally { step: moment.tally.step + 1, ..moment.tally };
                moment.callers.push(moment.frame);
                moment.frame = Frame { entered, ..self.model.callee(&moment.frame, moment.used) };
                Event::Enter
            }
            Event::Return(_) => {
                let Some(caller) = moment.callers.pop() else { return false };
                moment.frame = Frame { ways: caller.ways + moment.frame.ways, ..caller };
                self.model.mark(&mut moment.used, &caller, false);
                caller.piece().map_or_else(|| self.take_next_branch(moment), Event::Undo)
            }
        };
        moment.tally.step += 1;
        true
    }

    /// The step after a call is entered.
    fn begin(&self, moment: &mut Moment) -> Event {
        if let Some((stop, ways)) = self.stop(moment) {
            moment.frame.ways = ways;
            moment.tally.found += ways;
            return Event::Stop(stop);
        }
        moment.frame.line = self.model.line_for(&moment.frame);
        match moment.frame.line {
            Some(line) if self.program.strategy == Strategy::FewestFirst => Event::Choose(line),
            _ => self.take_next_branch(moment),
        }
    }

    /// The tests at the top of `dfs`, and the answer if one of them ends the call.
    fn stop(&self, moment: &Moment) -> Option<(Stop, u64)> {
        if let Some(stop) = self.model.stop(&moment.frame) {
            return Some((stop, u64::from(stop == Stop::Found)));
        }
        // The memo holds exactly the calls that were entered earlier, so the summaries serve as it.
        self.model.rules.memo?;
        let summary = self.summary(moment)?;
        (summary.first.step < moment.tally.step).then_some((Stop::Remembered, summary.gain.found))
    }

    /// The branch that `frame` will try after the one in hand.
    pub fn next_branch(&self, frame: &Frame) -> Option<Branch> {
        let line = frame.line.or_else(|| self.model.line_for(frame));
        let frame = &Frame { line, ..*frame };
        self.model.next_branch(frame, |row| self.model.tiles_tried(frame, row))
    }

    /// The branch that the innermost call will take next, unless it is about to end.
    pub fn upcoming_branch(&self, moment: &Moment) -> Option<Branch> {
        let stops = match moment.event {
            Event::Return(_) => return None,
            Event::Enter => self.stop(moment).is_some(),
            event => matches!(event, Event::Stop(_)),
        };
        let is_ending = stops && !self.model.carries_on(&moment.frame);
        if is_ending { None } else { self.next_branch(&moment.frame) }
    }

    /// Takes the next branch, or returns if there is none.
    fn take_next_branch(&self, moment: &mut Moment) -> Event {
        moment.frame.branch = self.next_branch(&moment.frame);
        let Some(branch) = moment.frame.branch else { return Event::Return(None) };
        if let Branch::Tile(tile) = branch
            && !self.model.free_in(&moment.used, tile.row).contains(tile.column)
        {
            return Event::Blocked(tile);
        }
        moment.frame.take(branch);
        self.model.mark(&mut moment.used, &moment.frame, true);
        moment.frame.piece().map_or(Event::Skip, Event::Place)
    }

    /// The piece that keeps another off `tile`. One in its column comes first, as in the listings.
    pub fn attacker(&self, moment: &Moment, tile: Square) -> Option<Square> {
        let attacks =
            |other: &Square| other.row != tile.row && self.model.constraint.joins(*other, tile);
        moment.holder(tile.column).or_else(|| moment.rooks().find(attacks))
    }

    /// Leaps if it can, and otherwise steps. Returns `false` at the end.
    pub(super) fn leap_or_step(
        &self,
        moment: &mut Moment,
        may_leap: impl FnOnce(&Moment, Tally) -> bool,
    ) -> bool {
        self.leap(moment, may_leap) || self.step(moment)
    }

    /// Goes from entering a call to returning from it, if its course is known and `may_leap` accepts
    /// the tally at its end. Returns whether it did.
    pub(super) fn leap(
        &self,
        moment: &mut Moment,
        may_leap: impl FnOnce(&Moment, Tally) -> bool,
    ) -> bool {
        let will_branch = moment.event == Event::Enter
            && (self.model.carries_on(&moment.frame) || self.stop(moment).is_none());
        let course = || self.summary(moment).copied().or_else(|| self.run_small_call(moment));
        let Some(summary) = will_branch.then(course).flatten() else { return false };
        let end = moment.tally.plus(summary.gain);
        if end.step > self.total.step || !may_leap(moment, end) {
            return false;
        }
        if self.model.rules.ignores_columns {
            // The call stands a rook on every tile below, and unmarks its column whoever holds it.
            let below = &self.board.tiles_by_row()[moment.frame.row..];
            moment.used.columns = moment.used.columns - LineSet::union_of(below);
        }
        moment.event = Event::Return(None);
        moment.tally = end;
        moment.frame.line = self.model.line_for(&moment.frame);
        moment.frame.ways = summary.gain.found;
        moment.frame.places = summary.places;
        moment.frame.skips = summary.skips;
        true
    }

    fn run_small_call(&self, moment: &Moment) -> Option<Summary> {
        if self.small_call == 0 {
            return None;
        }
        let mut frame = moment.frame;
        let mut runner = Runner::new(&self.model, moment.used, self.small_call);
        runner.branch(&mut frame).ok()?;
        let Frame { places, skips, .. } = frame;
        Some(Summary { first: moment.tally, gain: runner.tally, places, skips })
    }

    /// The course of the innermost call, if one like it has ended.
    pub(super) fn summary(&self, moment: &Moment) -> Option<&Summary> {
        self.summaries.get(&self.model.key(&moment.frame))
    }
}

/// All else in a search follows from its problem and its program.
impl PartialEq for Search {
    fn eq(&self, other: &Self) -> bool {
        (&self.board, self.k(), self.program) == (&other.board, other.k(), other.program)
            && self.model.constraint == other.model.constraint
    }
}

impl Eq for Search {}

/// Leaves out the summaries, of which there are thousands.
impl fmt::Debug for Search {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Search")
            .field("board", &self.board)
            .field("k", &self.k())
            .field("program", &self.program)
            .finish_non_exhaustive()
    }
}
