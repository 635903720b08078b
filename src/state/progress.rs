//! What a person has solved and where they left off, and its stored form.

use crate::formats::fragment::{escaped, pairs};
use crate::teach::lesson::Step;
use crate::teach::puzzle::{Kind, PuzzleId, parse_level};

const PREFIX: &str = "version=1&";

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    pub lesson: Step,
    pub passed: Vec<Step>,
    pub puzzle: PuzzleId,
    pub solved: Vec<PuzzleId>,
}

impl Progress {
    pub fn pass(&mut self, step: Step) {
        add(&mut self.passed, step);
    }

    pub fn solve(&mut self, id: PuzzleId) {
        add(&mut self.solved, id);
    }

    /// Takes in what was achieved elsewhere, such as in another tab.
    pub fn merge(&mut self, other: Self) {
        other.passed.into_iter().for_each(|step| self.pass(step));
        other.solved.into_iter().for_each(|id| self.solve(id));
    }

    pub fn solved_at(&self, kind: Kind, level: usize) -> usize {
        self.solved.iter().filter(|id| (id.kind, id.level) == (kind, level)).count()
    }

    /// `id`, or the first of its series after it that has not been solved.
    pub fn unsolved_from(&self, mut id: PuzzleId) -> PuzzleId {
        while self.solved.contains(&id) {
            id = id.next();
        }
        id
    }

    /// The text to store.
    pub fn write(&self) -> String {
        let written = |id: &PuzzleId| format!("{}.{}.{}", id.kind, id.level, escaped(&id.seed));
        let mut text =
            format!("{PREFIX}lesson={}&puzzle={}", self.lesson.number(), written(&self.puzzle));
        text.extend(self.passed.iter().map(|step| format!("&passed={}", step.number())));
        text.extend(self.solved.iter().map(|id| format!("&solved={}", written(id))));
        text
    }

    /// `None` if `text` is damaged or from a later release.
    pub fn read(text: &str) -> Option<Self> {
        let step = |value: &str| Step::numbered(value.parse().ok()?);
        let id = |value: &str| {
            let (kind, rest) = value.split_once('.')?;
            let (level, seed) = rest.split_once('.')?;
            Some(PuzzleId {
                kind: kind.parse::<Kind>().ok()?,
                level: parse_level(level)?,
                seed: seed.to_owned(),
            })
        };
        let mut progress = Self::default();
        for (key, value) in pairs(text.strip_prefix(PREFIX)?) {
            match key.as_str() {
                "lesson" => progress.lesson = step(&value)?,
                "passed" => progress.pass(step(&value)?),
                "puzzle" => progress.puzzle = id(&value)?,
                "solved" => progress.solve(id(&value)?),
                _ => return None,
            }
        }
        Some(progress)
    }
}

fn add<T: PartialEq>(set: &mut Vec<T>, member: T) {
    if !set.contains(&member) {
        set.push(member);
    }
}
