//! The entries for the Search view.

use rookery::teach::search::tree::Node;
use rookery::teach::search::{self as core, Branch, Frame, Moment, Move, Program, Shape};

use super::Words;

pub struct Search {
    pub program: Words,
    pub shape: fn(Shape) -> Words,
    /// A label, and what the switch does.
    pub prune: (Words, Words),
    pub memo: (Words, Words),
    pub broken_programs: Words,
    pub about_bug: Words,
    /// From the number of steps that were run.
    pub cut_short: fn(&str) -> String,
    pub panels: Words,
    pub preparing: Words,
    pub too_large: Words,
    pub crop: Words,
    pub load_small: Words,
    pub past_the_end: Words,
    /// The step's name, and one sentence on what it did and why.
    pub narration: fn(&core::Search, &Moment) -> (Words, String),
    /// In place of a sentence that would give the answer away.
    pub hidden_sum: Words,
    pub code: Words,
    pub language: Words,
    pub copy_program: Words,
    pub diff_note: Words,
    pub code_note: Words,
    pub code_note_rectangle: Words,
    pub stack: Words,
    /// For a call that is past the last row.
    pub no_row: Words,
    pub go_to_call: Words,
    pub stack_columns: [Words; 4],
    /// What a call does next, from the branch that it will take.
    pub resumes: fn(&Frame, Option<Branch>) -> String,
    pub found: Words,
    pub none_found: Words,
    pub from_memo: fn(&str) -> String,
    pub earlier: fn(&str) -> String,
    pub comparison: Words,
    pub variant: fn(Program) -> Words,
}

pub struct Player {
    pub action: fn(Move) -> Words,
    /// What the action does, and its keys.
    pub action_hint: fn(Move) -> Words,
    pub play: Words,
    pub pause: Words,
    pub play_hint: Words,
    pub speed: Words,
    pub steps_a_second: fn(&str) -> String,
    pub scrubber: Words,
    pub step: Words,
    pub go_to_step: Words,
    pub call: Words,
    pub found: Words,
    pub of: Words,
}

pub struct Tree {
    pub title: Words,
    pub zoom_in: Words,
    pub zoom_out: Words,
    pub fit: Words,
    pub whole: Words,
    pub save: Words,
    pub legend: Words,
    pub folded_legend: Words,
    pub symbols: Words,
    /// From the branch, and whether to name the row.
    pub edge: fn(Branch, bool) -> String,
    pub bundle: fn(usize) -> String,
    pub describe: fn(&Node) -> String,
}
