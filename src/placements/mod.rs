//! Placements in reading order: by first rook, then second rook, and so on.

mod list;
mod nth;
mod pins;
mod placement;
mod queen_walk;
mod queens;

pub use self::list::{Direction, Placements, neighbour, placements};
pub use self::nth::{nth, nth_placement, random_placement};
pub use self::pins::{Pins, Refusal};
pub use self::placement::Placement;
pub use self::queens::{Batch, Wanted, queens_in_no_order, queens_in_order};
