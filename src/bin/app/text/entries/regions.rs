//! The entries for the region puzzle.

use rookery::Square;
use rookery::teach::puzzle::Effort;
use rookery::teach::puzzle::regions::{Technique, Unit};
use rookery::teach::search::Rung;
use time::Date;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum CellState {
    Free,
    Rook,
    Crossed,
    Attacked,
}

/// How far a day's puzzle has come.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum DayState {
    Open,
    HalfDone,
    /// Finished on hints alone.
    Hinted,
    Solved,
}

pub struct Regions {
    pub daily_title: fn(Date) -> String,
    pub short_date: fn(Date) -> String,
    /// The number of rooks goes between the two.
    pub rules: [&'static str; 2],
    pub how_to: &'static str,
    pub how_to_by_touch: &'static str,
    /// From the level.
    pub tip: fn(usize) -> &'static str,
    /// From a tile's region, its state, and whether that rests on a guess.
    pub cell: fn(char, CellState, bool) -> String,
    pub options: &'static str,
    pub crosses_attacks: &'static str,
    pub shows_time: &'static str,
    pub guess: &'static str,
    pub place_guess: &'static str,
    pub under_guess: &'static str,
    pub undo_guess: &'static str,
    /// From the unit with no tile left, and whether a guess is to blame.
    pub dead_end: fn(Unit, bool) -> String,
    pub guesses: &'static str,
    /// From a guess, and the number of rooks placed under it.
    pub frame: fn(Square, usize) -> String,
    pub like_dfs: &'static str,
    pub solved: &'static str,
    pub finished_by_hints: &'static str,
    pub effort: fn(Effort) -> String,
    /// It comes before the effort, when a daily puzzle is solved again.
    pub first_result: &'static str,
    pub no_credit: &'static str,
    pub time: &'static str,
    pub streak: &'static str,
    pub days: fn(usize) -> String,
    /// From hours and minutes.
    pub next_in: fn(u64, u64) -> String,
    pub copy_result: &'static str,
    /// For the copied result, from the hints, and whether they did it all.
    pub outcome: fn(usize, bool) -> String,
    pub techniques: &'static str,
    pub technique: fn(Technique) -> &'static str,
    pub searches: &'static str,
    pub watch: &'static str,
    pub order: fn(Rung) -> &'static str,
    pub today: &'static str,
    pub other_day: &'static str,
    pub open_today: &'static str,
    pub week: &'static str,
    /// From Sunday.
    pub weekdays: [&'static str; 7],
    /// Under a day that was finished on hints alone.
    pub hinted: &'static str,
    pub day: fn(Date, DayState) -> String,
    pub days_solved: fn(usize) -> String,
}
