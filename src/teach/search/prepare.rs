//! The first run of a program, which notes what each call does so that later runs can leap.

use super::constraint::Regions;
use super::machine::{Search, Summary};
use super::moment::{Event, Frame, Moment};
use super::program::Program;
use super::strategy::Strategy;
use crate::board::Board;
use crate::job::Pace;

/// A broken program's work budget, in steps and leaps. No correct program needs half as many.
const MAX_MOVES: u64 = 3_000_000;
/// A small call makes no more than this share of all the calls that a search may.
const SMALL_CALLS_IN_ALL: u64 = 20_000;
/// Past so many summaries, only those of large calls are kept.
const MAX_SUMMARIES: usize = 100_000;

impl Search {
    /// [`Search::prepare_part`] with no regions, if the search can be watched.
    pub async fn prepare(board: &Board, k: usize, program: Program, pace: &Pace) -> Option<Self> {
        Self::prepare_part(board, None, k, program, pace).await.filter(Self::can_be_watched)
    }

    /// Whether it is whole, or is worth following as far as it got. Counting row by row is not,
    /// since a cleverer program can be offered instead.
    pub fn can_be_watched(&self) -> bool {
        let Program { bug, strategy, stops_at_first, .. } = self.program();
        !self.is_cut_short || bug.is_some() || strategy.looks_ahead() || stops_at_first
    }

    /// Runs the program once, as far as its budget goes, leaping over every call that it can.
    /// `None` if the board is larger than [`Program::max_side`].
    pub async fn prepare_part(
        board: &Board,
        regions: Option<Regions>,
        k: usize,
        program: Program,
        pace: &Pace,
    ) -> Option<Self> {
        if !program.fits(board) {
            return None;
        }
        let mut search = Self::unprepared(board, regions, k, program);
        let reuses_calls = search.model.constraint.is_rows_and_columns();
        // With few kinds of call, each is stepped through once and never run again.
        let has_few_kinds = reuses_calls
            && program.strategy != Strategy::FewestFirst
            && board.longer_side() <= super::MAX_SIDE;
        search.small_call =
            if has_few_kinds { 0 } else { program.max_calls() / SMALL_CALLS_IN_ALL };
        let effort_per_call = 25 + usize::from(program.strategy.looks_ahead()) * 8 * board.rows();

        let mut moment = Moment::start();
        let mut moves = 0;
        let mut calls_made = 0;
        let is_done = |moment: &Moment| program.stops_at_first && moment.tally.found > 0;
        while !is_done(&moment) {
            let before = moment.tally;
            let is_known = moment.event == Event::Enter && search.summary(&moment).is_some();
            let has_leapt =
                search.leap(&mut moment, |_, end| !program.stops_at_first || end.found == 0);
            if !has_leapt && !search.step(&mut moment) {
                break;
            }
            let has_room = search.summaries.len() < MAX_SUMMARIES;
            if moment.event == Event::Return(None) && !is_known && (has_room || !has_leapt) {
                search.summarise(&moment);
            }
            let calls =
                if is_known && reuses_calls { 0 } else { moment.tally.calls - before.calls };
            calls_made += calls;
            moves += 1;
            if calls_made >= program.max_calls() || (program.bug.is_some() && moves == MAX_MOVES) {
                break;
            }
            pace.spend(30 + effort_per_call * calls as usize).await;
        }
        search.total = moment.tally;
        search.is_cut_short = !moment.is_end() && !is_done(&moment);
        Some(search)
    }

    /// Notes the course of the call that is returning.
    fn summarise(&mut self, moment: &Moment) {
        // Marks that are never taken back make every call different, and leave few to make.
        if self.model.rules.keeps_marks {
            return;
        }
        let Frame { entered, places, skips, .. } = moment.frame;
        let summary = Summary { first: entered, gain: moment.tally.since(entered), places, skips };
        self.summaries.entry(self.model.key(&moment.frame)).or_insert(summary);
    }
}
