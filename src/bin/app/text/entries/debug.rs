//! The entries for the Debug tab.

use std::cmp::Ordering;

use rookery::teach::judge::{Answers, Cause, Crash, Form, Sign, Symptom, Warning, Weakness};
use rookery::teach::lab::Profile;
use rookery::teach::search::audit::Fault;
use rookery::teach::search::{Bug, Tally};

pub struct Lab {
    pub pick: &'static str,
    pub previous: &'static str,
    pub next: &'static str,
    /// A name, and what goes wrong.
    pub bug: fn(Bug) -> (&'static str, &'static str),
    /// Whether it passes the judge's sample, and what it prints there.
    pub sample: fn(&Profile) -> (&'static str, String),
    pub smallest: &'static str,
    pub predict: &'static str,
    /// From how its answer compares with the right one.
    pub guess: fn(Ordering) -> &'static str,
    pub show_answers: &'static str,
    /// From the guess, and whether it was right.
    pub predicted: fn(&str, bool) -> String,
    pub on_this_board: &'static str,
    pub prints: &'static str,
    pub right: &'static str,
    pub running: &'static str,
    pub no_answer: &'static str,
    /// From the broken program's answer and the right one.
    pub compared: fn(u64, u64) -> String,
    pub over_budget: fn(Tally) -> String,
    pub divergence: &'static str,
    pub diverges_at: fn(&str) -> String,
    pub never_diverges: &'static str,
    pub correct: &'static str,
    pub broken: &'static str,
    pub go_to_divergence: &'static str,
    pub watch: &'static str,
    pub mistakes: &'static str,
    /// The heading for this many sets of rooks with such a fault.
    pub group: fn(Fault, u64) -> String,
    pub fault: fn(Fault) -> Option<String>,
    pub and_more: fn(&str) -> String,
    pub partial: fn(&str) -> String,
    pub no_mistakes: &'static str,
}

pub struct Debug {
    pub seed: &'static str,
    pub use_test: &'static str,
    pub input: &'static str,
    pub input_placeholder: &'static str,
    pub drop_here: &'static str,
    pub copy_input: &'static str,
    pub save_input: &'static str,
    pub sample: &'static str,
    pub take_back: &'static str,
    /// From the first line that is shown.
    pub excerpt: fn(&str) -> String,
    pub edit_all: &'static str,
    pub show_line: &'static str,
    /// From a line, as is the next.
    pub no_k: fn(u64) -> String,
    pub too_slow: fn(u64) -> String,
    pub output: &'static str,
    pub copy_output: &'static str,
    pub save_output: &'static str,
    /// From the number of answers, and whether they stop short.
    pub answered: fn(usize, bool) -> String,
    /// From the number of answers that are shown.
    pub first_answers: fn(&str) -> String,
    pub cancelled: &'static str,
    pub count_again: &'static str,
    pub cases: &'static str,
}

/// The problem, and the three steps to a verdict.
pub struct Steps {
    pub title: &'static str,
    pub problem: &'static str,
    pub format: &'static str,
    pub get_input: &'static str,
    pub download_test: &'static str,
    /// From its number of cases.
    pub test_file: fn(usize) -> String,
    pub run_it: &'static str,
    pub language: &'static str,
    pub copy_command: &'static str,
    pub copy_test: &'static str,
    pub online_compiler: &'static str,
    pub paste_output: &'static str,
    pub printed: &'static str,
    pub printed_placeholder: &'static str,
    pub printed_nothing: &'static str,
    pub any_input: &'static str,
    pub any_input_hint: &'static str,
}

pub struct Verdict {
    pub title: &'static str,
    pub waiting: &'static str,
    /// The command follows it.
    pub command_line: &'static str,
    pub mend_input: &'static str,
    pub examining: &'static str,
    pub accepted: &'static str,
    pub all_right: fn(usize) -> String,
    pub untested: &'static str,
    pub weakness: fn(Weakness) -> String,
    pub other_seed: [&'static str; 2],
    pub try_test_file: &'static str,
    /// From whether the input is the test file, and its number of cases.
    pub checked_against: fn(bool, usize) -> String,
    pub check_against_test: &'static str,
    /// From a line that a console added.
    pub remark: fn(&str) -> String,
    pub echo: &'static str,
    pub symptom: fn(Symptom) -> &'static str,
    /// From the number of wrong answers, and of all answers.
    pub wrong_count: fn(usize, usize) -> String,
    /// From the number of answers, and of cases.
    pub wrong_length: fn(usize, usize) -> String,
    pub right_so_far: fn(usize) -> String,
    /// From a line and its text.
    pub stray: fn(usize, &str) -> String,
    pub crowded: fn(usize) -> String,
    /// From the right answer, and the printed one if that is known.
    pub difference: fn(&str, Option<&str>) -> String,
    /// From how many are shown, and whether that is all of them.
    pub placements: fn(usize, bool) -> String,
    /// From their number.
    pub copy_cases: fn(usize) -> String,
    pub open_case: &'static str,
    pub if_right_there: &'static str,
    pub copy_up_to: fn(&str) -> String,
    /// A name, and what was seen.
    pub sign: fn(Sign) -> (&'static str, &'static str),
    /// These two give a name, and what it means.
    pub crash: fn(Crash) -> (&'static str, &'static str),
    pub warning: fn(Warning) -> (&'static str, &'static str),
    /// From how the program does without the compiler's checks.
    pub caught: fn(Answers) -> &'static str,
    pub likely_causes: fn(usize) -> &'static str,
    pub no_cause: &'static str,
    /// A name, and what goes wrong.
    pub cause: fn(Cause) -> (&'static str, &'static str),
    /// From the number of cases that a cause was run on.
    pub evidence: fn(Form, usize) -> String,
    pub to_lab: &'static str,
}
