//! The random boards that several kinds start from.

use crate::board::Board;
use crate::random::Random;

/// A square board with this many `tiles`, unless that left a row or column empty.
pub fn scatter(side: usize, tiles: usize, random: &mut Random) -> Option<Board> {
    let order = random.shuffled(side * side);
    let board =
        Board::clamped(side, side, |square| order[square.row * side + square.column] < tiles);
    board.has_no_empty_line().then_some(board)
}
