//! The entries for the Bug lab and the Judge view.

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

pub struct Judge {
    pub test_file: &'static str,
    pub test_file_hint: &'static str,
    pub seed: &'static str,
    pub download_test: &'static str,
    pub download_expected: &'static str,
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
    pub printed: &'static str,
    pub printed_placeholder: &'static str,
    pub check_hint: &'static str,
    pub mend_input: &'static str,
    pub accepted: &'static str,
    pub all_right: fn(usize) -> String,
    pub rejected: &'static str,
    /// From a number of answers and the number of cases, as is the next.
    pub wrong_count: fn(usize, usize) -> String,
    pub wrong_length: fn(usize, usize) -> String,
    pub right_so_far: fn(usize) -> String,
    /// From a line and its text.
    pub stray: fn(usize, &str) -> String,
    pub crowded: fn(usize) -> String,
    /// From the right answer and the printed one.
    pub difference: fn(&str, Option<&str>) -> String,
    pub open_case: &'static str,
    pub diagnosing: &'static str,
    pub likely_cause: &'static str,
    pub several_causes: &'static str,
    pub no_cause: &'static str,
    pub out_of_reach: &'static str,
    /// A name and an explanation, as is the next.
    pub not_reset: (&'static str, &'static str),
    pub left_behind: (&'static str, &'static str),
    /// From the number of cases that a cause was run on.
    pub evidence: fn(usize) -> String,
    pub to_lab: &'static str,
}
