//! Choosing between the depth-first search and the shortcuts, before any long work is done.

use std::ops::RangeInclusive;

use num_bigint::BigUint;

use super::plan::{Engine, Method, Plan};
use super::planner;
use crate::board::Board;
use crate::dfs;
use crate::job::Pace;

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
    /// Every k up to this one can be counted on the same board, and the next cannot.
    pub fn reachable_k(&self) -> usize {
        self.reachable
    }
}

/// A count that is known to be within reach, and has not started.
pub struct Planned(Route);

enum Route {
    /// One k, on a board within the judge's limits.
    Dfs {
        board: Board,
        k: usize,
    },
    Shortcuts {
        plan: Plan,
        ks: RangeInclusive<usize>,
    },
}

impl Planned {
    pub async fn new(
        board: &Board,
        ks: RangeInclusive<usize>,
        pace: &Pace,
    ) -> Result<Self, TooHard> {
        if ks.start() == ks.end() && board.longer_side() <= dfs::MAX_SIDE {
            return Ok(Self(Route::Dfs { board: board.clone(), k: *ks.start() }));
        }
        match planner::plan(board, ks.clone(), pace).await {
            Some(plan) => Ok(Self(Route::Shortcuts { plan, ks })),
            None => Err(TooHard { reachable: largest_reachable_k(board, *ks.end(), pace).await }),
        }
    }

    /// The effort to wait for, with `helpers` sharing what can be shared.
    pub fn wait(&self, helpers: usize) -> f64 {
        match &self.0 {
            Route::Dfs { board, .. } => dfs_effort(board) as f64,
            Route::Shortcuts { plan, .. } => plan.wait(helpers),
        }
    }

    pub fn method(&self) -> Method {
        match &self.0 {
            Route::Dfs { .. } => Method::by(Engine::Dfs),
            Route::Shortcuts { plan, .. } => plan.method(),
        }
    }

    /// The count for each k that was asked for, in order.
    pub async fn run(&self, pace: &Pace) -> Vec<BigUint> {
        match &self.0 {
            Route::Dfs { board, k } => {
                // It ends within microseconds, so it needs no pause inside and shows no progress.
                let ways = dfs::count_memoised(board, *k);
                pace.spend(dfs_effort(board)).await;
                vec![ways.into()]
            }
            Route::Shortcuts { plan, ks } => plan.counts(ks.clone(), pace).await,
        }
    }
}

/// The memo has an entry for each row and set of columns, and the search fills some of them.
fn dfs_effort(board: &Board) -> usize {
    3 * board.rows() * (1 << board.columns())
}

/// The largest k, up to `most`, such that it and every smaller k can be counted.
async fn largest_reachable_k(board: &Board, most: usize, pace: &Pace) -> usize {
    for k in 1..=most {
        if planner::plan(board, k..=k, pace).await.is_none() {
            return k - 1;
        }
    }
    most
}
