//! The name of a puzzle, from which it can be made again.

use std::ops::RangeInclusive;
use std::rc::Rc;

use super::interface::Puzzle;
use super::kinds::Kind;
use crate::random::Random;

pub const LEVELS: RangeInclusive<usize> = 1..=3;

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
    /// The puzzle. Links rely on it, so no generator may change, not even the order of its draws.
    pub fn generate(&self) -> Rc<dyn Puzzle> {
        let mut random = Random::from_text(&format!("{}/{}/{}", self.kind, self.level, self.seed));
        loop {
            if let Some(puzzle) = self.kind.try_generate(self.level, &mut random) {
                return puzzle;
            }
        }
    }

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
