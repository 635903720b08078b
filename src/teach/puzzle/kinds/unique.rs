//! “Only one way”: a board with exactly one placement of a rook in every row.

use crate::board::{Board, LineSet, Square};
use crate::placements::Placement;
use crate::random::Random;
use crate::teach::marks::{CellMark, Marks};
use crate::teach::puzzle::attempt::Attempt;
use crate::teach::puzzle::feedback::{Feedback, Goal, Hint, Score, Solution, Win};
use crate::teach::puzzle::interface::Puzzle;

#[derive(Debug)]
pub struct Unique {
    board: Board,
    solution: Placement,
    is_guided: bool,
}

impl Unique {
    /// A board with no tile above its diagonal has one placement: the diagonal. Shuffling its rows
    /// and columns hides that. With tiles all along just under the diagonal, only one row and one
    /// column are forced at a time.
    pub fn try_generate(level: usize, random: &mut Random) -> Option<Self> {
        let (side, fills_under_diagonal, tile_percent) = match level {
            1 => (4, false, 60),
            2 => (6, true, 40),
            _ => (9, true, 55),
        };
        let rows = random.shuffled(side);
        let columns = random.shuffled(side);
        let under_diagonal = |square: Square| rows[square.row].checked_sub(columns[square.column]);
        let board = Board::clamped(side, side, |square| match under_diagonal(square) {
            None => false,
            Some(0) => true,
            Some(1) if fills_under_diagonal => true,
            Some(_) => random.chance(tile_percent),
        });
        if first_free_tiles_solve(&board) {
            return None;
        }
        let diagonal = board.tiles().filter(|&tile| under_diagonal(tile) == Some(0));
        let solution = Placement(diagonal.collect());
        Some(Self { board, solution, is_guided: level < 3 })
    }

    /// The columns where any of `rows` has a tile that none of the `rooks` attacks.
    fn free_columns(&self, rows: LineSet, rooks: &[Square]) -> LineSet {
        let used: LineSet = rooks.iter().map(|rook| rook.column).collect();
        let columns: LineSet =
            rows.iter().flat_map(|row| self.board.tiles_in_row(row).iter()).collect();
        columns - used
    }
}

/// Whether taking the first free tile of each row gives every row a rook, which is too easy.
fn first_free_tiles_solve(board: &Board) -> bool {
    let mut used = LineSet::EMPTY;
    for row in 0..board.rows() {
        let free = board.tiles_in_row(row) - used;
        match free.iter().next() {
            Some(column) => used.insert(column),
            None => return false,
        }
    }
    true
}

impl Puzzle for Unique {
    fn board(&self) -> &Board {
        &self.board
    }

    fn k(&self) -> usize {
        self.board.rows()
    }

    fn goal(&self) -> Goal {
        Goal::Unique { is_guided: self.is_guided }
    }

    fn press(&self, attempt: &mut Attempt, square: Square) -> Option<Feedback> {
        attempt.toggle_rook(square).err()
    }

    fn win(&self, attempt: &Attempt) -> Option<Win> {
        (attempt.rooks.len() == self.k()).then_some(Win::OnlyWay)
    }

    /// After a wrong move, some empty rows have fewer free columns between them than they need
    /// (Hall's theorem). The hint is the smallest such set, or else a row with one free tile.
    fn hint(&self, attempt: &Attempt) -> Option<Hint> {
        let filled: LineSet = attempt.rooks.iter().map(|rook| rook.row).collect();
        let free_columns = |rows| self.free_columns(rows, &attempt.rooks);
        let every_set_of_rows = (1..1 << self.board.rows()).map(LineSet::from_bits);
        let squeezed = every_set_of_rows
            .filter(|&rows| (rows & filled).is_empty())
            .filter(|&rows| free_columns(rows).len() < rows.len())
            .min_by_key(|rows| rows.len());
        if let Some(rows) = squeezed {
            return Some(Hint::Squeezed { rows, columns: free_columns(rows) });
        }
        (0..self.board.rows())
            .filter(|&row| !filled.contains(row))
            .find(|&row| free_columns(LineSet::from_iter([row])).len() == 1)
            .map(Hint::Forced)
    }

    fn solution(&self) -> Solution {
        Solution::Rooks(self.solution.clone())
    }

    fn scores(&self, attempt: &Attempt) -> Vec<(Score, u64)> {
        vec![(Score::Placed, attempt.rooks.len() as u64)]
    }

    fn marks(&self, attempt: &Attempt) -> Marks {
        let mut marks = Marks { shows_attacks: self.is_guided, ..Marks::default() };
        if self.win(attempt).is_some() {
            marks.mark_cells(&attempt.rooks, CellMark::Found);
        }
        marks
    }
}
