//! One run of a program, and what it came to.

use super::answered::Answered;
use super::crash::Crash;
use super::output::Output;
use super::question::{Question, right_answers};
use super::symptom::{Ending, Symptom};

/// What a program did with an input.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Run {
    pub printed: String,
    pub ending: Ending,
    /// The gist of what it, or the system, said of a crash.
    pub complaint: String,
    /// The line of the program at which it crashed, from 1.
    pub line: Option<usize>,
    /// Whether it seems to have left its input unread.
    pub ignored_input: bool,
}

impl Run {
    pub fn crash(&self) -> Option<Crash> {
        Crash::of(&self.complaint).filter(|_| self.ending == Ending::Crashed)
    }
}

/// A run, beside what was asked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    pub cases: Vec<Question>,
    pub expected: Vec<String>,
    pub run: Run,
    pub output: Output,
}

impl Attempt {
    pub(super) fn new(cases: &[Question], run: Run) -> Self {
        let expected = right_answers(cases);
        let output = Output::read(&run.printed, &expected);
        Self { cases: cases.to_vec(), expected, run, output }
    }

    /// How it failed, if it did. One run cannot show [`Symptom::State`].
    pub(super) fn symptom(&self) -> Option<Symptom> {
        if let Some(symptom) = self.run.ending.symptom() {
            return Some(symptom);
        }
        if !self.output.is_tidy(&self.expected) {
            return Some(Symptom::Output);
        }
        let index = self.first_wrong()?;
        Some(Symptom::of_answer(&self.output.answers[index], &self.expected[index]))
    }

    pub(super) fn fails(&self) -> bool {
        self.symptom().is_some()
    }

    pub(super) fn crashed(&self) -> bool {
        self.run.ending == Ending::Crashed
    }

    pub(super) fn timed_out(&self) -> bool {
        self.run.ending == Ending::TimedOut
    }

    pub(super) fn first_wrong(&self) -> Option<usize> {
        self.output.first_difference(&self.expected)
    }

    /// The answers, if there is one for each case.
    pub(super) fn answers(&self) -> Vec<Answered> {
        if self.output.count != self.cases.len() {
            return Vec::new();
        }
        let cases = self.cases.iter().cloned().enumerate();
        cases
            .filter_map(|(at, case)| Answered::at(at, case, &self.expected, &self.output))
            .collect()
    }
}
