//! The results of a whole class: a row for each program, and its mistakes by frequency.

use std::cmp::Reverse;

use super::checker::{Failure, Report};
use super::crash::Crash;
use super::question::written;
use super::sign::Sign;
use super::symptom::Symptom;
use super::warning::Warning;
use crate::teach::blame::Mend;
use crate::teach::search::Cause;
use crate::teach::source::CompileError;

/// A cell quotes no more than this many characters of what a program or a compiler printed.
const MAX_QUOTED: usize = 200;

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(serde::Serialize, serde::Deserialize))]
pub struct Row {
    pub name: String,
    pub mark: Mark,
    /// The line to look at, from 1.
    pub line: Option<usize>,
    pub warnings: Vec<Warning>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(serde::Serialize, serde::Deserialize))]
pub enum Mark {
    Accepted,
    Rejected {
        symptom: Symptom,
        mistake: Mistake,
        sample: Sample,
    },
    /// With the compiler's first error.
    DoesNotCompile(String),
    /// With the reason, which may be no fault of the program's.
    NotChecked(String),
}

/// The most that is known of what a program does wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(serde::Serialize, serde::Deserialize))]
pub enum Mistake {
    /// It prints what a program with this mistake prints.
    Cause(Cause),
    Crash(Crash),
    Sign(Sign),
    /// Only its symptom is known.
    Symptom(Symptom),
    DoesNotCompile,
}

/// An input that a program fails on.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(serde::Serialize, serde::Deserialize))]
pub struct Sample {
    pub input: String,
    pub expected: String,
    /// The start of what the program printed.
    pub printed: String,
}

/// The programs that make one mistake.
#[derive(Debug, PartialEq, Eq)]
pub struct Group<'a> {
    pub mistake: Mistake,
    pub rows: Vec<&'a Row>,
    /// The smallest failing input among them, and the name of the program that fails on it.
    pub smallest: Option<(&'a str, &'a Sample)>,
}

/// What a table is written with, in one language.
pub struct ClassWords {
    /// Of the program, verdict, mistake, line, warnings, input, right output and its output.
    pub headings: [&'static str; 8],
    pub verdict: fn(&Mark) -> &'static str,
    pub mistake: fn(Mistake) -> &'static str,
}

impl Row {
    pub fn checked(name: String, report: &Report, warnings: Vec<Warning>) -> Self {
        let Report::Rejected(failure) = report else {
            return Self { name, mark: Mark::Accepted, line: None, warnings };
        };
        let attempt = &failure.attempt;
        let sample = Sample {
            input: written(&attempt.cases),
            expected: attempt.expected.join("\n"),
            printed: start_of(attempt.run.printed.trim_end()),
        };
        let mark = Mark::Rejected { symptom: failure.symptom, mistake: mistake(failure), sample };
        Self { name, mark, line: attempt.run.line, warnings }
    }

    pub fn not_compiled(name: String, error: &CompileError) -> Self {
        let mark = Mark::DoesNotCompile(start_of(error.gist()));
        Self { name, mark, line: error.line, warnings: Vec::new() }
    }

    pub fn not_checked(name: String, reason: String) -> Self {
        Self { name, mark: Mark::NotChecked(reason), line: None, warnings: Vec::new() }
    }

    /// With the line of `mend`, which says more than that of a crash.
    pub fn blaming(self, mend: Option<&Mend>) -> Self {
        Self { line: mend.map(|mend| mend.suspect).or(self.line), ..self }
    }

    pub fn is_accepted(&self) -> bool {
        self.mark == Mark::Accepted
    }

    /// One for each of the headings in `words`, each on one line.
    pub fn cells(&self, words: &ClassWords) -> [String; 8] {
        let about = match &self.mark {
            Mark::Accepted => "",
            Mark::Rejected { mistake, .. } => (words.mistake)(*mistake),
            Mark::DoesNotCompile(text) | Mark::NotChecked(text) => text,
        };
        let warnings: Vec<String> = self.warnings.iter().map(ToString::to_string).collect();
        let of_sample = |part: fn(&Sample) -> &str| self.sample().map_or("", part);
        [
            self.name.as_str(),
            (words.verdict)(&self.mark),
            about,
            &self.line.map(|line| line.to_string()).unwrap_or_default(),
            &warnings.join(", "),
            of_sample(|sample| &sample.input),
            of_sample(|sample| &sample.expected),
            of_sample(|sample| &sample.printed),
        ]
        .map(on_one_line)
    }

    fn mistake(&self) -> Option<Mistake> {
        match self.mark {
            Mark::Rejected { mistake, .. } => Some(mistake),
            Mark::DoesNotCompile(_) => Some(Mistake::DoesNotCompile),
            Mark::Accepted | Mark::NotChecked(_) => None,
        }
    }

    fn sample(&self) -> Option<&Sample> {
        match &self.mark {
            Mark::Rejected { sample, .. } => Some(sample),
            _ => None,
        }
    }
}

/// The headings, and then the cells of each row.
pub fn table(rows: &[Row], words: &ClassWords) -> Vec<Vec<String>> {
    let mut table = vec![words.headings.map(String::from).to_vec()];
    table.extend(rows.iter().map(|row| row.cells(words).to_vec()));
    table
}

/// The commonest mistake comes first.
pub fn groups(rows: &[Row]) -> Vec<Group<'_>> {
    let mut groups: Vec<Group> = Vec::new();
    for mistake in rows.iter().filter_map(Row::mistake) {
        if groups.iter().any(|group| group.mistake == mistake) {
            continue;
        }
        let rows: Vec<&Row> = rows.iter().filter(|row| row.mistake() == Some(mistake)).collect();
        let samples = rows.iter().filter_map(|row| Some((row.name.as_str(), row.sample()?)));
        let smallest = samples
            .min_by_key(|(_, sample)| (sample.input.len(), sample.input.matches('#').count()));
        groups.push(Group { mistake, rows, smallest });
    }
    groups.sort_by_key(|group| Reverse(group.rows.len()));
    groups
}

fn mistake(failure: &Failure) -> Mistake {
    let cause = match failure.suspects[..] {
        [only] => Some(Mistake::Cause(only.cause)),
        // Of several that fit, nothing says which is this program's.
        _ => None,
    };
    let crash = failure.attempt.run.crash().map(Mistake::Crash);
    let sign = failure.signs.first().copied().map(Mistake::Sign);
    cause.or(crash).or(sign).unwrap_or(Mistake::Symptom(failure.symptom))
}

fn start_of(text: &str) -> String {
    text.chars().take(MAX_QUOTED).collect()
}

/// A slash would do, but a spreadsheet takes `1 / 2` for a date.
fn on_one_line(text: &str) -> String {
    let lines: Vec<&str> = text.lines().collect();
    lines.join(" | ").replace(char::is_control, "\u{fffd}")
}
