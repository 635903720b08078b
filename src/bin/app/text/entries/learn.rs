//! The entries for the puzzles and the lesson.

use rookery::teach::lesson::{Key, Step};
use rookery::teach::puzzle::{Choice, Effort, Feedback, Goal, Kind, LastMove, Score, Win};

use crate::text::numbers::grouped;

pub struct Puzzles {
    pub choose: &'static str,
    pub kind: fn(Kind) -> &'static str,
    /// From the goal and k.
    pub goal: fn(Goal, usize) -> String,
    pub how_to: fn(Goal) -> &'static str,
    pub score: fn(Score) -> &'static str,
    pub choice: fn(Choice) -> String,
    pub feedback: fn(&Feedback) -> String,
    pub right_move: fn(LastMove) -> String,
    /// From how it was solved, what that cost, and whether the solution had been seen.
    pub solved: fn(Win, Effort, bool) -> String,
    pub declare: &'static str,
    pub level: fn(usize) -> String,
    /// From how many have been solved, and whether one is half done.
    pub standing: fn(usize, bool) -> String,
    pub practice: &'static str,
    pub more: &'static str,
    pub restart: &'static str,
    pub hint: &'static str,
    pub solution: &'static str,
    pub solution_title: &'static str,
    pub showing_solution: &'static str,
    pub next: &'static str,
}

/// The words of one step.
pub struct LessonPage {
    pub title: &'static str,
    /// One paragraph a line.
    pub body: String,
    pub question: &'static str,
    /// Empty if the answer is a number.
    pub choices: &'static [&'static str],
    /// What follows the right answer.
    pub why: String,
}

impl LessonPage {
    pub fn new(
        title: &'static str,
        body: &str,
        question: &'static str,
        choices: &'static [&'static str],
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
    pub steps: &'static str,
    /// From its number, and whether it has been passed.
    pub step: fn(usize, bool) -> String,
    pub page: fn(Step, &Key) -> LessonPage,
    /// What is wrong with a given answer.
    pub correction: fn(Step, &Key, u64) -> String,
    pub your_answer: &'static str,
    pub check: &'static str,
    pub type_a_number: &'static str,
    pub right: &'static str,
    pub not_yet: &'static str,
    pub previous: &'static str,
    pub next: &'static str,
    pub catch_up: &'static str,
    pub finished: &'static str,
    pub open_judge: &'static str,
    pub show_program: &'static str,
    pub take_walks: fn(u64) -> String,
    /// From the latest guess, the number of walks, their mean guess, and the truth.
    pub guesses: fn(&str, u64, &str, &str) -> String,
    pub walk_columns: [&'static str; 3],
}
