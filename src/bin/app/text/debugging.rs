//! The entries for the Bug lab and the Judge view.

use rookery::teach::lab::Profile;
use rookery::teach::search::audit::Fault;
use rookery::teach::search::{Bug, Tally};

use super::Words;

pub struct Lab {
    pub pick: Words,
    pub previous: Words,
    pub next: Words,
    /// A name, and what goes wrong.
    pub bug: fn(Bug) -> (Words, Words),
    /// Whether it passes the judge's sample, and what it prints there.
    pub sample: fn(&Profile) -> (Words, String),
    pub smallest: Words,
    pub on_this_board: Words,
    pub prints: Words,
    pub right: Words,
    pub running: Words,
    pub no_answer: Words,
    /// From the broken program's answer and the right one.
    pub compared: fn(u64, u64) -> String,
    pub over_budget: fn(Tally) -> String,
    pub parting: Words,
    pub parts_at: fn(&str) -> String,
    pub never_parts: Words,
    pub correct: Words,
    pub broken: Words,
    pub go_to_parting: Words,
    pub watch: Words,
    pub mistakes: Words,
    /// The heading for this many sets of rooks with such a fault.
    pub group: fn(Fault, u64) -> String,
    pub fault: fn(Fault) -> Option<String>,
    pub and_more: fn(&str) -> String,
    pub partial: fn(&str) -> String,
    pub no_mistakes: Words,
}

pub struct Judge {
    pub test_file: Words,
    pub test_file_hint: Words,
    pub seed: Words,
    pub download_test: Words,
    pub download_expected: Words,
    pub use_test: Words,
    pub input: Words,
    pub input_placeholder: Words,
    pub drop_here: Words,
    /// Copy and download, as is `take_output`.
    pub take_input: [Words; 2],
    pub sample: Words,
    pub take_back: Words,
    /// From the first line that is shown.
    pub excerpt: fn(&str) -> String,
    pub edit_all: Words,
    pub show_line: Words,
    /// From a line, as is the next.
    pub no_k: fn(u64) -> String,
    pub too_slow: fn(u64) -> String,
    pub output: Words,
    pub take_output: [Words; 2],
    /// From the number of answers, and whether they stop short.
    pub answered: fn(usize, bool) -> String,
    pub cases: Words,
    pub printed: Words,
    pub printed_placeholder: Words,
    pub check_hint: Words,
    pub mend_input: Words,
    pub accepted: Words,
    pub all_right: fn(usize) -> String,
    pub rejected: Words,
    /// From a number of answers and the number of cases, as is the next.
    pub wrong_count: fn(usize, usize) -> String,
    pub wrong_length: fn(usize, usize) -> String,
    pub right_so_far: fn(usize) -> String,
    /// From a line and its text.
    pub stray: fn(usize, &str) -> String,
    pub crowded: fn(usize) -> String,
    /// From the right answer and the printed one.
    pub difference: fn(&str, Option<&str>) -> String,
    pub open_case: Words,
    pub diagnosing: Words,
    pub likely_cause: Words,
    pub several_causes: Words,
    pub no_cause: Words,
    pub out_of_reach: Words,
    /// A name and an explanation, as is the next.
    pub not_reset: (Words, Words),
    pub left_behind: (Words, Words),
    /// From the number of cases that a cause was run on.
    pub evidence: fn(usize) -> String,
    pub to_lab: Words,
}
