//! Puzzles: making one from a seed, and playing it.

mod generate;
mod hint;
mod play;
mod trace;

pub use self::hint::Hint;
pub use self::play::{Feedback, Play, Turn};
pub use self::trace::{Choice, Decision, Mistake};
use crate::teach::search::Program;
use crate::{Board, Placement, placements};

pub const LEVELS: std::ops::RangeInclusive<usize> = 1..=3;

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    strum::Display,
    strum::IntoStaticStr,
    strum::EnumIter,
    strum::EnumString,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Kind {
    #[default]
    Unique,
    All,
    Build,
    Trace,
}

/// All that a puzzle is made from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PuzzleId {
    pub kind: Kind,
    pub level: usize,
    pub seed: String,
}

impl Default for PuzzleId {
    fn default() -> Self {
        Self { kind: Kind::default(), level: 1, seed: "1".to_owned() }
    }
}

impl PuzzleId {
    /// The next of its series: `7` leads to `8`, and `week` to `week-2`.
    pub fn next(&self) -> Self {
        let stem = self.seed.trim_end_matches(|c: char| c.is_ascii_digit());
        let seed = match self.seed[stem.len()..].parse::<u32>() {
            Ok(number) => format!("{stem}{}", u64::from(number) + 1),
            Err(_) => format!("{}-2", self.seed),
        };
        Self { seed, ..*self }
    }
}

pub fn parse_level(text: &str) -> Option<usize> {
    text.parse().ok().filter(|level| LEVELS.contains(level))
}

/// What is to be done, with its solution.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Goal {
    Unique(Placement),
    All(Vec<Placement>),
    /// A board with `target` placements. None is fewer than `changes` cells from the start.
    Build {
        target: u64,
        changes: usize,
        solution: Board,
    },
    Trace(Program, Vec<Decision>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub board: Board,
    pub k: usize,
    pub goal: Goal,
    /// Whether attacked tiles are shaded, and the number of placements to find is told.
    pub is_guided: bool,
}

impl Puzzle {
    /// Finding every placement on a small `board`.
    pub fn find_all(board: Board, k: usize, is_guided: bool) -> Self {
        Self { goal: Goal::All(placements(&board, k).collect()), board, k, is_guided }
    }
}
