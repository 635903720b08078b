//! Queens, by the search of `dfs.rs` tuned for speed. None of the shortcuts for rooks carries over.
//!
//! The attacks are bit masks, the last queen's tiles are counted and not visited, a call gives up
//! when too few rows are left, and a board that is its own mirror image is searched by half.

mod size;
mod task;
mod tree;

use std::ops::RangeInclusive;

pub use self::task::QueenTask;
use self::tree::Tree;
use crate::board::Board;
use crate::job::Pace;

const EFFORT_PER_STEP: usize = 12;
/// About half an hour on one core. Eighteen queens on the full board are within it.
const MAX_COST: f64 = 2e12;
/// With several pieces each, no helper waits long for the others at the end.
const PIECES_PER_HELPER: usize = 8;

/// The effort of the [`tasks`], or `None` if that is out of reach.
pub async fn cost(board: &Board, ks: &RangeInclusive<usize>, pace: &Pace) -> Option<f64> {
    let tree = Tree::new(board, ks);
    let cost = size::steps(&tree) * EFFORT_PER_STEP as f64;
    pace.spend(size::WALKS * tree.most * board.shorter_side() * 10).await;
    (cost <= MAX_COST).then_some(cost)
}

/// The search in as many pieces as suit so many `helpers`.
pub fn tasks(
    board: &Board,
    ks: RangeInclusive<usize>,
    cost: f64,
    helpers: usize,
) -> Vec<QueenTask> {
    let pieces = if helpers > 1 { helpers * PIECES_PER_HELPER } else { 1 };
    let whole =
        QueenTask { board: board.clone(), ks, whole_cost: cost as u64 + 1, piece: 0, pieces };
    (0..pieces).map(|piece| QueenTask { piece, ..whole.clone() }).collect()
}
