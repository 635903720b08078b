//! The programs as source code.
//!
//! Each language has a template in `listings` for going row by row, and one for looking ahead. Left of the `|` on a line are the conditions for
//! keeping it (a shape, switch, bug, piece or style, or `!` and one) and, after `@`, the steps that it
//! carries out. Right of it, a word after `$` stands for what `lines` puts there.

use strum::{Display, EnumIter, EnumString};

use super::moment::{Branch, Event, Moment, Stop};
use super::program::Program;
use super::strategy::{Shape, Strategy};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumIter, EnumString)]
pub enum Language {
    #[strum(to_string = "C++")]
    Cpp,
    #[default]
    Python,
    Rust,
}

impl Language {
    fn template(self, strategy: Strategy) -> &'static str {
        match (self, strategy.looks_ahead()) {
            (Self::Cpp, false) => include_str!("listings/cpp.txt"),
            (Self::Cpp, true) => include_str!("listings/cpp-ahead.txt"),
            (Self::Python, false) => include_str!("listings/python.txt"),
            (Self::Python, true) => include_str!("listings/python-ahead.txt"),
            (Self::Rust, false) => include_str!("listings/rust.txt"),
            (Self::Rust, true) => include_str!("listings/rust-ahead.txt"),
        }
    }
}

/// How a program hands on its count.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumIter, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Style {
    /// Each call returns the ways below it.
    #[default]
    Return,
    /// Every call adds to one shared counter, and returns nothing.
    Counter,
}

impl Style {
    /// The style that `program` is shown in. A memo, and stopping early, need what a call returns.
    pub fn of(self, program: Program) -> Self {
        if program.memo || program.stops_at_first { Self::Return } else { self }
    }
}

/// How a program is written down. Its steps are the same in every one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Listing {
    pub language: Language,
    pub style: Style,
}

/// The listing in the returning style.
impl From<Language> for Listing {
    fn from(language: Language) -> Self {
        Self { language, style: Style::Return }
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
    /// Whether the template marks this line with `@label`.
    pub fn has_label(&self, label: &str) -> bool {
        // A removed line does no work, but the rook that it would have lifted still goes.
        if self.change == Some(Change::Removed) && label != "undo" {
            return false;
        }
        self.labels.split_whitespace().any(|word| word.strip_prefix('@') == Some(label))
    }

    /// Whether this line carries out the moment's step.
    pub fn runs(&self, moment: &Moment) -> bool {
        let label = match moment.event {
            Event::Enter => "enter",
            Event::Stop(Stop::Found) => "found",
            Event::Stop(Stop::DeadEnd) => "dead-end",
            Event::Stop(Stop::Pruned) => "pruned",
            Event::Stop(Stop::Remembered) => "remembered",
            Event::Stop(Stop::NoRoom) => "no-room",
            Event::Choose(_) => "choose",
            Event::Blocked(_) => "blocked",
            Event::Place(_) => "place",
            Event::Skip => "skip",
            Event::Undo(_) => "undo",
            Event::Return(Some(Stop::Found)) => "found-return",
            Event::Return(Some(Stop::DeadEnd)) => "dead-end-return",
            Event::Return(Some(Stop::Pruned)) => "pruned-return",
            Event::Return(Some(Stop::Remembered)) => "remembered-return",
            Event::Return(Some(Stop::NoRoom)) => "no-room-return",
            Event::Return(None) => "return",
        };
        self.has_label(label)
    }

    /// Whether the innermost call was made from this line, and so will return to it.
    pub fn waits(&self, moment: &Moment) -> bool {
        match moment.callers.last().and_then(|caller| caller.branch) {
            Some(Branch::Tile(_)) => self.has_label("call"),
            Some(Branch::Skip) => self.has_label("skip"),
            None => false,
        }
    }
}

/// A complete program for the judge.
pub fn source(listing: Listing, program: Program) -> String {
    let mut text = String::new();
    for line in lines(listing, program, "n") {
        if line.change != Some(Change::Removed) {
            text += &line.code;
            text += "\n";
        }
    }
    text
}

/// Just `dfs`, with the lines that a bug removes. On a board that is not square, `n` is the number
/// of rows and `m` of columns.
pub fn function(listing: Listing, program: Program, is_square: bool) -> Vec<Line> {
    let columns = if is_square { "n" } else { "m" };
    let mut body: Vec<Line> = lines(listing, program, columns)
        .into_iter()
        .skip_while(|line| !line.has_label("enter"))
        .take_while(|line| !line.has_label("end"))
        .collect();
    let margin = body.first().map_or(0, |line| line.code.len() - line.code.trim_start().len());
    for line in &mut body {
        line.code.replace_range(..margin, "");
    }
    body
}

/// The template's lines for `program`, in which `columns` is the name of the board's width.
fn lines(listing: Listing, program: Program, columns: &str) -> Vec<Line> {
    // `next` wraps the same loop in another, over a row `i` of its own.
    let row = if program.shape == Shape::Next { "i" } else { "row" };
    let indent = if program.shape == Shape::Next { "    " } else { "" };
    let style = listing.style.of(program);
    let (add, zero) = if style == Style::Return { ("ways += ", " 0") } else { ("", "") };
    let mut lines = Vec::new();
    for line in listing.language.template(program.strategy).lines() {
        let Some((labels, code)) = line.split_once('|') else { continue };
        let change =
            match (keeps(program.without_bug(), style, labels), keeps(program, style, labels)) {
                (true, true) => None,
                (true, false) => Some(Change::Removed),
                (false, true) => Some(Change::Added),
                (false, false) => continue,
            };
        let code = code.replace("$>", indent).replace("$ROW", row).replace("$COLUMNS", columns);
        let code = code.replace("$ADD ", add).replace(" $ZERO", zero);
        lines.push(Line { code, change, labels });
    }
    lines
}

/// Whether `program` meets all the conditions among a line's `labels`.
fn keeps(program: Program, style: Style, labels: &str) -> bool {
    let mut conditions = labels.split_whitespace().filter(|word| !word.starts_with('@'));
    conditions.all(|condition| match condition.strip_prefix('!') {
        Some(name) => !has(program, style, name),
        None => has(program, style, condition),
    })
}

/// Whether `program` has the switch, strategy, shape, bug, piece or style called `name`.
fn has(program: Program, style: Style, name: &str) -> bool {
    match name {
        "prune" => program.prune,
        "memo" => program.memo,
        "first" => program.stops_at_first,
        "regions" => program.has_regions,
        _ => {
            name.parse() == Ok(program.shape)
                || name.parse() == Ok(program.strategy)
                || name.parse() == Ok(program.piece)
                || name.parse() == Ok(style)
                || program.bug.is_some_and(|bug| name.parse() == Ok(bug))
        }
    }
}
