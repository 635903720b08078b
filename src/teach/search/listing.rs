//! The programs as source code.
//!
//! Each language has one template in `listings`. Left of the `|` on a line are the conditions for
//! keeping it (a shape, switch or bug, or `!` and one) and, after `@`, the steps that it carries out.

use super::{Branch, Event, Moment, Program, Shape, Stop};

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
)]
pub enum Language {
    #[strum(to_string = "C++")]
    Cpp,
    #[default]
    Python,
    Rust,
}

impl Language {
    fn template(self) -> &'static str {
        match self {
            Self::Cpp => include_str!("listings/cpp.txt"),
            Self::Python => include_str!("listings/python.txt"),
            Self::Rust => include_str!("listings/rust.txt"),
        }
    }
}

/// What a bug does to a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    Removed,
    Added,
}

/// A line of a listing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    pub code: String,
    pub change: Option<Change>,
    labels: &'static str,
}

impl Line {
    fn is(&self, label: &str) -> bool {
        // A removed line does no work, but the rook that it would have lifted still goes.
        (self.change != Some(Change::Removed) || label == "undo")
            && self.labels.split_whitespace().any(|word| word.strip_prefix('@') == Some(label))
    }

    /// Whether this line carries out the moment's step.
    pub fn runs(&self, moment: &Moment) -> bool {
        self.is(match moment.event {
            Event::Enter => "enter",
            Event::Stop(Stop::Found) => "found",
            Event::Stop(Stop::DeadEnd) => "dead-end",
            Event::Stop(Stop::Pruned) => "pruned",
            Event::Stop(Stop::Remembered) => "remembered",
            Event::Blocked(_) => "blocked",
            Event::Place(_) => "place",
            Event::Skip => "skip",
            Event::Undo(_) => "undo",
            Event::Return(Some(Stop::Found)) => "found-return",
            Event::Return(Some(Stop::DeadEnd)) => "dead-end-return",
            Event::Return(Some(Stop::Pruned)) => "pruned-return",
            Event::Return(Some(Stop::Remembered)) => "remembered-return",
            Event::Return(None) => "return",
        })
    }

    /// Whether the innermost call was made from this line, and so will return to it.
    pub fn waits(&self, moment: &Moment) -> bool {
        match moment.callers.last().and_then(|caller| caller.branch) {
            Some(Branch::Tile(_)) => self.is("call"),
            Some(Branch::Skip) => self.is("skip"),
            None => false,
        }
    }
}

/// A complete program for the judge.
pub fn source(language: Language, program: Program) -> String {
    let kept = lines(language, program, "n").filter(|line| line.change != Some(Change::Removed));
    kept.map(|line| line.code + "\n").collect()
}

/// Just `dfs`, with the lines that a bug removes. On a board that is not square, `n` is the number
/// of rows and `m` of columns.
pub fn function(language: Language, program: Program, is_square: bool) -> Vec<Line> {
    let all = lines(language, program, if is_square { "n" } else { "m" });
    let body = all.skip_while(|line| !line.is("enter")).take_while(|line| !line.is("end"));
    let body: Vec<Line> = body.collect();
    let margin = body.first().map_or(0, |line| line.code.len() - line.code.trim_start().len());
    body.into_iter().map(|line| Line { code: line.code[margin..].to_owned(), ..line }).collect()
}

fn lines(language: Language, program: Program, columns: &str) -> impl Iterator<Item = Line> {
    let keeps = |program: Program, labels: &str| {
        let is_set = |name: &str| {
            name == <&str>::from(program.shape)
                || name == "prune" && program.prune
                || name == "memo" && program.memo
                || program.bug.is_some_and(|bug| name == <&str>::from(bug))
        };
        let mut conditions = labels.split_whitespace().filter(|word| !word.starts_with('@'));
        conditions.all(|word| word.strip_prefix('!').map_or(is_set(word), |name| !is_set(name)))
    };
    // `next` wraps the same loop in another, over a row `i` of its own.
    let (row, indent) = if program.shape == Shape::Next { ("i", "    ") } else { ("row", "") };
    language.template().lines().filter_map(move |line| {
        let (labels, code) = line.split_once('|')?;
        let code = code.replace("$>", indent).replace("$ROW", row).replace("$COLUMNS", columns);
        let change = match (keeps(program.without_bug(), labels), keeps(program, labels)) {
            (true, true) => None,
            (true, false) => Some(Change::Removed),
            (false, true) => Some(Change::Added),
            (false, false) => return None,
        };
        Some(Line { code, change, labels })
    })
}
