//! Puzzles: making one from a seed, and playing it.
//!
//! Each kind is one file in `kinds`, which implements [`Puzzle`]. [`Play`] adds what all kinds
//! share: undo, restart, and showing the solution.

mod attempt;
mod feedback;
mod id;
mod interface;
mod kinds;
mod picture;
mod play;
pub mod regions;

pub use self::attempt::Attempt;
pub use self::attempt::Turn;
pub use self::feedback::{Choice, Feedback, Goal, Hint, LastMove, Mistake, Score, Solution, Win};
pub use self::id::PuzzleId;
pub use self::interface::Puzzle;
pub use self::kinds::{FindAll, Kind, Trace};
pub use self::picture::{Picture, RegionPicture};
pub use self::play::{Effort, Play, SavedPlay};
