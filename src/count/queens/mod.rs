//! Queens, by one of two searches that are tuned for speed. No shortcut for rooks carries over.
//!
//! One is that of `dfs.rs`, row by row. The attacks are bit masks, the last queen's tiles are counted
//! and not visited, a call gives up when too few rows are left, and a board that is its own mirror
//! image is searched by half. The other is `fewest`, which makes fewer calls at a higher price.

mod call;
mod fewest;
mod size;
mod task;
#[cfg(test)]
mod tests;
mod tree;

use std::ops::RangeInclusive;

pub use self::fewest::{FewestFirst, Halt};
pub use self::task::QueenTask;
use self::tree::Tree;
use crate::board::Board;
use crate::job::Pace;

const EFFORT_PER_STEP: usize = 12;
/// About half an hour on one core. Eighteen queens on the full board are within it.
const MAX_COST: f64 = 2e12;
/// With several pieces each, no helper waits long for the others at the end.
const PIECES_PER_HELPER: usize = 8;
/// Below this effort, weighing the other search would take about as long as the count.
const WORTH_WEIGHING: f64 = 3e6;

/// The cheaper search for one problem.
#[derive(Clone, Copy)]
pub struct Forecast {
    pub is_fewest_first: bool,
    pub cost: f64,
}

/// `None` if both are out of reach.
pub async fn forecast(board: &Board, ks: &RangeInclusive<usize>, pace: &Pace) -> Option<Forecast> {
    let tree = Tree::new(board, ks);
    let cost = size::steps(&tree) * EFFORT_PER_STEP as f64;
    pace.spend(size::WALKS * tree.most * board.shorter_side() * 10).await;
    // What fewest first rules out depends on k, so it counts for one k at a time.
    if ks.start() == ks.end()
        && cost > WORTH_WEIGHING
        && let Some(cost) = FewestFirst::cost(board, *ks.end(), cost.min(MAX_COST), pace).await
    {
        return Some(Forecast { is_fewest_first: true, cost });
    }
    (cost <= MAX_COST).then_some(Forecast { is_fewest_first: false, cost })
}

/// The search in as many pieces as suit so many `helpers`.
pub fn tasks(
    board: &Board,
    ks: RangeInclusive<usize>,
    Forecast { is_fewest_first, cost }: Forecast,
    helpers: usize,
) -> Vec<QueenTask> {
    let pieces = if helpers > 1 { helpers * PIECES_PER_HELPER } else { 1 };
    let whole_cost = cost as u64 + 1;
    let whole =
        QueenTask { board: board.clone(), ks, is_fewest_first, whole_cost, piece: 0, pieces };
    (0..pieces).map(|piece| QueenTask { piece, ..whole.clone() }).collect()
}
