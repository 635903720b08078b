//! What a broken program makes of a board.

mod answers;
mod mistakes;
mod options;
mod trial;

pub use self::answers::TwoAnswers;
pub use self::mistakes::Mistakes;
pub use self::options::BugOptions;
pub use self::trial::{SharedTrial, use_trial};
