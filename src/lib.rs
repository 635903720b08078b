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

mod bits;
mod board;
mod count;
mod examples;
mod formats;
mod job;
mod judge;
mod lab;
mod lesson;
mod matching;
mod placements;
mod puzzle;
mod random;
mod search;
mod state;
#[cfg(test)]
mod testing;
mod work;

pub use num_bigint::BigUint;

pub use self::board::{Board, SizeError, Square};
pub use self::count::{TooHard, count, count_all, count_plain};
pub use self::formats::reader::{Case, Input, Notice, ReadError, read};
pub use self::matching::max_rooks;
pub use self::placements::{Placement, Placements, nth_placement, placements, random_placement};

/// What the page, its worker and the program need. Any of it may change in any release.
#[doc(hidden)]
pub mod internal {
    macro_rules! expose {
        ($($module:ident),*) => {
            $(pub mod $module {
                pub use crate::$module::*;
            })*
        };
    }
    expose!(
        bits, count, examples, formats, job, judge, lab, lesson, puzzle, random, search, state,
        work
    );
}
