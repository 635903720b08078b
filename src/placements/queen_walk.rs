//! Walking through the placements of queens in reading order, in either direction.
//!
//! No quick test tells whether some queens leave room for the rest. So the search can be lost in
//! dead branches for years, and gives up when it has had its share of effort.

use super::list::{Direction, untried};
use super::placement::Placement;
use crate::board::{Board, LineSet, Piece, Square};
use crate::job::Pace;

/// The search has had its share of effort. There may or may not be another placement.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GaveUp;

pub struct QueenWalk {
    k: usize,
    direction: Direction,
    effort_left: u64,
    queens: Vec<Square>,
    /// The whole board, and then what each queen leaves below it. Empty once the list has ended.
    free: Vec<Board>,
    /// Where the next queen last stood.
    tried: Option<Square>,
}

impl QueenWalk {
    /// The list from its first placement, which may take this much `effort` in all.
    pub fn new(board: &Board, k: usize, effort: u64) -> Self {
        let free = vec![board.clone()];
        Self {
            k,
            direction: Direction::Forward,
            effort_left: effort,
            queens: Vec::new(),
            free,
            tried: None,
        }
    }

    /// The list from beside `placement`, which must belong to `board`.
    pub fn beside(board: &Board, placement: &Placement, direction: Direction, effort: u64) -> Self {
        let mut list = Self { direction, ..Self::new(board, placement.0.len(), effort) };
        for &queen in placement.squares() {
            list.place(queen);
        }
        list.take_back();
        list
    }

    pub async fn next(&mut self, pace: &Pace) -> Result<Option<Placement>, GaveUp> {
        while let Some(free) = self.free.last() {
            if self.queens.len() == self.k {
                let placement = Placement(self.queens.clone());
                self.take_back();
                return Ok(Some(placement));
            }
            let effort = 40 + 4 * free.rows();
            match self.next_tile(free) {
                Some(tile) => self.place(tile),
                None => self.take_back(),
            }
            self.effort_left = self.effort_left.checked_sub(effort as u64).ok_or(GaveUp)?;
            pace.spend(effort).await;
        }
        Ok(None)
    }

    fn place(&mut self, queen: Square) {
        let rest = Piece::Queen.leaves_below(&self.free[self.queens.len()], queen);
        self.free.push(rest);
        self.queens.push(queen);
        self.tried = None;
    }

    fn take_back(&mut self) {
        self.free.pop();
        self.tried = self.queens.pop();
    }

    /// The nearest untried tile that has enough rows below it for the later queens.
    fn next_tile(&self, free: &Board) -> Option<Square> {
        let needed = self.k - self.queens.len();
        if LineSet::union_of(free.tiles_by_row()).len() < needed {
            return None;
        }
        let rows_with_tiles = (0..free.rows()).filter(|&row| !free.tiles_in_row(row).is_empty());
        let last_row = rows_with_tiles.rev().nth(needed - 1)?;
        let tiles_in = |row| {
            let columns = free.tiles_in_row(row) & untried(row, self.tried, self.direction);
            columns.iter().map(move |column| Square { row, column })
        };
        let tried_row = self.tried.map(|tried| tried.row);
        match self.direction {
            Direction::Forward => {
                (tried_row.unwrap_or(0)..=last_row).find_map(|row| tiles_in(row).next())
            }
            Direction::Backward => {
                (0..=tried_row.unwrap_or(last_row)).rev().find_map(|row| tiles_in(row).last())
            }
        }
    }
}
