//! The parts of a puzzle of any kind. Each draws a `Play`, and sends its turns to the store.

mod board;
mod found;
mod message;
mod tools;

pub use self::board::PuzzleBoard;
pub use self::found::FoundPlacements;
pub use self::message::PuzzleMessage;
pub use self::tools::PuzzleTools;
