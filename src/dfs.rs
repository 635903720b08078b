//! The depth-first search at the centre of Rookery. Read this file first.
//!
//! The search goes down the board one row at a time. In each row it tries a rook on every tile
//! whose column is free, and then tries leaving the row empty. Each try is three moves: place the
//! rook, search the rows below, and take the rook back. Taking it back is the backtracking.

use crate::board::{Board, LineSet};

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
    let mut search = Plain { board, k, used: [false; Board::MAX_SIDE] };
    search.dfs(0, 0)
}

struct Plain<'a> {
    board: &'a Board,
    k: usize,
    /// For each column, whether a rook stands in it.
    used: [bool; Board::MAX_SIDE],
}

impl Plain<'_> {
    /// The ways to finish from `row` down, with `placed` rooks standing in the rows above.
    fn dfs(&mut self, row: usize, placed: usize) -> u64 {
        if placed == self.k {
            return 1;
        }
        if row == self.board.rows() {
            return 0;
        }
        let mut ways = 0;
        for column in self.board.tiles_in_row(row) {
            if !self.used[column] {
                self.used[column] = true; // Place,
                ways += self.dfs(row + 1, placed + 1); // recurse,
                self.used[column] = false; // and undo.
            }
        }
        ways += self.dfs(row + 1, placed); // The row may also stay empty.
        ways
    }
}

/// The longest side that the judge sets, and that the memo has room for.
pub const MAX_SIDE: usize = 8;

/// The same count, by a search that never works out the same thing twice.
///
/// What can be done from a row down depends on which columns are used, and not on where the rooks
/// above stand. So the answer for each row and set of used columns is kept in a memo.
///
/// # Panics
/// If a side of the board is longer than [`MAX_SIDE`].
pub fn count_memoised(board: &Board, k: usize) -> u32 {
    assert!(board.longer_side() <= MAX_SIDE, "the board is too large for the memo");
    let mut search = Memoised { board, k, used: LineSet::EMPTY, memo: [[None; _]; _] };
    search.dfs(0, 0)
}

struct Memoised<'a> {
    board: &'a Board,
    k: usize,
    /// The columns that hold a rook, one bit each, so that the set can index the memo.
    used: LineSet,
    memo: [[Option<u32>; 1 << MAX_SIDE]; MAX_SIDE],
}

impl Memoised<'_> {
    // Most calls end in one of these three tests, and inlining spares them the cost of a call.
    #[inline(always)]
    fn dfs(&mut self, row: usize, placed: usize) -> u32 {
        if placed == self.k {
            return 1;
        }
        if self.board.rows() - row < self.k - placed {
            return 0; // Fewer rows are left than rooks.
        }
        let key = self.used.bits() as usize;
        if let Some(ways) = self.memo[row][key] {
            return ways;
        }
        let ways = self.try_row(row, placed);
        self.memo[row][key] = Some(ways);
        ways
    }

    /// The same loop as in the plain search.
    fn try_row(&mut self, row: usize, placed: usize) -> u32 {
        let mut ways = 0;
        for column in self.board.tiles_in_row(row) - self.used {
            self.used.insert(column);
            ways += self.dfs(row + 1, placed + 1);
            self.used.remove(column);
        }
        ways += self.dfs(row + 1, placed);
        ways
    }
}
