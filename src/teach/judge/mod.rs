//! Checking someone's program against the judge's format: test files, their output, and its causes.

mod diagnosis;
mod leftovers;
mod output;
mod question;
mod test_file;

pub use self::diagnosis::{Cause, Diagnosis, diagnose};
pub use self::output::Output;
pub use self::question::Question;
pub use self::test_file::{TestFile, sample, test_file};
