//! “Build a board”: change cells until the board has a given number of placements.

use std::rc::Rc;

use crate::board::{Board, Square};
use crate::dfs::count_plain;
use crate::random::{Random, scatter};
use crate::teach::marks::{CellMark, Marks};
use crate::teach::puzzle::attempt::Attempt;
use crate::teach::puzzle::feedback::{Feedback, Goal, Hint, Score, Solution, Win};
use crate::teach::puzzle::interface::Puzzle;

#[derive(Debug)]
pub struct Build {
    board: Board,
    k: usize,
    target: u64,
    /// The fewest changes that reach the target.
    changes: usize,
    solution: Board,
}

impl Build {
    /// The target is the count after some changes, so it can be reached.
    pub fn try_generate(level: usize, random: &mut Random) -> Option<Self> {
        let (side, k, tiles) = match level {
            1 => (3, 2, 5),
            2 => (4, 3, 8),
            _ => (5, 5, 14),
        };
        let changes = level;
        let board = scatter(side, tiles, random)?;
        let mut solution = board.clone();
        for cell in random.shuffled(side * side).into_iter().take(changes) {
            solution.flip(Square { row: cell / side, column: cell % side });
        }
        let target = count_plain(&solution, k);
        let puzzle = Self { board, k, target, changes, solution };
        let is_fair = target > 2 && !puzzle.can_reach_target(&puzzle.board, changes - 1);
        is_fair.then_some(puzzle)
    }

    /// Whether at most this many `changes` to `board` are enough.
    fn can_reach_target(&self, board: &Board, changes: usize) -> bool {
        if count_plain(board, self.k) == self.target {
            return true;
        }
        changes > 0
            && board
                .squares()
                .any(|square| self.can_reach_target(&flipped(board, square), changes - 1))
    }

    /// The first change of a short way to the target, or else of the way to the known solution.
    fn good_change(&self, board: &Board) -> Option<Square> {
        for further_changes in 0..2 {
            for square in board.squares() {
                if self.can_reach_target(&flipped(board, square), further_changes) {
                    return Some(square);
                }
            }
        }
        differences(board, &self.solution).first().copied()
    }
}

fn flipped(board: &Board, square: Square) -> Board {
    let mut board = board.clone();
    board.flip(square);
    board
}

fn differences(board: &Board, other: &Board) -> Vec<Square> {
    board.squares().filter(|&square| board.is_tile(square) != other.is_tile(square)).collect()
}

impl Puzzle for Build {
    fn board(&self) -> &Board {
        &self.board
    }

    fn k(&self) -> usize {
        self.k
    }

    fn goal(&self) -> Goal {
        Goal::Build { target: self.target, changes: self.changes }
    }

    fn press(&self, attempt: &mut Attempt, square: Square) -> Option<Feedback> {
        Rc::make_mut(&mut attempt.board).flip(square);
        None
    }

    fn win(&self, attempt: &Attempt) -> Option<Win> {
        (count_plain(&attempt.board, self.k) == self.target).then_some(Win::Built(self.changes))
    }

    fn hint(&self, attempt: &Attempt) -> Option<Hint> {
        let square = self.good_change(&attempt.board)?;
        let from = count_plain(&attempt.board, self.k);
        let to = count_plain(&flipped(&attempt.board, square), self.k);
        Some(Hint::Change { row: square.row, from, to })
    }

    fn solution(&self) -> Solution {
        Solution::Board(self.solution.clone())
    }

    fn scores(&self, attempt: &Attempt) -> Vec<(Score, u64)> {
        vec![(Score::WaysNow, count_plain(&attempt.board, self.k)), (Score::Target, self.target)]
    }

    fn marks(&self, attempt: &Attempt) -> Marks {
        let mut marks = Marks::default();
        marks.mark_cells(&differences(&attempt.board, &self.board), CellMark::Placed);
        marks
    }
}
