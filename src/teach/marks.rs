//! What a search or a puzzle points out on the board.

use crate::board::{Board, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CellMark {
    /// Something has just been put here, or should be.
    Placed,
    /// A rook has just come off.
    Lifted,
    /// A rook cannot go here.
    Blocked,
    /// The rook that is in the way.
    Holder,
    /// An open tile of the line that has just been chosen.
    Choice,
    /// A tile of a line that has no open one left.
    RanOut,
    /// A rook of a finished placement.
    Found,
    /// Where a rook of a new placement stood, before the board was cleared.
    JustFound,
    /// The same, for a placement that had been found already.
    FoundAgain,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RowMark {
    Current,
    Skipped,
    BeingSkipped,
}

/// Where a cell or a row has several marks, the first is shown.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Marks {
    pub shows_attacks: bool,
    /// The tiles that are not attacked, where the pieces alone do not tell.
    pub open: Option<Board>,
    pub cells: Vec<(Square, CellMark)>,
    pub rows: Vec<(usize, RowMark)>,
}

impl Marks {
    pub fn mark_cells(&mut self, squares: &[Square], mark: CellMark) {
        for &square in squares {
            self.cells.push((square, mark));
        }
    }

    /// Marks the rows above `row` that hold none of the `rooks`.
    pub fn mark_skipped_rows(&mut self, row: usize, rooks: &[Square]) {
        for above in 0..row {
            if rooks.iter().all(|rook| rook.row != above) {
                self.rows.push((above, RowMark::Skipped));
            }
        }
    }

    pub fn of_cell(&self, square: Square) -> Option<CellMark> {
        self.cells.iter().find(|(marked, _)| *marked == square).map(|&(_, mark)| mark)
    }

    pub fn of_row(&self, row: usize) -> Option<RowMark> {
        self.rows.iter().find(|(marked, _)| *marked == row).map(|&(_, mark)| mark)
    }
}
