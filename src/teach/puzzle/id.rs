//! The name of a puzzle, from which it can be made again.

use std::rc::Rc;

use time::{Date, Month};

use super::interface::Puzzle;
use super::kinds::Kind;
use crate::random::Random;

/// The start of a daily puzzle's seed. Its date follows.
const DAILY: &str = "daily-";
/// From Sunday to Saturday. The week gets harder as it goes.
const DAILY_LEVELS: [usize; 7] = [4, 2, 2, 3, 3, 4, 4];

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
    /// The puzzle for a `date` such as `2026-12-25`, if there is such a date.
    pub fn daily(date: &str) -> Option<Self> {
        parse_date(date).map(Self::of_day)
    }

    pub fn of_day(day: Date) -> Self {
        let level = DAILY_LEVELS[usize::from(day.weekday().number_days_from_sunday())];
        Self { kind: Kind::Regions, level, seed: format!("{DAILY}{day}") }
    }

    /// As [`PuzzleId::date`].
    pub fn day(&self) -> Option<Date> {
        parse_date(self.date()?)
    }

    /// For a daily puzzle. Its seed at another level is an ordinary puzzle.
    pub fn date(&self) -> Option<&str> {
        self.seed.strip_prefix(DAILY).filter(|date| Self::daily(date).as_ref() == Some(self))
    }

    pub fn has_valid_level(&self) -> bool {
        self.kind.levels().contains(&self.level)
    }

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
        // Tomorrow's puzzle waits for tomorrow.
        if self.kind == Kind::Regions && self.seed.starts_with(DAILY) {
            return Self { level: self.level, ..Self::default() };
        }
        let stem = self.seed.trim_end_matches(|c: char| c.is_ascii_digit());
        let seed = match self.seed[stem.len()..].parse::<u32>() {
            Ok(number) => format!("{stem}{}", u64::from(number) + 1),
            Err(_) => format!("{}-2", self.seed),
        };
        Self { seed, ..*self }
    }
}

/// `None` unless `date` is written as `2026-12-05` is.
fn parse_date(date: &str) -> Option<Date> {
    let [year, month, day] = date.split('-').collect::<Vec<_>>()[..] else { return None };
    let month = Month::try_from(month.parse::<u8>().ok()?).ok()?;
    let parsed = Date::from_calendar_date(year.parse().ok()?, month, day.parse().ok()?).ok()?;
    (parsed.to_string() == date).then_some(parsed)
}
