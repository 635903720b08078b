//! Checking someone's program against the judge's format: test files, their output, and its causes.

mod diagnosis;
mod output;
mod test_file;

pub use self::diagnosis::{Cause, Diagnosis, diagnose};
pub use self::output::Output;
pub use self::test_file::{TestFile, sample, test_file};
use crate::Board;

/// A board and its k.
pub type Question = (Board, usize);
