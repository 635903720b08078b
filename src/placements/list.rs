//! Listing placements one at a time, in either direction.
//!
//! A rook is only put where a matching shows that the rest can follow. So the search never enters
//! a dead branch, and the next placement comes quickly on any board.

use super::{Placement, columns_of};
use crate::count::matching::fits;
use crate::{Board, Square, bits};

/// The placements of `k` rooks in reading order, each found when it is asked for.
///
/// ```
/// let board: rookery::Board = "##\n##".parse()?;
/// let list: Vec<String> = rookery::placements(&board, 2).map(|p| p.to_string()).collect();
/// assert_eq!(list, ["1,1 2,2", "1,2 2,1"]);
/// # Ok::<(), rookery::ReadError>(())
/// ```
pub fn placements(board: &Board, k: usize) -> Placements<'_> {
    let first = fits(board.masks(), u64::MAX, k)
        .then(|| completed(board, Vec::new(), k, Direction::Forward));
    Placements { board, next: first }
}

/// The iterator that [`placements()`] returns.
#[derive(Clone, Debug)]
pub struct Placements<'a> {
    board: &'a Board,
    next: Option<Placement>,
}

impl Iterator for Placements<'_> {
    type Item = Placement;

    fn next(&mut self) -> Option<Placement> {
        let current = self.next.take()?;
        self.next = neighbour(self.board, &current, Direction::Forward);
        Some(current)
    }
}

/// With reading order, or against it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    /// Towards the last placement.
    Forward,
    /// Towards the first.
    Backward,
}

/// The placement next to `placement`, which must belong to `board`.
pub fn neighbour(board: &Board, placement: &Placement, direction: Direction) -> Option<Placement> {
    let k = placement.0.len();
    let mut rooks = placement.0.clone();
    while let Some(lifted) = rooks.pop() {
        if let Some(square) = next_square(board, &rooks, k, Some(lifted), direction) {
            rooks.push(square);
            return Some(completed(board, rooks, k, direction));
        }
    }
    None
}

/// The nearest placement, going in `direction`, that starts with `rooks`. There must be one.
fn completed(board: &Board, mut rooks: Vec<Square>, k: usize, direction: Direction) -> Placement {
    while rooks.len() < k
        && let Some(square) = next_square(board, &rooks, k, None, direction)
    {
        rooks.push(square);
    }
    Placement(rooks)
}

/// The nearest tile past `tried` where the rook after `rooks` leaves room for the rest.
fn next_square(
    board: &Board,
    rooks: &[Square],
    k: usize,
    tried: Option<Square>,
    direction: Direction,
) -> Option<Square> {
    let (masks, free, rest) = (board.masks(), !columns_of(rooks), k - rooks.len() - 1);
    let top = rooks.last().map_or(0, |rook| rook.row + 1);
    let viable = |row: usize| {
        let untried = match (tried.filter(|tried| tried.row == row), direction) {
            (None, _) => u64::MAX,
            (Some(tried), Direction::Forward) => !bits::first(tried.column + 1),
            (Some(tried), Direction::Backward) => bits::first(tried.column),
        };
        let (columns, below) = (masks[row] & free & untried, &masks[row + 1..]);
        // One test often rules out the whole row.
        let columns = if columns != 0 && fits(below, free, rest) { columns } else { 0 };
        bits::members(columns)
            .filter(move |column| fits(below, free & !(1 << column), rest))
            .map(move |column| Square { row, column })
    };
    match direction {
        Direction::Forward => {
            (tried.map_or(top, |tried| tried.row)..masks.len()).find_map(|row| viable(row).next())
        }
        Direction::Backward => (top..tried.map_or(masks.len(), |tried| tried.row + 1))
            .rev()
            .find_map(|row| viable(row).last()),
    }
}
