//! A puzzle in the course of being solved.

use std::rc::Rc;

use super::{Choice, Goal, Hint, Mistake, Puzzle};
use crate::{Board, Placement, Square, count_plain};

/// Something that the player does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    Press(Square),
    /// A move of the search that needs no cell.
    Choose(Choice),
    Undo,
    Restart,
    Hint,
    /// Shows the solution, or hides it again.
    Solution,
}

/// The answer to the latest turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feedback {
    Hole,
    Attacked {
        tile: Square,
        by: Square,
    },
    /// With the placement's index among those found, as is the next.
    New(usize),
    Repeat(usize),
    Wrong(Mistake),
    Hint(Hint),
}

/// All that Undo takes back.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standing {
    pub board: Rc<Board>,
    pub rooks: Vec<Square>,
    pub found: Vec<Placement>,
    /// The decisions of the search that have been made.
    pub decided: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Play {
    pub puzzle: Rc<Puzzle>,
    pub now: Rc<Standing>,
    past: Vec<Rc<Standing>>,
    pub feedback: Option<Feedback>,
    pub shows_solution: bool,
    /// Whether the solution was seen before the puzzle was solved. Then it earns no credit.
    pub has_peeked: bool,
}

impl Play {
    pub fn new(puzzle: Puzzle) -> Self {
        let board = Rc::new(puzzle.board.clone());
        Self {
            puzzle: Rc::new(puzzle),
            now: Rc::new(Standing { board, rooks: Vec::new(), found: Vec::new(), decided: 0 }),
            past: Vec::new(),
            feedback: None,
            shows_solution: false,
            has_peeked: false,
        }
    }

    pub fn is_solved(&self) -> bool {
        match &self.puzzle.goal {
            Goal::Unique(_) => self.now.rooks.len() == self.puzzle.k,
            Goal::All(all) => self.now.found.len() == all.len(),
            Goal::Build { target, .. } => self.count() == *target,
            Goal::Trace(_, script) => self.now.decided == script.len(),
        }
    }

    /// The placements on the board as it now is.
    pub fn count(&self) -> u64 {
        count_plain(&self.now.board, self.puzzle.k)
    }

    /// The cells where `board` differs from the start.
    pub fn changes(&self, board: &Board) -> Vec<Square> {
        board.squares().filter(|&at| board.is_tile(at) != self.puzzle.board.is_tile(at)).collect()
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn take(&mut self, turn: Turn) {
        let was_showing = std::mem::take(&mut self.shows_solution);
        let mut next = (*self.now).clone();
        self.feedback = match turn {
            Turn::Solution => {
                self.shows_solution = !was_showing;
                self.has_peeked |= !self.is_solved();
                None
            }
            Turn::Undo => {
                self.now = self.past.pop().unwrap_or(self.now.clone());
                return self.feedback = None;
            }
            Turn::Restart => {
                next = (*Self::new((*self.puzzle).clone()).now).clone();
                None
            }
            _ if self.is_solved() => None,
            Turn::Hint => self.hint().map(Feedback::Hint),
            // The board on screen was not the player's, so the press only brings theirs back.
            _ if was_showing => None,
            Turn::Press(square) => self.press(square, &mut next),
            Turn::Choose(choice) => self.decide(choice, &mut next),
        };
        if next != *self.now {
            self.past.push(std::mem::replace(&mut self.now, Rc::new(next)));
        }
    }

    fn press(&self, square: Square, next: &mut Standing) -> Option<Feedback> {
        let goal = &self.puzzle.goal;
        if let Goal::Build { .. } = goal {
            Rc::make_mut(&mut next.board).flip(square);
            return None;
        }
        let has_rook = next.rooks.contains(&square);
        let attacks = |rook: &&Square| rook.row == square.row || rook.column == square.column;
        match (goal, next.rooks.iter().find(attacks)) {
            _ if !next.board.is_tile(square) => return Some(Feedback::Hole),
            // With no tile to try, that is the reason, whatever attacks this one.
            (Goal::Trace(_, script), _) if !has_rook && !script[next.decided].is_branching() => {
                return self.decide(Choice::Place(square), next);
            }
            (_, Some(&by)) if !has_rook => return Some(Feedback::Attacked { tile: square, by }),
            (Goal::Trace(..), Some(_)) => return self.decide(Choice::Lift(square), next),
            (Goal::Trace(..), None) => return self.decide(Choice::Place(square), next),
            (_, Some(_)) => next.rooks.retain(|&rook| rook != square),
            (_, None) => {
                next.rooks.insert(next.rooks.partition_point(|&rook| rook < square), square)
            }
        }
        if !matches!(goal, Goal::All(_)) || next.rooks.len() < self.puzzle.k {
            return None;
        }
        let placement = Placement(std::mem::take(&mut next.rooks));
        let earlier = next.found.iter().position(|found| *found == placement);
        Some(earlier.map(Feedback::Repeat).unwrap_or_else(|| {
            next.found.push(placement);
            Feedback::New(next.found.len() - 1)
        }))
    }

    fn decide(&self, choice: Choice, next: &mut Standing) -> Option<Feedback> {
        let Goal::Trace(_, script) = &self.puzzle.goal else { return None };
        let decision = script.get(next.decided)?;
        if choice != decision.choice {
            return Some(Feedback::Wrong(decision.mistake(choice)));
        }
        match choice {
            Choice::Place(tile) => next.rooks.push(tile),
            Choice::Lift(_) => _ = next.rooks.pop(),
            Choice::Count => next.found.push(Placement(next.rooks.clone())),
            Choice::Skip | Choice::GiveUp => {}
        }
        next.decided += 1;
        None
    }
}
