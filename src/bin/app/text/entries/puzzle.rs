//! The entries for the puzzles.

use rookery::teach::puzzle::{Choice, Effort, Feedback, Goal, Kind, LastMove, Score, Win};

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
