//! How many of the placements use each tile.

use num_bigint::BigUint;

use super::{Planned, count_one};
use crate::job::Pace;
use crate::{Board, Square};

/// About ten seconds, which every board up to 16 × 16 is well within.
const MAX_EFFORT: f64 = 1e10;

/// For each cell in reading order, the placements of `k` rooks with one on it. `None` if that would
/// take too long.
pub async fn heat(board: &Board, k: usize, pace: &Pace) -> Option<Vec<BigUint>> {
    let (rows, columns) = (board.rows(), board.columns());
    let mut uses = vec![BigUint::ZERO; rows * columns];
    let Some(others) = k.checked_sub(1) else { return Some(uses) };
    // Rows that are alike have the same answers, and so do columns.
    let first_alike = |masks: &[u64], index: usize| {
        masks.iter().position(|&mask| mask == masks[index]).unwrap_or(index)
    };
    let turned = board.transposed();
    let model = |tile: Square| Square {
        row: first_alike(board.masks(), tile.row),
        column: first_alike(turned.masks(), tile.column),
    };

    let distinct = board.tiles().filter(|&tile| model(tile) == tile).count();
    let each = Planned::new(board, others..=others, pace).await.ok()?.wait(1)
        + (rows * columns * 400) as f64;
    if distinct as f64 * each > MAX_EFFORT {
        return None;
    }
    for tile in board.tiles() {
        let model = model(tile);
        uses[tile.row * columns + tile.column] = if model == tile {
            let rest = board
                .redrawn(|at| at.row != tile.row && at.column != tile.column && board.is_tile(at));
            pace.spend(rows * columns * 5).await;
            count_one(&rest, others, pace).await.ok()?
        } else {
            uses[model.row * columns + model.column].clone()
        };
    }
    Some(uses)
}
