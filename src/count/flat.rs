//! The search, memoised in a flat table with one entry for each set of used columns.
//!
//! What lies below a call depends only on its row and its used columns. So the search can go one
//! row at a time, keeping just the number of ways to reach each set.

use num_bigint::BigUint;

use crate::board::{Board, LineSet};
use crate::job::Pace;

/// Two tables of this many columns take 16 MiB. Past it the dense method is faster.
const MAX_COLUMNS: usize = 20;
/// Entries handled between pauses.
const CHUNK: usize = 1 << 14;

/// The effort of [`count`], or `None` if the table is too large or an entry might overflow.
pub fn cost(board: &Board) -> Option<f64> {
    if board.columns() > MAX_COLUMNS || !entries_fit(board) {
        return None;
    }
    let passes: usize = board.tiles_by_row().iter().map(|tiles| 2 + tiles.len()).sum();
    Some(passes as f64 * f64::from(1 << board.columns()) / 4.0)
}

/// Whether the ways to use any one set of columns fit 64 bits. Either of two bounds can show it:
/// each column picks one of its tiles, and all the columns pick different rows.
fn entries_fit(board: &Board) -> bool {
    let mut tile_choices = (0..board.columns()).map(|column| {
        let tiles = board.tiles_by_row().iter().filter(|tiles| tiles.contains(column));
        tiles.count().max(1) as u64
    });
    let mut row_choices = (1..=board.rows() as u64).rev().take(board.columns());
    tile_choices.try_fold(1, u64::checked_mul).is_some()
        || row_choices.try_fold(1, u64::checked_mul).is_some()
}

/// The counts for k = 0 to the number of columns. [`cost`] must have accepted the board.
pub async fn count(board: &Board, pace: &Pace) -> Vec<BigUint> {
    let size = 1 << board.columns();
    let chunk = CHUNK.min(size);
    let mut ways = vec![0_u64; size];
    let mut next = vec![0_u64; size];
    ways[0] = 1;
    for &tiles in board.tiles_by_row() {
        for start in (0..size).step_by(chunk) {
            extend(&ways, &mut next[start..start + chunk], start, tiles);
            pace.spend((2 + tiles.len()) * chunk / 4).await;
        }
        std::mem::swap(&mut ways, &mut next);
    }

    let mut totals = vec![0_u128; board.columns() + 1];
    for start in (0..size).step_by(chunk) {
        for (used, &ways) in (start..).zip(&ways[start..start + chunk]) {
            totals[used.count_ones() as usize] += u128::from(ways);
        }
        pace.spend(chunk).await;
    }
    totals.into_iter().map(BigUint::from).collect()
}

/// Fills in `next`, the part of the next row's table that begins at the set `start`.
fn extend(ways: &[u64], next: &mut [u64], start: usize, tiles: LineSet) {
    let here = &ways[start..start + next.len()];
    // Skipping the row leaves each set as it is.
    next.copy_from_slice(here);
    // A rook adds its column. The sets that lack a column, and those that have it, come in runs.
    for run in tiles.iter().map(|column| 1 << column) {
        match run {
            _ if run >= next.len() && start & run == 0 => {}
            _ if run >= next.len() => add(next, &ways[start - run..]),
            // Spelling out the short runs lets the compiler unroll them.
            1 => add_runs(next, here, 1),
            2 => add_runs(next, here, 2),
            4 => add_runs(next, here, 4),
            8 => add_runs(next, here, 8),
            _ => add_runs(next, here, run),
        }
    }
}

#[inline(always)]
fn add_runs(to: &mut [u64], from: &[u64], run: usize) {
    for (to, from) in to.chunks_exact_mut(2 * run).zip(from.chunks_exact(2 * run)) {
        add(&mut to[run..], from);
    }
}

#[inline(always)]
fn add(to: &mut [u64], from: &[u64]) {
    for (to, from) in to.iter_mut().zip(from) {
        *to += from;
    }
}
