//! The parts of a puzzle of any kind. Each draws a `Play`, and sends its turns to the store.

mod found;
mod parts;

pub use self::found::FoundPlacements;
pub use self::parts::{PuzzleBoard, PuzzleMessage, PuzzleTools};
