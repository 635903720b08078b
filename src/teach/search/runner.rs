//! The fast runner: the same calls as the stepper makes, with their steps counted and not taken.

use rustc_hash::FxHashMap;

use super::constraint::Used;
use super::moment::{Branch, Frame, Stop, Tally};
use super::strategy::{Key, Model, Strategy};
use crate::board::Square;

/// The run ended early: it had made as many calls as it may, or had found what was wanted.
pub struct Halted;

/// A test of a placement.
type Test<'a> = &'a dyn Fn(&[Square]) -> bool;

pub struct Runner<'a> {
    model: &'a Model,
    max_calls: u64,
    pub tally: Tally,
    pub used: Used,
    /// The pieces that this run has stood on the board.
    pub pieces: Vec<Square>,
    /// With this, a call that is like an earlier one takes its answer.
    pub memo: Option<FxHashMap<Key, u64>>,
    /// With this, the run halts at the first placement that it accepts.
    pub is_wanted: Option<Test<'a>>,
}

impl<'a> Runner<'a> {
    pub fn new(model: &'a Model, used: Used, max_calls: u64) -> Self {
        let tally = Tally::default();
        Self { model, max_calls, tally, used, pieces: Vec::new(), memo: None, is_wanted: None }
    }

    /// Runs the program from its first call, and gives what that returns.
    pub fn run(&mut self) -> Result<u64, Halted> {
        self.call(Frame { used: self.used, placed: self.pieces.len(), ..Frame::default() })
    }

    // Most calls end at once, and inlining spares them the cost of a call.
    #[inline(always)]
    fn call(&mut self, mut frame: Frame) -> Result<u64, Halted> {
        self.tally.calls += 1;
        self.tally.step += 1; // Enter.
        if self.tally.calls > self.max_calls {
            return Err(Halted);
        }
        if let Some(stop) = self.model.stop(&frame) {
            let is_found = stop == Stop::Found;
            if is_found && self.is_wanted.is_some_and(|is_wanted| is_wanted(&self.pieces)) {
                return Err(Halted);
            }
            frame.ways = is_found.into();
            self.tally.found += frame.ways;
            if !(is_found && self.model.carries_on(&frame)) {
                self.tally.step += 2; // Stop, and return.
                return Ok(frame.ways);
            }
        }
        if self.memo.is_some() {
            self.remember(&mut frame)?
        } else {
            self.branch(&mut frame)?
        }
        Ok(frame.ways)
    }

    fn remember(&mut self, frame: &mut Frame) -> Result<(), Halted> {
        let key = self.model.key(frame);
        if let Some(&ways) = self.memo.as_ref().and_then(|memo| memo.get(&key)) {
            frame.ways = ways;
            return Ok(());
        }
        self.branch(frame)?;
        self.memo.get_or_insert_default().insert(key, frame.ways);
        Ok(())
    }

    /// Takes a call that no test has ended through all of its branches.
    pub fn branch(&mut self, frame: &mut Frame) -> Result<(), Halted> {
        let model = self.model;
        frame.line = model.line_for(frame);
        // Each tile is one step, whether it is blocked or takes a piece.
        let tiles = model.rows_of(frame).map(|row| model.tiles_tried(frame, row).len() as u64);
        self.tally.step += tiles.sum::<u64>() + 1; // And the return.
        self.tally.step += u64::from(model.rules.strategy == Strategy::FewestFirst); // Choose.
        loop {
            let free_in = |row| model.tiles_tried(frame, row) & model.free_in(&self.used, row);
            let Some(branch) = model.next_branch(frame, free_in) else { return Ok(()) };
            frame.take(branch);
            self.tally.step += 1; // Undo, or skip.
            self.pieces.extend(frame.piece());
            model.mark(&mut self.used, frame, true);
            let ways = self.call(model.callee(frame, self.used))?;
            frame.ways = frame.ways.saturating_add(ways);
            model.mark(&mut self.used, frame, false);
            if branch != Branch::Skip {
                self.pieces.pop();
            }
        }
    }
}
