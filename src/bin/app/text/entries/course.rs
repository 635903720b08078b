//! The entries for the course and the lectures.
//!
//! In these, `code` stands between backticks, and a new term between two pairs of stars.

use rookery::Square;
use rookery::teach::course::{
    Chapter, Gap, Lecture, Misfit, Miss, Question, Race, Remark, Share, Step, Task,
};
use rookery::teach::search::listing::Language;

/// The words of one task.
pub struct Screen {
    /// One paragraph a line.
    pub idea: &'static str,
    pub ask: &'static str,
    /// What follows the right answer. It is in the teacher's notes too, so it gives that answer.
    pub learnt: &'static str,
}

pub struct Course {
    pub contents: &'static str,
    pub chapter: fn(Chapter) -> &'static str,
    pub title: fn(Step) -> &'static str,
    /// From the chapter's name, the step's number in it, and how many it has.
    pub place: fn(&str, usize, usize) -> String,
    pub done: &'static str,
    pub go_back: &'static str,
    pub go_on: &'static str,
    /// These two are given a step's title.
    pub next: fn(&str) -> String,
    pub catch_up: fn(&str) -> String,
    pub finished: &'static str,
    pub screen: fn(Task) -> Screen,

    pub your_answer: &'static str,
    pub check: &'static str,
    pub type_a_number: &'static str,
    pub right: &'static str,
    pub not_yet: &'static str,
    /// What is wrong with a given answer.
    pub correction: fn(Question, u64) -> String,
    /// From the number of the first row.
    pub miss: fn(Miss, usize) -> String,
    pub picked: &'static str,
    pub earlier_call: &'static str,

    /// From how many are found, and the top rook of one that is not.
    pub more_to_find: fn(usize, Square) -> String,
    pub found_again: &'static str,
    /// These two are given the column of the top row's rook, if it has one.
    pub top_row: fn(Option<usize>) -> String,
    pub heap_lacks: fn(Option<usize>) -> String,
    pub to_place: fn(usize) -> String,
    /// From the call's row, unless none is left.
    pub call_row: fn(Option<usize>) -> String,
    /// From the rooks that it has to place, and its sum so far.
    pub call_state: fn(usize, u64) -> String,
    /// From the row of a call that has no choice left, and its sum. It follows another sentence.
    pub returns: fn(usize, u64) -> String,

    pub run_and_check: &'static str,
    /// From the code of the piece.
    pub misfit: fn(Misfit, &str) -> String,
    pub gap: fn(Gap, Language) -> &'static str,
    pub empty_gap: &'static str,
    pub no_return: &'static str,
    pub choose_language: &'static str,
    pub is_kept: &'static str,
    pub set_aside: &'static str,
    pub replaced: &'static str,
    pub start_again: &'static str,
    /// From k, what was printed, the right answer, and how many cases came before.
    pub prints: fn(usize, &str, &str, usize) -> String,
    pub step_through: &'static str,
    pub show_line: &'static str,
    /// From the calls and the budget.
    pub over_budget: fn(&str, &str, Language) -> String,

    pub share: fn(Share) -> &'static str,
    pub predicted: &'static str,
    /// The names of the search before and after.
    pub rivals: fn(Race) -> [&'static str; 2],
    pub calls: fn(&str) -> String,
    pub tree_note: &'static str,
    /// From the prediction, the nearest share, and the percentage of the calls that is left.
    pub outcome: fn(Option<Share>, Share, u64) -> String,
    pub watch_it: &'static str,
    pub fold: &'static str,
    pub unfold: &'static str,
    pub used_columns: &'static str,
    pub row: fn(usize) -> String,
    /// From its row, its set of columns and its number.
    pub cell: fn(usize, &str, u64) -> String,
    pub remark: fn(Remark) -> String,
    pub take_walks: fn(u64) -> String,
    /// From the latest guess, the number of walks, their mean guess, and the truth.
    pub guesses: fn(&str, u64, &str, &str) -> String,
}

pub struct Lectures {
    pub title: fn(Lecture) -> &'static str,
    /// It follows a title.
    pub minutes: fn(u32) -> String,
    pub parts: &'static str,
    pub back: &'static str,
    pub next: &'static str,
    pub leave: &'static str,
    pub print_notes: &'static str,
    /// How to teach a step.
    pub note: fn(Step) -> &'static str,
}
