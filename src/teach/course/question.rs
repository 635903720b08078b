//! The questions that are answered with a number or a choice, and the position that each is about.

use std::rc::Rc;

use super::table::Table;
use super::{Race, heaps_board};
use crate::board::{Board, Square};
use crate::dfs::count_plain;
use crate::teach::examples::{drawn, full};
use crate::teach::guess::Walk;
use crate::teach::marks::{CellMark, Marks, RowMark};
use crate::teach::puzzle::Picture;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumIter)]
pub enum Question {
    /// How many ways can the top row look?
    TopRow,
    /// What do the smaller boards come to?
    AddUp,
    // The base cases.
    NoRooks,
    NoRows,
    Neither,
    // Which call comes next?
    CallToPlace,
    CallToSkip,
    /// At which row are too few left?
    Hopeless,
    /// What is the missing number of the memo's table?
    Cell,
    /// What does a mask become?
    Mask,
    /// What stays the same along a diagonal?
    Diagonal,
    /// Which row has no open tile?
    RunOut,
    /// What does a random walk guess?
    Guess,
}

const CALLS: [&str; 4] = ["dfs(2, 1)", "dfs(2, 2)", "dfs(3, 1)", "dfs(3, 2)"];
const SUMS: [&str; 3] = ["row + col", "col - row", "row * col"];
/// The free tiles that the walk in [`Question::Guess`] meets in each row.
const WALK: [u64; 3] = [4, 2, 1];

fn at(row: usize, column: usize) -> Square {
    Square { row, column }
}

impl Question {
    /// Pieces of code to choose from. Without any, the answer is typed.
    pub fn choices(self) -> &'static [&'static str] {
        match self {
            Self::CallToPlace | Self::CallToSkip => &CALLS,
            Self::Diagonal => &SUMS,
            _ => &[],
        }
    }

    /// The board, its k, the pieces that stand on it, and the row that the search has come to.
    fn position(self) -> (Board, usize, Vec<Square>, Option<usize>) {
        match self {
            Self::TopRow => (heaps_board(), 2, vec![], Some(0)),
            Self::AddUp => (drawn(&["#.#", "###", ".##"]), 2, vec![], Some(0)),
            Self::NoRooks => (heaps_board(), 2, vec![at(0, 0), at(1, 1)], Some(2)),
            Self::NoRows => (heaps_board(), 2, vec![at(0, 0)], Some(3)),
            Self::Neither => (heaps_board(), 2, vec![at(0, 0), at(2, 2)], Some(3)),
            Self::CallToPlace | Self::CallToSkip => {
                (drawn(&[".##.", "#..#", "##.#", "#.##"]), 3, vec![at(0, 1)], Some(2))
            }
            Self::Hopeless => (full(6), 4, vec![at(0, 1)], Some(1)),
            Self::Cell => (Table::board(), Table::K, vec![], None),
            Self::Mask => (full(3), 3, vec![at(0, 0)], Some(1)),
            Self::Diagonal => (full(5), 5, vec![at(1, 2)], None),
            Self::RunOut => (Race::LookAhead.board(), 6, vec![at(0, 1), at(1, 4)], Some(2)),
            Self::Guess => (full(4), 4, vec![at(0, 0), at(1, 3), at(2, 1)], None),
        }
    }

    pub fn picture(self) -> Picture {
        let (board, _, rooks, row) = self.position();
        let mut marks = Marks::default();
        if let Some(row) = row {
            marks.mark_skipped_rows(row, &rooks);
            marks.rows.push((row, RowMark::Current));
        }
        match self {
            Self::CallToPlace => marks.cells.push((at(2, 3), CellMark::Choice)),
            Self::Diagonal => {
                marks.mark_cells(&[at(0, 1), at(1, 2), at(2, 3), at(3, 4)], CellMark::Choice);
            }
            _ => {}
        }
        Picture { board: Rc::new(board), rooks, marks }
    }

    /// What is left for each thing that the top row can do.
    pub fn smaller_boards(self) -> Vec<Smaller> {
        let (board, k, ..) = self.position();
        smaller_boards(&board, k)
    }

    /// A number, or the index of a choice.
    pub fn answer(self) -> u64 {
        let (board, k, rooks, row) = self.position();
        let row = row.unwrap_or(0);
        let left = k - rooks.len();
        let is_open = |tile: Square| {
            board.is_tile(tile)
                && tile.row >= row
                && rooks.iter().all(|rook| rook.column != tile.column)
        };
        let index_of_call = |placed: usize| {
            CALLS.iter().position(|call| *call == format!("dfs({}, {placed})", row + 1))
        };
        let index = match self {
            Self::AddUp | Self::NoRooks | Self::NoRows | Self::Neither => {
                return count_plain(&board.redrawn(is_open), left);
            }
            Self::Cell => return Table::new().missing().ways,
            Self::Guess => return Walk { choices: WALK.to_vec(), ..Walk::default() }.guess(),
            Self::Mask => return (1 << rooks[0].column) | (1 << 2),
            Self::TopRow => Some(self.smaller_boards().len()),
            Self::CallToPlace => index_of_call(rooks.len() + 1),
            Self::CallToSkip => index_of_call(rooks.len()),
            Self::Hopeless => (row..board.rows()).find(|row| board.rows() - row < left),
            Self::Diagonal => SUMS.iter().position(|&sum| sum == "col - row"),
            Self::RunOut => (row..board.rows()).find(|&row| self.open_tile_in(row).is_none()),
        };
        index.expect("every question has an answer") as u64
    }

    /// The column of a tile in `row` that the picture's rooks leave open.
    pub fn open_tile_in(self, row: usize) -> Option<usize> {
        let (board, _, rooks, _) = self.position();
        let mut tiles = board.tiles().filter(|tile| tile.row == row).map(|tile| tile.column);
        tiles.find(|&column| rooks.iter().all(|rook| rook.column != column))
    }
}

/// The question that is left once the top row is decided.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Smaller {
    /// The top row's rook, unless it stays empty.
    pub rook: Option<Square>,
    /// Without the top row, or the rook's column.
    pub board: Board,
    pub k: usize,
}

/// One for each tile of the top row, and then one for leaving it empty.
pub fn smaller_boards(board: &Board, k: usize) -> Vec<Smaller> {
    let rooks = board.tiles_in_row(0).iter().map(|column| Some(at(0, column)));
    let smaller = |rook: Option<Square>| {
        let taken = rook.map(|rook| rook.column);
        let columns: Vec<usize> = (0..board.columns()).filter(|&one| Some(one) != taken).collect();
        let is_tile = |cell: Square| board.is_tile(at(cell.row + 1, columns[cell.column]));
        let board = Board::clamped(board.rows() - 1, columns.len(), is_tile);
        Smaller { rook, board, k: k - usize::from(rook.is_some()) }
    };
    rooks.chain([None]).map(smaller).collect()
}
