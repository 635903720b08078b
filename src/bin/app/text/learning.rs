//! The entries for the puzzles and the lesson.

use rookery::teach::lesson::{Key, Step};
use rookery::teach::puzzle::{Choice, Decision, Feedback, Goal, Kind, Play, Puzzle};

use super::Words;
use crate::numbers::grouped;

pub struct Puzzles {
    pub choose: Words,
    pub kind: fn(Kind) -> Words,
    pub level: Words,
    /// From the level, and how many of its puzzles have been solved.
    pub level_name: fn(usize, usize) -> String,
    pub goal: fn(&Puzzle) -> String,
    pub how_to: fn(&Goal) -> Words,
    pub rooks: Words,
    pub placed: Words,
    pub found: Words,
    pub now: Words,
    pub target: Words,
    pub moves: Words,
    /// From a move, and whether the program prunes.
    pub choice: fn(Choice, bool) -> String,
    pub feedback: fn(Feedback) -> String,
    pub right_move: fn(&Decision, &Play) -> String,
    pub solved: fn(&Play) -> String,
    pub restart: Words,
    pub hint: Words,
    pub solution: Words,
    pub solution_title: Words,
    pub showing_solution: Words,
    pub next: Words,
}

/// The words of one step.
pub struct LessonPage {
    pub title: Words,
    /// One paragraph a line.
    pub body: String,
    pub question: Words,
    /// Empty if the answer is a number.
    pub choices: &'static [Words],
    /// What follows the right answer.
    pub why: String,
}

impl LessonPage {
    pub fn new(
        title: Words,
        body: &str,
        question: Words,
        choices: &'static [Words],
        why: &str,
    ) -> Self {
        Self { title, body: body.to_owned(), question, choices, why: why.to_owned() }
    }

    /// The key's figures, written out.
    pub fn figures(key: &Key) -> [String; 4] {
        [0, 1, 2, 3].map(|index| key.figures.get(index).map(grouped).unwrap_or_default())
    }
}

pub struct Lesson {
    pub steps: Words,
    /// From its number, and whether it has been passed.
    pub step: fn(usize, bool) -> String,
    pub page: fn(Step, &Key) -> LessonPage,
    /// What is wrong with a given answer.
    pub correction: fn(Step, &Key, u64) -> String,
    pub your_answer: Words,
    pub check: Words,
    pub type_a_number: Words,
    pub right: Words,
    pub not_yet: Words,
    pub previous: Words,
    pub next: Words,
    pub catch_up: Words,
    pub finished: Words,
    pub open_judge: Words,
    pub show_program: Words,
}
