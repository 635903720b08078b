//! Exact counts: one method a file, and a planner that picks among them.

mod complement;
mod dense;
mod flat;
mod heat;
mod limbs;
pub(crate) mod matching;
mod plain;
mod plan;
mod planner;
mod split;
mod sweep;
#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;

use num_bigint::BigUint;

pub use self::dense::{Sums, Task};
pub use self::heat::heat;
pub use self::plain::count_plain;
use self::plan::Plan;
pub use self::plan::{Engine, Method};
use crate::Board;
use crate::job::{self, Pace};

/// A k is only suggested in place of a hard one if it takes no more than a few seconds.
const MAX_SUGGESTED_EFFORT: f64 = 3e9;

/// A count that is out of reach. It is found out before any long work is done.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "worker", derive(serde::Serialize, serde::Deserialize))]
#[error(
    "this board is too hard to count exactly: no shortcut fits it, and it is more than 32 on \
     its shorter side; k up to {reachable} would work, and so would a smaller or simpler board"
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
/// No rooks can be placed in one way, and more rooks than fit in none. A board with structure
/// takes milliseconds. One without takes time that doubles with its shorter side, about a second at
/// 27, and is counted on all cores.
///
/// # Errors
/// If no shortcut fits the board, and it is more than 32 on its shorter side.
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
/// If no shortcut fits the board, and it is more than 32 on its shorter side.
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
    Ok(Planned::new(board, ks, pace).await?.run(pace).await)
}

/// A count that is known to be within reach, and has not started.
pub struct Planned {
    plan: Plan,
    ks: RangeInclusive<usize>,
}

impl Planned {
    pub async fn new(
        board: &Board,
        ks: RangeInclusive<usize>,
        pace: &Pace,
    ) -> Result<Self, TooHard> {
        if let Some(plan) = planner::plan(board, ks.clone(), pace).await {
            return Ok(Self { plan, ks });
        }
        let mut reachable = 0;
        let is_quick = |plan: Plan| plan.cost <= MAX_SUGGESTED_EFFORT;
        while reachable < *ks.end()
            && planner::plan(board, 0..=reachable + 1, pace).await.is_some_and(is_quick)
        {
            reachable += 1;
        }
        Err(TooHard { reachable })
    }

    /// The effort to wait for, with `helpers` sharing what can be shared.
    pub fn wait(&self, helpers: usize) -> f64 {
        self.plan.wait(helpers)
    }

    pub fn method(&self) -> Method {
        self.plan.method()
    }

    /// The count for each k that was asked for, in order.
    pub async fn run(&self, pace: &Pace) -> Vec<BigUint> {
        pace.expect(self.plan.cost);
        let mut counts = self.plan.run(pace).await;
        self.ks.clone().map(|k| counts.get_mut(k).map(std::mem::take).unwrap_or_default()).collect()
    }
}

/// The ways to choose `k` things from `n`, for `n` up to 64.
fn binomial(n: usize, k: usize) -> u64 {
    (0..k).fold(1, |ways, i| ways * n.saturating_sub(i) as u128 / (i as u128 + 1)) as u64
}
