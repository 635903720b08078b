//! The entries for the Code view.

use rookery::teach::blame::{Fault, Miscount};
use rookery::teach::judge::Stage;
use rookery::teach::judge::class::ClassWords;
use rookery::teach::source::Language;
use rookery::teach::trace::Trace;
use rookery::teach::trace::rooks::Slip;

pub struct Code {
    /// On a listing.
    pub open_listing: &'static str,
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
    /// It stands in the empty editor.
    pub invitation: &'static str,
    pub skeletons: &'static str,
    pub open_files: &'static str,
    pub open_folder: &'static str,
    pub drop_here: &'static str,
    /// From the names of what was dropped.
    pub no_programs: fn(&[String]) -> String,
    pub no_program: &'static str,
    pub fetching_editor: &'static str,
    pub no_editor: &'static str,
    /// From the size in megabytes.
    pub fetching: fn(Language, u32) -> String,
    pub starting: fn(Language) -> String,
    pub could_not_start: fn(Language) -> String,
    /// From its name.
    pub other_language: fn(&str) -> String,
    pub building: &'static str,
    pub compile_error: &'static str,
    /// From the line, and the compiler's words.
    pub does_not_compile: fn(Option<usize>, &str) -> String,
    /// From the line, the complaint, and what that means.
    pub crashed: fn(Option<usize>, &str, &str) -> String,
    /// A complaint follows it.
    /// From a full-width mark, and the plain one.
    pub wide_mark: fn(char, char) -> String,
    pub at_line: fn(usize) -> String,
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
    /// From the seconds.
    pub timed_out: fn(u32) -> String,
    pub flooded: &'static str,
    pub too_many_steps: fn(&str) -> String,
    pub watch_smaller: &'static str,
    /// The number follows it.
    pub your_calls: &'static str,
    /// From those of the plain and the pruned program.
    pub our_calls: fn(&str, &str) -> String,
    pub smallest_input: &'static str,
    /// The step's name, and one sentence on it.
    pub narration: fn(&Trace, u64) -> (&'static str, String),
    pub program: &'static str,
    pub variables: &'static str,
    pub globals: &'static str,
}

pub struct Class {
    pub title: &'static str,
    pub table: ClassWords,
    /// From how many are accepted, how many are checked, and how many there are.
    pub summary: fn(usize, usize, usize) -> String,
    pub go_on: &'static str,
    pub save: &'static str,
    pub close: &'static str,
    pub mistakes: &'static str,
    /// From the number of programs, and their mistake.
    pub group: fn(usize, &str) -> String,
    pub output_of: fn(&str) -> String,
    /// From the name of a language.
    pub not_here: fn(&str) -> String,
    pub skipped: fn(&[String]) -> String,
    pub is_private: &'static str,
    pub to_drafts: &'static str,
}

pub struct Story {
    pub what: &'static str,
    pub when: &'static str,
    pub where_: &'static str,
    pub how: &'static str,
    pub miscount: fn(&Miscount) -> String,
    pub right_placement: &'static str,
    pub and_more: &'static str,
    /// From k.
    pub slip: fn(&Slip, usize) -> String,
    pub to_astray: &'static str,
    pub no_astray: &'static str,
    pub search: &'static str,
    pub no_mend: &'static str,
    pub look_at: fn(usize, Fault) -> String,
    pub passes: &'static str,
    pub apply: &'static str,
    pub undo: &'static str,
}
