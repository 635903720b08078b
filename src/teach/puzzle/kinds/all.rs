//! “Find them all”: every placement on a small board.

use crate::board::{Board, Square};
use crate::placements::{Placement, placements};
use crate::random::{Random, scatter};
use crate::teach::marks::Marks;
use crate::teach::puzzle::attempt::Attempt;
use crate::teach::puzzle::feedback::{Feedback, Goal, Hint, Score, Solution, Win};
use crate::teach::puzzle::interface::Puzzle;

#[derive(Debug)]
pub struct FindAll {
    board: Board,
    k: usize,
    placements: Vec<Placement>,
    is_guided: bool,
}

impl FindAll {
    pub fn new(board: Board, k: usize, is_guided: bool) -> Self {
        let placements = placements(&board, k).collect();
        Self { board, k, placements, is_guided }
    }

    pub(super) fn try_generate(level: usize, random: &mut Random) -> Option<Self> {
        let (side, k, tiles, wanted) = match level {
            1 => (3, 2, 4, 3..=5),
            2 => (4, 3, 7, 6..=8),
            _ => (5, 4, 10, 9..=12),
        };
        let puzzle = Self::new(scatter(side, tiles, random)?, k, level < 3);
        wanted.contains(&puzzle.placements.len()).then_some(puzzle)
    }
}

impl Puzzle for FindAll {
    fn board(&self) -> &Board {
        &self.board
    }

    fn k(&self) -> usize {
        self.k
    }

    fn goal(&self) -> Goal {
        Goal::All { is_guided: self.is_guided }
    }

    /// The last rook of a placement clears the board for the next.
    fn press(&self, attempt: &mut Attempt, square: Square) -> Option<Feedback> {
        if let Err(refusal) = attempt.toggle_rook(square) {
            return Some(refusal);
        }
        if attempt.rooks.len() < self.k {
            return None;
        }
        let placement = Placement(std::mem::take(&mut attempt.rooks));
        if let Some(index) = attempt.found.iter().position(|found| *found == placement) {
            return Some(Feedback::Repeat(index));
        }
        attempt.found.push(placement);
        Some(Feedback::New(attempt.found.len() - 1))
    }

    fn win(&self, attempt: &Attempt) -> Option<Win> {
        let found = attempt.found.len();
        let is_over = self.is_guided || attempt.is_declared;
        (is_over && found == self.placements.len()).then_some(Win::FoundAll(found))
    }

    fn declare(&self, attempt: &mut Attempt) -> Option<Feedback> {
        if attempt.found.len() < self.placements.len() {
            return Some(Feedback::MoreToFind);
        }
        attempt.is_declared = true;
        attempt.rooks.clear();
        None
    }

    fn hint(&self, attempt: &Attempt) -> Option<Hint> {
        let missing = self.placements.iter().filter(|placement| !attempt.found.contains(placement));
        let first_rooks: Vec<Square> = missing.map(|placement| placement.squares()[0]).collect();
        let Some(&first) = first_rooks.first() else { return Some(Hint::NoneMissing) };
        let missing = first_rooks.iter().filter(|&&rook| rook == first).count();
        Some(Hint::Missing { first, missing })
    }

    fn solution(&self) -> Solution {
        Solution::Placements(self.placements.clone())
    }

    fn scores(&self, attempt: &Attempt) -> Vec<(Score, u64)> {
        let mut scores = vec![(Score::Found, attempt.found.len() as u64)];
        if self.is_guided {
            scores.push((Score::ToFind, self.placements.len() as u64));
        }
        scores
    }

    fn marks(&self, _attempt: &Attempt) -> Marks {
        Marks { shows_attacks: self.is_guided, ..Marks::default() }
    }

    fn empty_places(&self, attempt: &Attempt) -> Option<usize> {
        let missing = self.placements.len() - attempt.found.len();
        Some(if self.is_guided { missing } else { usize::from(!attempt.is_declared) })
    }
}
