//! Placements in reading order: by first rook, then second rook, and so on.

mod list;
mod nth;

use std::fmt;

pub use self::list::{Direction, Placements, neighbour, placements};
pub use self::nth::{nth, nth_placement, random_placement};
use crate::Square;

/// Rooks on tiles, no two in one row or column. Placements compare in reading order.
///
/// The text form lists `row,column` for each rook, counting from 1: `1,2 2,1 3,3`.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "worker", derive(serde::Serialize, serde::Deserialize))]
pub struct Placement(pub(crate) Vec<Square>);

impl Placement {
    /// Where the rooks stand, from the top row down.
    pub fn squares(&self) -> &[Square] {
        &self.0
    }
}

impl fmt::Display for Placement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, square) in self.0.iter().enumerate() {
            write!(f, "{}{square}", if index == 0 { "" } else { " " })?;
        }
        Ok(())
    }
}

/// The set of columns that `rooks` stand in.
fn columns_of(rooks: &[Square]) -> u64 {
    rooks.iter().fold(0, |used, rook| used | 1 << rook.column)
}
