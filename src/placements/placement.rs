//! One way to stand the rooks.

use std::fmt;

use crate::board::Square;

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
            if index > 0 {
                f.write_str(" ")?;
            }
            write!(f, "{square}")?;
        }
        Ok(())
    }
}
