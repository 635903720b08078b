//! What a person has solved and where they left off, and its stored form.

use time::Date;

use super::stored::{Salvage, Stored, version_of};
use crate::formats::fragment::{escaped, pairs};
use crate::teach::course::Step;
use crate::teach::puzzle::{Kind, PuzzleId};

/// Version 3 has numbers for steps. Version 2 has no `hinted` either, and version 1 no region puzzles.
const VERSION: u32 = 4;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    /// Where the course was left, as `puzzle` is for the puzzles.
    pub lesson: Step,
    pub passed: Vec<Step>,
    pub puzzle: PuzzleId,
    pub solved: Vec<PuzzleId>,
    /// The daily puzzles among those which were finished on hints alone.
    pub hinted: Vec<PuzzleId>,
}

impl Progress {
    pub fn pass(&mut self, step: Step) {
        add(&mut self.passed, step);
    }

    pub fn solve(&mut self, id: PuzzleId) {
        add(&mut self.solved, id);
    }

    /// Takes in one pair of the stored form. `None` if it is damaged.
    fn set(&mut self, key: &str, value: &str) -> Option<()> {
        match key {
            "version" => {}
            "lesson" => self.lesson = read_step(value)?,
            "passed" => self.pass(read_passed(value)?),
            "puzzle" => self.puzzle = read_id(value)?,
            "solved" => self.solve(read_id(value)?),
            "hinted" => add(&mut self.hinted, read_id(value)?),
            _ => return None,
        }
        Some(())
    }

    fn add_achievements(&mut self, other: Self) {
        for step in other.passed {
            self.pass(step);
        }
        for id in other.solved {
            self.solve(id);
        }
        for id in other.hinted {
            add(&mut self.hinted, id);
        }
    }

    pub fn solved_at(&self, kind: Kind, level: usize) -> usize {
        self.solved
            .iter()
            .filter(|id| id.kind == kind && id.level == level && id.date().is_none())
            .count()
    }

    /// A puzzle of a day that is still to come counts from that day on.
    pub fn days_solved(&self, today: Date) -> usize {
        let solved = self.solved.iter().filter(|id| !self.hinted.contains(id));
        solved.filter(|id| id.day().is_some_and(|day| day <= today)).count()
    }

    /// The days in a row that were solved, up to `today`. Until it is over, today breaks no streak.
    pub fn streak(&self, today: Date) -> usize {
        let is_open = !self.solved.contains(&PuzzleId::of_day(today));
        let days = std::iter::successors(Some(today), |day| day.previous_day());
        let puzzles = days.skip(is_open.into()).map(PuzzleId::of_day);
        puzzles.take_while(|id| self.solved.contains(id) && !self.hinted.contains(id)).count()
    }

    /// `id`, or the first of its series after it that has not been solved.
    pub fn unsolved_from(&self, mut id: PuzzleId) -> PuzzleId {
        while self.solved.contains(&id) {
            id = id.next();
        }
        id
    }
}

impl Stored for Progress {
    const NAME: &str = "progress";

    fn write(&self) -> String {
        let lesson = self.lesson;
        let mut text =
            format!("version={VERSION}&lesson={lesson}&puzzle={}", write_id(&self.puzzle));
        for step in &self.passed {
            text += &format!("&passed={step}");
        }
        for id in &self.solved {
            text += &format!("&solved={}", write_id(id));
        }
        for id in &self.hinted {
            text += &format!("&hinted={}", write_id(id));
        }
        text
    }

    fn salvage(text: &str) -> Option<Salvage<Self>> {
        let version = version_of(text);
        if version > Some(VERSION) {
            return None;
        }
        let mut progress = Self::default();
        let mut damaged = Vec::from_iter(version.is_none().then_some(0));
        for (index, line) in text.lines().enumerate() {
            for (key, value) in pairs(line) {
                if progress.set(&key, &value).is_none() && !damaged.contains(&index) {
                    damaged.push(index);
                }
            }
        }
        Some(Salvage { value: progress, damaged })
    }

    fn merge(base: &Self, ours: &Self, theirs: &Self) -> Self {
        let mut merged = theirs.clone();
        merged.add_achievements(ours.clone());
        if ours.lesson != base.lesson {
            merged.lesson = ours.lesson;
        }
        if ours.puzzle != base.puzzle {
            merged.puzzle = ours.puzzle.clone();
        }
        merged
    }

    /// Someone who has not moved on from the start goes on from where the backup did.
    fn restore(&mut self, backup: Self) {
        *self = Self::merge(&Self::default(), self, &backup);
    }
}

pub(super) fn write_id(id: &PuzzleId) -> String {
    format!("{}.{}.{}", id.kind, id.level, escaped(&id.seed))
}

pub(super) fn read_id(text: &str) -> Option<PuzzleId> {
    let (kind, rest) = text.split_once('.')?;
    let (level, seed) = rest.split_once('.')?;
    let id =
        PuzzleId { kind: kind.parse().ok()?, level: level.parse().ok()?, seed: seed.to_owned() };
    id.has_valid_level().then_some(id)
}

fn read_step(text: &str) -> Option<Step> {
    text.parse().ok().or_else(|| Step::numbered(text.parse().ok()?))
}

fn read_passed(text: &str) -> Option<Step> {
    match read_step(text)? {
        // The numbered step asked only what a program prints, and had none checked.
        Step::Write if text.parse::<Step>().is_err() => Some(Step::Order),
        step => Some(step),
    }
}

fn add<T: PartialEq>(set: &mut Vec<T>, member: T) {
    if !set.contains(&member) {
        set.push(member);
    }
}
