//! What a program sees when it does not clear up between cases.

use super::question::Question;
use crate::board::{Board, LineSet};
use crate::job::Pace;
use crate::teach::search::{Bug, MAX_SIDE, Position, Search};

/// A case as some program sees it.
pub struct SeenCase {
    /// Its place in the input.
    pub index: usize,
    pub board: Board,
    pub k: usize,
}

/// How far past its own board a program reads.
#[derive(Clone, Copy, strum::EnumIter)]
pub enum Overrun {
    OneRow,
    AllRows,
    AllColumns,
    RowsAndColumns,
}

/// The `chosen` cases as seen by a program that keeps one array for all the boards.
pub fn with_old_tiles(questions: &[Question], chosen: &[usize], overrun: Overrun) -> Vec<SeenCase> {
    let mut array = [LineSet::EMPTY; MAX_SIDE];
    let mut cases = Vec::new();
    for (index, (board, k)) in questions.iter().enumerate() {
        let overwritten = LineSet::before(board.columns());
        for (row, &tiles) in array.iter_mut().zip(board.tiles_by_row()) {
            *row = (*row - overwritten) | tiles;
        }
        if chosen.contains(&index) {
            let rows = match overrun {
                Overrun::AllColumns => board.rows(),
                Overrun::OneRow => MAX_SIDE.min(board.rows() + 1),
                Overrun::AllRows | Overrun::RowsAndColumns => MAX_SIDE,
            };
            let columns = match overrun {
                Overrun::OneRow | Overrun::AllRows => board.columns(),
                Overrun::AllColumns | Overrun::RowsAndColumns => MAX_SIDE,
            };
            let board = Board::from_rows(array[..rows].to_vec(), columns);
            cases.push(SeenCase { index, board, k: *k });
        }
    }
    cases
}

/// The `chosen` cases as seen by a program that never unmarks a column, even between cases.
pub async fn with_old_marks(
    questions: &[Question],
    chosen: &[usize],
    pace: &Pace,
) -> Vec<SeenCase> {
    let mut marked = LineSet::EMPTY;
    let mut cases = Vec::new();
    for (index, (board, k)) in questions.iter().enumerate() {
        let board = board.redrawn(|at| board.is_tile(at) && !marked.contains(at.column));
        if let Some(search) = Search::prepare(&board, *k, Bug::NoUnmark.program(), pace).await {
            marked = marked | search.at(&Position::End).used;
        }
        if chosen.contains(&index) {
            cases.push(SeenCase { index, board, k: *k });
        }
    }
    cases
}
