//! Choosing between the depth-first search and the shortcuts, before any long work is done.

use std::ops::RangeInclusive;

use num_bigint::BigUint;

use super::plan::{Engine, Method, Plan, Step};
use super::{planner, queens};
use crate::board::{Board, Piece};
use crate::dfs;
use crate::job::Pace;

/// A count that is out of reach. It is found out before any long work is done.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "worker", derive(serde::Serialize, serde::Deserialize))]
#[error(
    "this board is too hard to count exactly: {}; k up to {reachable} would work, and so would a \
     smaller or simpler board",
    self.reason()
)]
pub struct TooHard {
    piece: Piece,
    reachable: usize,
}

impl TooHard {
    /// Every k up to this one can be counted on the same board, and the next cannot.
    pub fn reachable_k(&self) -> usize {
        self.reachable
    }

    fn reason(&self) -> &'static str {
        match self.piece {
            Piece::Rook => "no shortcut fits it, and it is more than 32 on its shorter side",
            Piece::Queen => "queens have no shortcut, and the search would take too long",
        }
    }
}

/// A count that is known to be within reach, and has not started.
pub struct Planned(Route);

enum Route {
    /// One k, on a board within the judge's limits.
    Dfs {
        board: Board,
        piece: Piece,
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
        piece: Piece,
        ks: RangeInclusive<usize>,
        pace: &Pace,
    ) -> Result<Self, TooHard> {
        if ks.start() == ks.end() && board.longer_side() <= dfs::MAX_SIDE {
            return Ok(Self(Route::Dfs { board: board.clone(), piece, k: *ks.start() }));
        }
        match plan(board, piece, ks.clone(), pace).await {
            Some(plan) => Ok(Self(Route::Shortcuts { plan, ks })),
            None => Err(TooHard {
                piece,
                reachable: largest_reachable_k(board, piece, *ks.end(), pace).await,
            }),
        }
    }

    /// The effort to wait for, with `helpers` sharing what can be shared.
    pub fn wait(&self, helpers: usize) -> f64 {
        match &self.0 {
            Route::Dfs { board, piece, .. } => dfs_effort(board, *piece) as f64,
            Route::Shortcuts { plan, .. } => plan.wait(helpers),
        }
    }

    pub fn method(&self) -> Method {
        match &self.0 {
            Route::Dfs { piece: Piece::Rook, .. } => Method::by(Engine::Dfs),
            Route::Dfs { piece: Piece::Queen, .. } => Method::by(Engine::PlainDfs),
            Route::Shortcuts { plan, .. } => plan.method(),
        }
    }

    /// The count for each k that was asked for, in order.
    pub async fn run(&self, pace: &Pace) -> Vec<BigUint> {
        match &self.0 {
            Route::Dfs { board, piece, k } => {
                // It ends within milliseconds, so it needs no pause inside and shows no progress.
                let ways = match piece {
                    Piece::Rook => dfs::count_memoised(board, *k).into(),
                    Piece::Queen => dfs::count_with(dfs::Queens::default(), board, *k),
                };
                pace.spend(dfs_effort(board, *piece)).await;
                vec![ways.into()]
            }
            Route::Shortcuts { plan, ks } => plan.counts(ks.clone(), pace).await,
        }
    }
}

fn dfs_effort(board: &Board, piece: Piece) -> usize {
    match piece {
        // The memo has an entry for each row and set of columns, and the search fills some of them.
        Piece::Rook => 3 * board.rows() * (1 << board.columns()),
        Piece::Queen => 16 << (board.rows() + board.columns()),
    }
}

async fn plan(board: &Board, piece: Piece, ks: RangeInclusive<usize>, pace: &Pace) -> Option<Plan> {
    match piece {
        Piece::Rook => planner::plan(board, ks, pace).await,
        Piece::Queen => {
            let forecast = queens::forecast(board, &ks, pace).await?;
            let step = Step::Queens { board: board.clone(), least: *ks.start(), forecast };
            Some(Plan { step, most: *ks.end(), cost: forecast.cost })
        }
    }
}

/// The largest k, up to `most`, such that it and every smaller k can be counted.
async fn largest_reachable_k(board: &Board, piece: Piece, most: usize, pace: &Pace) -> usize {
    for k in 1..=most {
        if plan(board, piece, k..=k, pace).await.is_none() {
            return k - 1;
        }
    }
    most
}
