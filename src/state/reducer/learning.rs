//! The course and the puzzles. In someone else's page they earn credit, but do not move the bookmark.

use super::State;
use crate::state::begun_puzzles::MAX_COUNT;
use crate::state::link::{Link, View};
use crate::teach::course::Step;
use crate::teach::puzzle::{Effort, Play, PuzzleId, SavedPlay, Turn};

impl State {
    pub(super) fn set_lesson(&mut self, step: Step) {
        self.lesson = step;
        if !self.display.is_embedded {
            self.kept.progress.lesson = step;
        }
    }

    pub(super) fn set_puzzle(&mut self, id: PuzzleId) {
        if id != self.puzzle && self.play.is_solved() && self.puzzle.date().is_none() {
            // Whoever comes back to it wants to play it again. A daily puzzle keeps its result.
            // A solution that has been seen stays seen.
            let fresh = SavedPlay { has_peeked: self.play.has_peeked, ..SavedPlay::default() };
            self.kept.puzzles.set(&self.puzzle, fresh);
        }
        if !self.display.is_embedded {
            self.kept.progress.puzzle = id.clone();
        }
        self.show_puzzle(id);
    }

    fn show_puzzle(&mut self, id: PuzzleId) {
        let saved = self.kept.puzzles.get(&id);
        if id != self.puzzle || saved != self.play.saved() {
            self.play = Play::resume(id.generate(), &saved);
            self.puzzle = id;
        }
        self.hide_solution_if_asked();
    }

    /// It may have been left showing on an earlier visit.
    pub(super) fn hide_solution_if_asked(&mut self) {
        self.play.shows_solution &= !self.display.hides_answer;
    }

    pub(super) fn take(&mut self, turn: Turn) {
        let Play { effort, has_peeked, .. } = self.play;
        self.play.take(turn);
        let is_daily = self.puzzle.date().is_some();
        let was_solved = self.kept.progress.solved.contains(&self.puzzle);
        if is_daily && was_solved {
            // A day's first result stands, however its puzzle is played again.
            self.play.effort = Effort { taps: self.play.effort.taps, ..effort };
            self.play.has_peeked = has_peeked;
        }
        self.kept.puzzles.set(&self.puzzle, self.play.saved());
        if self.play.is_solved() && !self.play.has_peeked {
            self.kept.progress.solve(self.puzzle.clone());
            if is_daily && !was_solved && self.play.is_finished_by_hints() {
                self.kept.progress.hinted.push(self.puzzle.clone());
            }
        }
    }

    /// A puzzle that has only been looked at leaves no trace, unless it is a day's, whose time is shared.
    pub(super) fn spend_time(&mut self, id: &PuzzleId, milliseconds: usize) {
        let mut saved = self.kept.puzzles.get(id);
        if saved == SavedPlay::default() && id.date().is_none() {
            return;
        }
        let spent = saved.effort.milliseconds.saturating_add(milliseconds).min(MAX_COUNT);
        saved.effort.milliseconds = spent;
        self.kept.puzzles.set(id, saved);
        if *id == self.puzzle {
            self.play.effort.milliseconds = spent;
        }
    }

    /// Goes to where `kept` left off, except in the view that is being looked at.
    pub(super) fn catch_up_on_learning(&mut self) {
        if self.view != View::Learn {
            self.lesson = self.kept.progress.lesson;
        }
        let id = if self.view == View::Puzzles { &self.puzzle } else { self.puzzle_to_open() };
        self.show_puzzle(id.clone());
    }

    /// Tells the state, which has arrived at `fragment`, which puzzle is today's.
    pub fn begin_day(&mut self, today: PuzzleId, fragment: &str) {
        self.today = Some(today);
        if Link::parse(fragment).0.puzzle.is_none() {
            self.show_puzzle(self.puzzle_to_open().clone());
        }
    }

    fn puzzle_to_open(&self) -> &PuzzleId {
        let unfinished = self.kept.unfinished_puzzle();
        unfinished.or(self.today.as_ref()).unwrap_or(&self.kept.progress.puzzle)
    }
}
