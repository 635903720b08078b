//! The logic of a region puzzle: one rook in each row, column and region.
//!
//! Rows, columns and regions are all called units. With rows and columns alone, a board that has
//! one solution always has a forced move. With regions it can need a guess.

mod advice;
mod deduction;
mod generator;
mod map;
mod notes;
mod overlay;
mod position;
mod tiles;

pub use self::advice::{Advice, Stage, advise};
pub use self::deduction::{Deduction, Technique, Trail, deductions};
pub use self::generator::generate;
pub use self::map::{RegionMap, Unit, UnitKind};
pub use self::notes::{Guess, Note, Notes};
pub use self::overlay::Overlay;
pub use self::position::Position;
pub use self::tiles::Tiles;
