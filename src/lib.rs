//! In how many ways can k identical rooks stand on an irregular board, no two in one row or
//! column? Rooks stand on tiles (`#`) and attack across holes (`.`).
//!
//! ```
//! use rookery::{Board, count, count_all, placements};
//!
//! let board: Board = "#..\n.##\n..#".parse()?;
//! assert_eq!(count(&board, 2)?.to_string(), "4");
//! assert_eq!(count_all(&board)?.len(), 4); // k = 0, 1, 2, 3
//!
//! let first = placements(&board, 2).next().unwrap();
//! assert_eq!(first.to_string(), "1,1 2,2");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Every count is exact. One that is out of reach gives [`TooHard`] instead.

mod board;
mod count;
mod placements;
#[cfg(test)]
mod testing;

pub use num_bigint::BigUint;

pub use self::board::{Board, SizeError, Square};
pub use self::count::{TooHard, count, count_all, max_rooks};
pub use self::dfs::count_plain;
pub use self::formats::reader::{Case, Input, Notice, ReadError, read};
pub use self::placements::{Placement, Placements, nth_placement, placements, random_placement};

// The rest is for the page, its worker and the program. Any of it may change in any release.
#[doc(hidden)]
pub mod dfs;
#[doc(hidden)]
pub mod estimate;
#[doc(hidden)]
pub mod formats;
#[doc(hidden)]
pub mod job;
#[doc(hidden)]
pub mod random;
#[doc(hidden)]
pub mod state;
#[doc(hidden)]
pub mod teach;

#[doc(hidden)]
pub use self::board::{LineSet, Piece};
#[doc(hidden)]
pub use self::count::{
    Engine, Method, Planned, count_one, count_range, heat, separate_parts, usable_tiles,
};
#[doc(hidden)]
pub use self::placements::{
    Direction, Pins, Refusal, Wanted, nth, queens_in_no_order, queens_in_order,
};
