//! The entries for the Code view.

use rookery::teach::judge::Stage;
use rookery::teach::trace::Trace;

pub struct Code {
    /// On a listing, and in the lesson.
    pub open_listing: &'static str,
    pub write_here: &'static str,
    pub editor: &'static str,
    /// The skeleton's comment, a line at a time.
    pub to_do: &'static str,
    pub keys: &'static str,
    pub credits: &'static str,
    pub draft: fn(u32) -> String,
    pub lines: fn(usize) -> String,
    pub new_draft: &'static str,
    pub delete_draft: &'static str,
    pub deleted: &'static str,
    pub bring_back: &'static str,
    pub fetching: &'static str,
    pub starting: &'static str,
    pub could_not_start: &'static str,
    pub no_files: &'static str,
    /// The command follows it.
    pub other_ways: &'static str,
    pub paste_output: &'static str,
    pub try_again: &'static str,
    pub run: &'static str,
    pub run_hint: &'static str,
    pub watch: &'static str,
    pub watch_hint: &'static str,
    pub check: &'static str,
    pub check_hint: &'static str,
    pub stop: &'static str,
    pub how_to: &'static str,
    pub running: &'static str,
    pub stage: fn(Stage) -> &'static str,
    pub stopped: &'static str,
    pub board_is_input: &'static str,
    pub check_is_for_rooks: &'static str,
    pub printed: &'static str,
    pub logged: &'static str,
    pub right_answer: &'static str,
    pub compared: fn(bool) -> &'static str,
    pub outdated: &'static str,
    /// From the line, if it is known, and Python's own message.
    pub crashed: fn(Option<usize>, &str) -> String,
    /// From the seconds.
    pub timed_out: fn(u32) -> String,
    pub flooded: &'static str,
    pub too_many_steps: fn(&str) -> String,
    pub watch_smaller: &'static str,
    /// The number follows it.
    pub your_calls: &'static str,
    /// From those of the plain and the pruned program.
    pub our_calls: fn(&str, &str) -> String,
    pub fails_on_crlf: &'static str,
    pub smallest_input: &'static str,
    pub step_through: &'static str,
    /// The step's name, and one sentence on it.
    pub narration: fn(&Trace, u64) -> (&'static str, String),
    pub program: &'static str,
    pub variables: &'static str,
    pub globals: &'static str,
}
