//! The entries for the region puzzle.

use rookery::Square;
use rookery::teach::puzzle::Effort;
use rookery::teach::puzzle::regions::{Technique, Unit};
use rookery::teach::search::Rung;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum CellState {
    Free,
    Rook,
    Crossed,
    Attacked,
}

pub struct Regions {
    /// From the level, and the date of a daily puzzle.
    pub title: fn(usize, Option<&str>) -> String,
    /// The number of rooks goes between the two.
    pub rules: [&'static str; 2],
    /// From the level.
    pub tip: fn(usize) -> &'static str,
    /// From a tile's region, its state, and whether that rests on a guess.
    pub cell: fn(char, CellState, bool) -> String,
    pub pencil: &'static str,
    pub with_pencil: &'static str,
    pub crosses_attacks: &'static str,
    pub guess: &'static str,
    pub place_guess: &'static str,
    pub under_guess: &'static str,
    pub take_back: &'static str,
    /// From the unit with no tile left, and whether a guess is to blame.
    pub dead_end: fn(Unit, bool) -> String,
    pub guesses: &'static str,
    /// From a guess, and the number of rooks placed under it.
    pub frame: fn(Square, usize) -> String,
    pub like_dfs: &'static str,
    pub solved: &'static str,
    pub effort: fn(Effort) -> String,
    /// It comes before the effort, when a daily puzzle is solved again.
    pub first_result: &'static str,
    pub no_credit: &'static str,
    pub copy_result: &'static str,
    pub techniques: &'static str,
    pub technique: fn(Technique) -> &'static str,
    pub searches: &'static str,
    pub watch: &'static str,
    pub order: fn(Rung) -> &'static str,
    pub daily: &'static str,
    pub other_day: &'static str,
    pub open_today: &'static str,
    /// From Sunday.
    pub weekdays: [&'static str; 7],
    /// From the weekday, the date, and whether its puzzle is solved, and half done.
    pub day: fn(&str, &str, bool, bool) -> String,
    pub days_solved: fn(usize) -> String,
}
