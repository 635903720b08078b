//! The screens of the app, one a folder. None imports another.

pub mod bugs;
pub mod code;
pub mod count;
pub mod debug;
pub mod learn;
pub mod puzzles;
pub mod watch;
pub mod worksheet;
