//! Finding out what is wrong with someone's program for the judge.
//!
//! There are two ways in. [`check`] runs the program as often as it needs. [`examine`] has only
//! what the program printed for one input. Both then look for [`Sign`]s, which hold whatever the
//! mistake is, and for known [`Cause`]s that would print the same numbers.

mod answered;
mod attempt;
mod checker;
pub mod class;
mod console;
mod count_signs;
mod crash;
mod diagnosis;
pub mod english;
mod form;
mod imitation;
mod output;
mod output_signs;
mod question;
mod shrink;
mod sign;
mod symptom;
mod test_file;
mod tester;
mod undefined;
mod verdict;
mod warning;

pub use self::attempt::{Attempt, Run};
pub use self::checker::{Answers, Failure, Report, check, passes};
pub use self::console::{Console, NO_OUTPUT, is_input, is_source};
pub use self::crash::Crash;
pub use self::diagnosis::Suspect;
pub use self::form::Form;
pub use self::imitation::Imitation;
pub use self::output::Output;
pub use self::question::{Question, is_within_limits, right_answers, work, written};
pub use self::sign::Sign;
pub use self::symptom::{Ending, Symptom};
pub use self::test_file::{
    DEFAULT_SEED, TEST_CASES, lopsided_cases, sample, small_cases, test_file,
};
pub use self::tester::{Build, Patience, Runner, Stage};
pub use self::verdict::{Rejection, Verdict, Weakness, examine};
pub use self::warning::Warning;
pub use super::search::Cause;
