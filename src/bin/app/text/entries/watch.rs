//! The entries for the Watch view.

use rookery::Piece;
use rookery::teach::search::listing::Style;
use rookery::teach::search::tree::Node;
use rookery::teach::search::{Branch, Line, Moment, Move, Rung, Search, Shape, Stop};

pub struct Watch {
    pub job: &'static str,
    /// For a first visitor.
    pub first_job: &'static str,
    /// A button after that, for the board that Count opens on.
    pub or_starter: &'static str,
    pub program: &'static str,
    pub shape: fn(Shape, Piece) -> &'static str,
    pub strategy: &'static str,
    pub rung: fn(Rung) -> &'static str,
    pub rung_hint: fn(Rung) -> &'static str,
    /// A label, and what the switch does.
    pub first: (&'static str, &'static str),
    pub remove_regions: &'static str,
    pub line: fn(Line) -> String,
    pub open_tiles: &'static str,
    pub broken_programs: &'static str,
    pub about_bug: &'static str,
    /// From the number of calls that were made.
    pub cut_short: fn(&str) -> String,
    pub more: &'static str,
    pub preparing: &'static str,
    /// From the longest side that can be followed, if the board's is longer.
    pub too_large: fn(Option<usize>) -> String,
    pub try_pruning: &'static str,
    pub try_fewest: &'static str,
    pub crop: &'static str,
    pub load_small: &'static str,
    pub past_the_end: &'static str,
    /// The step's name, and one sentence on what it did and why.
    pub narration: fn(&Search, &Moment, Style) -> (&'static str, String),
    /// In place of a sentence that would give the answer away.
    pub hidden_sum: &'static str,
    pub code: &'static str,
    pub code_menu: &'static str,
    pub language: &'static str,
    pub counter_style: &'static str,
    pub memo_needs_return: &'static str,
    pub first_needs_return: &'static str,
    pub copy_program: &'static str,
    pub diff_note: &'static str,
    pub rectangle_note: &'static str,
    pub stack: &'static str,
    /// For a call that is past the last row.
    pub no_row: &'static str,
    pub go_to_call: &'static str,
    pub stack_columns: [&'static str; 4],
    pub line_heading: &'static str,
    /// What a call does next, from its own row, if it has one, and the branch that it will take.
    pub resumes: fn(Option<usize>, Option<Branch>) -> String,
    pub found: &'static str,
    pub none_found: &'static str,
    pub from_memo: fn(&str) -> String,
    pub earlier: fn(&str) -> String,
    pub comparison: &'static str,
    pub rival: &'static str,
    /// From the longest side that the rival can follow.
    pub too_wide: fn(usize) -> String,
    /// From the two names, the ratio of their calls, and whether the loser ran to its end.
    pub wins: fn(&str, &str, f64, bool) -> String,
    /// These two follow that sentence.
    pub cleverer_loses: &'static str,
    pub calls_cost_more: &'static str,
    pub tie: &'static str,
    pub undecided: &'static str,
    pub outline_note: &'static str,
    pub memo_is_idle: &'static str,
    /// From its step.
    pub earlier_call: fn(&str) -> String,
    pub this_call: &'static str,
    pub go_to_earlier_call: &'static str,
}

pub struct Player {
    pub action: fn(Move) -> &'static str,
    /// What the action does, and its keys.
    pub action_hint: fn(Move) -> &'static str,
    pub play: &'static str,
    pub pause: &'static str,
    pub play_hint: &'static str,
    pub all_moves: &'static str,
    pub speed: &'static str,
    pub steps_a_second: fn(&str) -> String,
    pub scrubber: &'static str,
    pub step: &'static str,
    pub go_to_step: &'static str,
    pub call: &'static str,
    pub found: &'static str,
    pub of: &'static str,
}

pub struct Tree {
    pub title: &'static str,
    pub menu: &'static str,
    pub zoom_in: &'static str,
    pub zoom_out: &'static str,
    pub fit: &'static str,
    pub whole: &'static str,
    pub save: &'static str,
    pub future: &'static str,
    pub keys_hint: &'static str,
    /// From the branch, and whether to name the row.
    pub edge: fn(Branch, bool) -> String,
    /// What is written under a call that ends at once, a word to a line.
    pub stop: fn(Stop) -> &'static str,
    pub ways: fn(u64) -> String,
    pub calls: fn(u64) -> String,
    pub bundle: fn(usize) -> String,
    /// From nothing, if what the call comes to is not to be told.
    pub describe: fn(Option<&Node>) -> String,
}
