//! One case of the judge's input.

use crate::board::Board;

/// A board and its k.
pub type Question = (Board, usize);
