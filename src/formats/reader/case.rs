//! What the reader finds.

use crate::board::Board;

/// One board from the input.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Case {
    /// The board.
    pub board: Board,
    /// The number of rooks. A bare grid has none.
    pub k: Option<usize>,
    /// The line where the case starts, counting from 1.
    pub line: u64,
}
