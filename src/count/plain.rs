//! The plain depth-first search: the definition that every other method is tested against.

use crate::{Board, bits};

/// Counts the placements of `k` rooks by visiting each one.
///
/// The time grows with the answer, so this suits boards up to about 10 × 10. Use
/// [`count`](crate::count()) for anything but study and testing.
///
/// ```
/// let board: rookery::Board = "#..\n.##\n..#".parse()?;
/// assert_eq!(rookery::count_plain(&board, 2), 4);
/// # Ok::<(), rookery::ReadError>(())
/// ```
pub fn count_plain(board: &Board, k: usize) -> u64 {
    search(board.masks(), 0, k)
}

/// The ways to put `left` more rooks on `rows`, avoiding the `used` columns.
fn search(rows: &[u64], used: u64, left: usize) -> u64 {
    if left == 0 {
        return 1;
    }
    let Some((tiles, below)) = rows.split_first() else {
        return 0;
    };
    let mut ways = 0;
    for column in bits::members(tiles & !used) {
        ways += search(below, used | 1 << column, left - 1);
    }
    // This row may also stay empty.
    ways + search(below, used, left)
}
