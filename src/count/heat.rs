//! How many of the placements use each tile.

use num_bigint::BigUint;

use super::exact::count_one;
use super::planned::Planned;
use super::queens::{FewestFirst, Forecast};
use super::task::count_queens;
use super::{queens, small_heat};
use crate::board::{Board, Piece, Square};
use crate::job::Pace;

/// About ten seconds. For rooks, every board up to 16 × 16 is well within it.
const MAX_EFFORT: f64 = 1e10;

/// For each cell in reading order, the placements of `k` pieces with one on it. `None` if that would
/// take too long.
pub async fn heat(board: &Board, piece: Piece, k: usize, pace: &Pace) -> Option<Vec<BigUint>> {
    match piece {
        _ if k == 0 => Some(vec![BigUint::ZERO; board.rows() * board.columns()]),
        Piece::Rook => heat_of_rooks(board, k, pace).await,
        Piece::Queen => heat_of_queens(board, k, pace).await,
    }
}

async fn heat_of_queens(board: &Board, k: usize, pace: &Pace) -> Option<Vec<BigUint>> {
    let cell = |tile: Square| tile.row * board.columns() + tile.column;
    // Row by row, each placement is found once for each of its queens, and no mirror image is spared.
    let forecast = queens::forecast(board, &(k..=k), pace).await?;
    let effort = forecast.cost * 2.0 * k as f64;
    if FewestFirst::cost(board, k, effort.min(MAX_EFFORT), pace).await.is_some() {
        let mut uses = vec![0_u64; board.rows() * board.columns()];
        let tally = |search: &FewestFirst| search.queens().for_each(|queen| uses[cell(queen)] += 1);
        FewestFirst::new(board, k).for_each(tally, pace).await;
        return Some(uses.into_iter().map(BigUint::from).collect());
    }
    if effort > MAX_EFFORT {
        return None;
    }
    let mut uses = vec![BigUint::ZERO; board.rows() * board.columns()];
    for tile in board.tiles() {
        // A cost of 0 keeps each of these short counts from the helpers.
        let forecast = Forecast { cost: 0.0, ..forecast };
        let counts =
            count_queens(&Piece::Queen.leaves(board, tile), k - 1..=k - 1, forecast, pace).await;
        uses[cell(tile)] = counts.get(k - 1).cloned().unwrap_or_default();
        pace.spend(uses.len() * 20).await;
    }
    Some(uses)
}

async fn heat_of_rooks(board: &Board, k: usize, pace: &Pace) -> Option<Vec<BigUint>> {
    let columns = board.columns();
    let cells = board.rows() * columns;
    let mut uses = vec![BigUint::ZERO; cells];
    if board.longer_side() <= small_heat::MAX_SIDE {
        let uses = small_heat::small_heat(board, k);
        pace.spend((2 * cells) << columns).await;
        return Some(uses.into_iter().map(BigUint::from).collect());
    }
    // Rows that are alike have the same answers, and so do columns. So only the first is counted.
    let model_rows = first_alike(board);
    let model_columns = first_alike(&board.transposed());
    let models = board.tiles().filter(|tile| {
        model_rows[tile.row] == tile.row && model_columns[tile.column] == tile.column
    });

    let one_count = Planned::new(board, Piece::Rook, k - 1..=k - 1, pace).await.ok()?;
    let effort_per_model = one_count.wait(1) + (cells * 400) as f64;
    if models.count() as f64 * effort_per_model > MAX_EFFORT {
        return None;
    }
    for tile in board.tiles() {
        let model = Square { row: model_rows[tile.row], column: model_columns[tile.column] };
        uses[tile.row * columns + tile.column] = if model == tile {
            let rest = Piece::Rook.leaves(board, tile);
            pace.spend(cells * 5).await;
            count_one(&rest, Piece::Rook, k - 1, pace).await.ok()?
        } else {
            uses[model.row * columns + model.column].clone()
        };
    }
    Some(uses)
}

/// For each row, the first row that has the same tiles.
fn first_alike(board: &Board) -> Vec<usize> {
    let rows = board.tiles_by_row();
    (0..rows.len())
        .map(|row| rows.iter().position(|&tiles| tiles == rows[row]).unwrap_or(row))
        .collect()
}
