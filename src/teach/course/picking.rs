//! The tasks that are answered by picking tiles.

use super::question::{Smaller, smaller_boards};
use crate::board::{Board, LineSet, Piece, Square};
use crate::teach::examples::{drawn, full};
use crate::teach::search::Constraint;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumIter)]
pub enum Pick {
    /// Every tile that a rook leaves open.
    LeftOpen,
    /// The same for a queen.
    OpenToQueens,
    /// Two other rooks in the same rows, which leave the same tiles open.
    SameProblem,
}

/// What is wrong with the tiles that were picked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Miss {
    Attacked {
        tile: Square,
        by: Square,
    },
    /// An open tile in this row was left out.
    LeftOut(usize),
    /// It takes one rook in each of the rows.
    OtherRows,
    /// It is the very pair that was given.
    NoChange,
    /// This column is taken, which the given pair leaves free.
    OtherColumn(usize),
}

impl Pick {
    pub fn piece(self) -> Piece {
        if self == Self::OpenToQueens { Piece::Queen } else { Piece::Rook }
    }

    pub fn board(self) -> Board {
        match self {
            Self::LeftOpen => drawn(&["#.##", "##.#", ".###", "#.#."]),
            Self::OpenToQueens | Self::SameProblem => full(4),
        }
    }

    /// The pieces that are there to begin with.
    pub fn given(self) -> Vec<Square> {
        let columns: &[usize] = match self {
            Self::LeftOpen => &[2],
            Self::OpenToQueens => &[1],
            Self::SameProblem => &[0, 2],
        };
        columns.iter().enumerate().map(|(row, &column)| Square { row, column }).collect()
    }

    /// What the rook of [`Pick::LeftOpen`] leaves, of three rooks.
    pub fn smaller_board(self) -> Option<Smaller> {
        let rook = self.given().first().copied().filter(|_| self == Self::LeftOpen)?;
        smaller_boards(&self.board(), 3).into_iter().find(|smaller| smaller.rook == Some(rook))
    }

    pub fn check(self, picked: &[Square]) -> Result<(), Miss> {
        let given = self.given();
        if self == Self::SameProblem {
            return check_pair(&given, picked);
        }
        let constraint = Constraint::new(self.piece(), None);
        let attacker = |tile| given.iter().copied().find(|&piece| constraint.joins(piece, tile));
        if let Some(miss) =
            picked.iter().find_map(|&tile| Some(Miss::Attacked { tile, by: attacker(tile)? }))
        {
            return Err(miss);
        }
        let board = self.board();
        let left_out =
            board.tiles().find(|tile| attacker(*tile).is_none() && !picked.contains(tile));
        left_out.map_or(Ok(()), |tile| Err(Miss::LeftOut(tile.row)))
    }
}

fn check_pair(given: &[Square], picked: &[Square]) -> Result<(), Miss> {
    let mut picked = picked.to_vec();
    picked.sort_unstable();
    if !picked.iter().map(|rook| rook.row).eq(given.iter().map(|rook| rook.row)) {
        return Err(Miss::OtherRows);
    }
    if picked[0].column == picked[1].column {
        return Err(Miss::Attacked { tile: picked[1], by: picked[0] });
    }
    if picked == given {
        return Err(Miss::NoChange);
    }
    let columns: LineSet = given.iter().map(|rook| rook.column).collect();
    let other = picked.iter().find(|rook| !columns.contains(rook.column));
    other.map_or(Ok(()), |rook| Err(Miss::OtherColumn(rook.column)))
}
