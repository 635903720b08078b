//! Boards that are worth a look.

use crate::board::{Board, Square};

/// An entry of the Examples menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumIter)]
pub enum Example {
    Starter,
    Tiny,
    FirstSample,
    SecondSample,
    Diagnostic,
    Chessboard,
    Staircase,
    Derangements,
    Menage,
    Bishops,
    Dominoes,
    Disc,
    Largest,
}

impl Example {
    /// The cases of the judge's sample input.
    pub const SAMPLE: [Self; 2] = [Self::FirstSample, Self::SecondSample];

    /// The board, and the k that makes its point.
    pub fn setup(self) -> (Board, usize) {
        match self {
            Self::Starter => (drawn(&[".###.", "##.##", "#.#.#", "####.", "..###"]), 3),
            Self::Tiny => (drawn(&["#..", ".##", "..#"]), 2),
            Self::FirstSample => (drawn(&["#.", ".#"]), 1),
            Self::SecondSample => (by_rule(4, |row, column| row + column == 3), 4),
            Self::Diagnostic => (drawn(&[".#.##", "....#", "####.", "..##.", "..#.#"]), 2),
            Self::Chessboard => (full(8), 8),
            Self::Staircase => (by_rule(6, |row, column| column <= row), 3),
            Self::Derangements => (by_rule(6, |row, column| column != row), 6),
            Self::Menage => (by_rule(7, |row, column| column != row && column != (row + 1) % 7), 7),
            Self::Bishops => (by_rule(15, diagonals_cross), 8),
            Self::Dominoes => (by_rule(18, are_neighbours), 18),
            Self::Disc => {
                (by_rule(24, |row, column| from_centre(row) + from_centre(column) <= 24 * 24), 12)
            }
            Self::Largest => (full(64), 64),
        }
    }
}

/// A square board with no holes.
pub fn full(side: usize) -> Board {
    Board::clamped(side, side, |_| true)
}

/// A board from rows of `#` and `.` that are known to be sound.
pub fn drawn(rows: &[&str]) -> Board {
    Board::clamped(rows.len(), rows[0].len(), |square| {
        rows[square.row].as_bytes()[square.column] == b'#'
    })
}

/// A square board with a tile wherever `is_tile` accepts the row and column.
fn by_rule(side: usize, is_tile: fn(usize, usize) -> bool) -> Board {
    Board::clamped(side, side, |Square { row, column }| is_tile(row, column))
}

/// Whether a rising and a falling diagonal of the 8 × 8 chessboard share a square.
fn diagonals_cross(rising: usize, falling: usize) -> bool {
    (rising + falling) % 2 == 1 && rising.abs_diff(7) + falling.abs_diff(7) <= 7
}

/// Whether the given black and white squares of a 6 × 6 floor share an edge.
fn are_neighbours(black: usize, white: usize) -> bool {
    let black = on_floor(black, 0);
    let white = on_floor(white, 1);
    black.row.abs_diff(white.row) + black.column.abs_diff(white.column) == 1
}

/// Where a square of `colour`, 0 or 1, lies on that floor. Each row has three of each colour.
fn on_floor(index: usize, colour: usize) -> Square {
    let row = index / 3;
    Square { row, column: index % 3 * 2 + (row + colour) % 2 }
}

/// The squared distance, in half cells, from the middle of a line of 24.
fn from_centre(index: usize) -> usize {
    (2 * index).abs_diff(23).pow(2)
}
