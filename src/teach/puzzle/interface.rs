//! What every kind of puzzle provides.

use std::fmt::Debug;
use std::rc::Rc;

use super::attempt::Attempt;
use super::attempt::Turn;
use super::feedback::{Choice, Feedback, Goal, Hint, LastMove, Score, Solution, Win};
use super::regions::{Advice, Note, RegionMap};
use crate::board::{Board, Square};
use crate::teach::marks::Marks;

/// One puzzle and its rules. It never changes; the player's moves change an [`Attempt`].
pub trait Puzzle: Debug {
    /// The board at the start.
    fn board(&self) -> &Board;

    fn k(&self) -> usize;

    fn goal(&self) -> Goal;

    /// Carries out a press on a cell, or says why not.
    fn press(&self, attempt: &mut Attempt, square: Square) -> Option<Feedback>;

    /// `None` until the puzzle is solved.
    fn win(&self, attempt: &Attempt) -> Option<Win>;

    fn hint(&self, attempt: &Attempt) -> Option<Hint>;

    fn solution(&self) -> Solution;

    /// The numbers that show how far the player has come.
    fn scores(&self, attempt: &Attempt) -> Vec<(Score, u64)>;

    fn marks(&self, attempt: &Attempt) -> Marks;

    /// For a puzzle that collects placements, how many empty places to show after those found.
    fn empty_places(&self, _attempt: &Attempt) -> Option<usize> {
        None
    }

    /// The moves that are made with buttons, and not on the board.
    fn choices(&self) -> Vec<Choice> {
        Vec::new()
    }

    /// Carries out one of the [`Puzzle::choices`], or says why not.
    fn choose(&self, _attempt: &mut Attempt, _choice: Choice) -> Option<Feedback> {
        None
    }

    /// For a puzzle that comments on each right move.
    fn last_move(&self, _attempt: &Attempt) -> Option<LastMove> {
        None
    }

    /// For a puzzle in which the player says when all are found.
    fn declare(&self, _attempt: &mut Attempt) -> Option<Feedback> {
        None
    }

    /// For a puzzle that has regions. Only such a one has notes and staged hints.
    fn regions(&self) -> Option<&Rc<RegionMap>> {
        None
    }

    fn note(&self, _attempt: &mut Attempt, _note: Note) -> Option<Feedback> {
        None
    }

    /// The turns that must follow a move which led from the attempt `before` to that `after`.
    fn turns_after(&self, _before: &Attempt, _after: &Attempt) -> Vec<Turn> {
        Vec::new()
    }

    /// The turns that carry out a staged hint.
    fn turns_for(&self, _attempt: &Attempt, _advice: &Advice) -> Vec<Turn> {
        Vec::new()
    }
}

impl PartialEq for dyn Puzzle {
    fn eq(&self, other: &Self) -> bool {
        self.board() == other.board()
            && self.k() == other.k()
            && self.goal() == other.goal()
            && self.regions() == other.regions()
    }
}
