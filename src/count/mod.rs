//! Exact counts.

mod flat;
mod limbs;
mod plain;
mod sweep;

use std::ops::RangeInclusive;

use num_bigint::BigUint;

pub use self::plain::count_plain;
use self::sweep::Sweep;
use crate::job::{self, Pace};
use crate::{Board, bits, max_rooks};

/// The page may run two counts at once, and all must stay within 512 MiB.
const MAX_BYTES: f64 = (230 << 20) as f64;
/// About half a minute.
const MAX_EFFORT: f64 = 3e10;
/// Below this, looking for a cheaper method costs more than it saves.
const NOT_WORTH_PLANNING: f64 = 1e5;

/// A count that is out of reach. It is found out before any long work is done.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "worker", derive(serde::Serialize, serde::Deserialize))]
#[error(
    "this board is too large and irregular to count exactly within the limits on memory and time; \
     k up to {reachable} would work, and so would a smaller or more regular board"
)]
pub struct TooHard {
    reachable: usize,
}

impl TooHard {
    /// Every k up to this one can be counted on the same board.
    pub fn reachable_k(&self) -> usize {
        self.reachable
    }
}

/// The number of ways to place `k` rooks on tiles, no two in one row or column.
///
/// No rooks can be placed in one way, and more rooks than fit in none.
///
/// # Errors
/// If the board is large and has no structure to exploit.
///
/// ```
/// let chessboard = rookery::Board::from_fn(8, 8, |_| true)?;
/// assert_eq!(rookery::count(&chessboard, 8)?.to_string(), "40320");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn count(board: &Board, k: usize) -> Result<BigUint, TooHard> {
    job::finish(async |pace| count_one(board, k, pace).await)
}

/// The counts for k = 0, 1, … up to the board's shorter side: its rook polynomial.
///
/// # Errors
/// If the board is large and has no structure to exploit.
///
/// ```
/// let counts = rookery::count_all(&"##\n##".parse()?)?;
/// assert_eq!(counts, [1_u32, 4, 2].map(rookery::BigUint::from));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn count_all(board: &Board) -> Result<Vec<BigUint>, TooHard> {
    job::finish(async |pace| count_range(board, 0..=board.shorter_side(), pace).await)
}

/// [`count`], as work that can be paused.
pub async fn count_one(board: &Board, k: usize, pace: &Pace) -> Result<BigUint, TooHard> {
    Ok(count_range(board, k..=k, pace).await?.remove(0))
}

/// The count for each of `ks`, in order, as work that can be paused.
pub async fn count_range(
    board: &Board,
    ks: RangeInclusive<usize>,
    pace: &Pace,
) -> Result<Vec<BigUint>, TooHard> {
    let (least, most) = (*ks.start(), max_rooks(board).min(*ks.end()));
    let mut counts = if least > most {
        Vec::new()
    } else if most == 0 {
        vec![BigUint::from(1_u8)]
    } else {
        let board = trimmed(board);
        match Method::cheapest(&board, least..=most, pace).await {
            Some(Method::Flat) => flat::count(&board, pace).await.drain(least..=most).collect(),
            Some(Method::Sweep(sweep)) => sweep.count(pace).await,
            None => return Err(too_hard(&board, pace).await),
        }
    };
    counts.resize(ks.end() - least + 1, BigUint::ZERO);
    Ok(counts)
}

/// The board without its empty rows and columns, turned so that it is no wider than tall.
fn trimmed(board: &Board) -> Board {
    let without_empty_rows = |board: &Board| {
        let rows: Vec<u64> = board.masks().iter().copied().filter(|&row| row != 0).collect();
        Board::from_masks(&rows, board.columns())
    };
    let mut board = without_empty_rows(board);
    if bits::len(bits::union(board.masks())) < board.columns() {
        board = without_empty_rows(&board.transposed());
    }
    if board.columns() > board.rows() { board.transposed() } else { board }
}

enum Method {
    Flat,
    Sweep(Sweep),
}

impl Method {
    async fn cheapest(board: &Board, ks: RangeInclusive<usize>, pace: &Pace) -> Option<Self> {
        let mut best = flat::cost(board).map(|cost| (cost, Self::Flat));
        if best.as_ref().is_none_or(|(cost, _)| *cost > NOT_WORTH_PLANNING) {
            for board in [board, &board.transposed()] {
                let sweep = Sweep::new(board, ks.clone());
                let cost = sweep.cost();
                if sweep.bytes() <= MAX_BYTES
                    && cost < best.as_ref().map_or(MAX_EFFORT, |best| best.0)
                {
                    best = Some((cost, Self::Sweep(sweep)));
                }
                pace.spend(board.rows() * board.columns() * 50).await;
            }
        }
        best.map(|(_, method)| method)
    }
}

async fn too_hard(board: &Board, pace: &Pace) -> TooHard {
    let mut reachable = 0;
    while reachable < board.columns()
        && Method::cheapest(board, 0..=reachable + 1, pace).await.is_some()
    {
        reachable += 1;
    }
    TooHard { reachable }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::{boards, seeded};

    proptest! {
        #![proptest_config(seeded(300))]

        #[test]
        fn every_method_equals_the_plain_search(board in boards(7), a in 0..=8_usize, b in 1..=8_usize) {
            let plain = |ks: RangeInclusive<usize>| ks.map(|k| count_plain(&board, k).into()).collect::<Vec<BigUint>>();
            let flat = job::finish(async |pace| flat::count(&board, pace).await);
            prop_assert_eq!(flat, plain(0..=board.columns()));
            let ks = a.min(b)..=a.max(b);
            let sweep = job::finish(async |pace| Sweep::new(&board, ks.clone()).count(pace).await);
            prop_assert_eq!(sweep, plain(ks));
        }
    }
}
