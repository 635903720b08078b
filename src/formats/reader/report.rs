//! What the reader finds, what it remarks on, and why it refuses.

use crate::board::Board;
/// Text that cannot be read as boards. The message names the line, the cause and often the fix.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {problem}{}", if self.marks().is_empty() { "" } else { TILE_ADVICE })]
pub struct ReadError {
    line: u64,
    problem: Problem,
}

const TILE_ADVICE: &str = "; say which is the tile with --tile";

impl ReadError {
    /// The line at fault, counting from 1.
    pub fn line(&self) -> u64 {
        self.line
    }

    /// For the app only.
    #[doc(hidden)]
    pub fn problem(&self) -> &Problem {
        &self.problem
    }

    /// For the app only: the marks that could be the tile, if the text needs only to be told that.
    #[doc(hidden)]
    pub fn marks(&self) -> &[char] {
        match &self.problem {
            Problem::WhichTile { marks, .. } => marks,
            _ => &[],
        }
    }
}

/// The cause of a [`ReadError`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Problem {
    #[error("expected a board, but found none; give “n k” and n rows of # and ., or just the rows")]
    NoBoard,
    #[error("expected one board, but another starts here")]
    SeveralBoards,
    #[error("the line is longer than the limit of 8 MiB")]
    LineTooLong,
    #[error("expected text, but found binary data; save the board as plain text or CSV")]
    NotText,
    #[error(
        "this text is in an older encoding, such as GBK, in which its marks cannot be read; \
         save it as UTF-8, which Excel calls “CSV UTF-8”"
    )]
    NotUtf8,
    /// With what was wrong when the text was read in the usual marks.
    #[error("{}the board seems to be written in {}", lead_in(marks, cause), quoted(marks, " and "))]
    WhichTile { marks: Vec<char>, cause: Box<Problem> },
    #[error("expected the tile “{tile}” and one other mark for the holes, but found “{found}” too")]
    ThirdMark { tile: char, found: char },
    #[error("“{tile}” was given as the tile, but this board has no such mark")]
    NoSuchTile { tile: char },
    #[error(
        "expected a header of two numbers, “n k”, or the end marker “-1 -1”, but found “{found}”"
    )]
    BadHeader { found: String },
    #[error(
        "expected a header of two numbers, “n k”, but found only “{found}”; {}",
        missing_k_hint(found)
    )]
    MissingK { found: String },
    #[error("expected a board size n from 1 to 64, but found {found}; the end marker is “-1 -1”")]
    SideTooSmall { found: String },
    #[error("the board is too large: n is {found}, and the limit is 64 × 64")]
    SideTooLarge { found: String },
    #[error("the board is too large: this is row 65, and the limit is 64 × 64")]
    TooManyRows,
    #[error("the board is too large: this row has more than 64 cells, and the limit is 64 × 64")]
    TooManyColumns,
    #[error("expected a number of rooks k of 0 or more, but found the negative number {found}")]
    NegativeK { found: String },
    #[error(
        "a row is missing: the header on line {header} calls for {expected}, but the case ends after {found}; \
         add rows or correct n"
    )]
    MissingRows { expected: usize, found: usize, header: u64 },
    #[error(
        "expected a header “n k” or the end marker “-1 -1”, but found another row; remove it or correct n"
    )]
    ExtraRow,
    #[error(
        "the row is too {}: expected {expected} {}, but found {found}",
        if found < expected { "short" } else { "long" },
        if *expected == 1 { "cell" } else { "cells" }
    )]
    RowLength { expected: usize, found: usize },
    #[error(
        "expected {}, but found the character “{found}”",
        if *binary { "1 for a tile or 0 for a hole" } else { "# for a tile or . for a hole" }
    )]
    Stray { found: char, binary: bool },
    #[error("this board mixes rows of # and . with rows of 1 and 0; use one kind")]
    MixedAlphabets,
    #[error(
        "expected {tile} for a tile or {hole} for a hole, but found “{found}” in column {column}; \
         correct it or, if it is not part of the board, remove its row or column"
    )]
    BadCell { found: String, column: usize, tile: String, hole: String },
    #[error(
        "{strip} could be cells, or could be {}; {}",
        if *is_sums { "the sums of the others" } else { "a key or a note" },
        if *is_sums {
            "remove it if it is sums, and otherwise write x for each tile of the table"
        } else {
            "remove it, or give it another label and close any gap before it"
        }
    )]
    Doubtful { strip: Place, is_sums: bool },
    #[error(
        "expected one kind of separator between cells, but found two; put one row on each line, and write 1 or 0 for a cell"
    )]
    MixedSeparators,
    #[error(
        "the spaces in this grid might stand for holes; write . for each hole, or remove the spaces"
    )]
    SpacesForHoles,
    #[error(
        "the ellipsis “…” can stand for two or three dots, so this row is ambiguous; type the dots out"
    )]
    AmbiguousEllipsis,
    #[error(
        "expected nothing more after the grid, but found “{found}”; to give several boards, put “n k” before each"
    )]
    AfterGrid { found: String },
    #[error(
        "expected a row, but found “{found}” between the rows; remove it or, to give several boards, put “n k” before each"
    )]
    WordsInGrid { found: String },
}

/// A row or a column of a table, by its label or its first entry.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Place {
    #[error("the row “{name}”")]
    Row { name: String },
    #[error("column {number}, “{name}”,")]
    Column { number: usize, name: String },
}

/// A typing slip in a board of `#` looks like a second mark, so it is named first.
fn lead_in(marks: &[char], cause: &Problem) -> String {
    match cause {
        Problem::Stray { .. } if marks.contains(&'#') || marks.contains(&'1') => {
            format!("{cause}; ")
        }
        Problem::BadCell { found, column, tile, hole } => format!(
            "expected {tile} for a tile or {hole} for a hole, but found “{found}” in column {column}; "
        ),
        _ => String::new(),
    }
}

/// Such as “a” and “b”.
pub fn quoted(marks: &[char], joint: &str) -> String {
    marks.iter().map(|mark| format!("“{mark}”")).collect::<Vec<_>>().join(joint)
}

fn missing_k_hint(found: &str) -> String {
    match found.split_at_checked(found.len().div_ceil(2)) {
        Some((n, k)) if (2..=4).contains(&found.len()) && !n.starts_with('-') => {
            format!("k is missing, or a space is: did you mean “{n} {k}”?")
        }
        _ => "k is missing".to_owned(),
    }
}

impl Problem {
    pub(super) fn stray(found: char, binary: bool) -> Self {
        if found.is_control() {
            Self::NotText
        } else if found == char::REPLACEMENT_CHARACTER {
            Self::NotUtf8
        } else {
            Self::Stray { found, binary }
        }
    }

    pub(super) fn at(self, line: u64) -> ReadError {
        ReadError { line, problem: self }
    }
}

/// Something that the reader assumed or left out, which a person should be told.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {guess}")]
pub struct Notice {
    line: u64,
    guess: Guess,
}

impl Notice {
    /// The line concerned, counting from 1.
    pub fn line(&self) -> u64 {
        self.line
    }

    /// For the app only.
    #[doc(hidden)]
    pub fn guess(&self) -> &Guess {
        &self.guess
    }
}

/// The subject of a [`Notice`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Guess {
    #[error("assumed that “…” stands for as many dots as make a row of {width}")]
    Ellipsis { width: usize },
    #[error("skipped “{text}”, which is not part of a board")]
    Skipped { text: String },
    #[error("assumed that this row belongs to the same board as those above the blank line")]
    JoinedAcrossBlankLine,
    #[error("assumed that each group of cells on this line is a row")]
    RowsOnOneLine,
    #[error("ignored everything from here on, because the input ended on line {end}")]
    AfterEnd { end: u64 },
    #[error("skipped the text from here to the sample’s heading on line {heading}")]
    AboveSample { heading: u64 },
    #[error("left out the column labels, “{text}”")]
    ColumnLabels { text: String },
    #[error("left out the column of labels that starts with “{first}”")]
    RowLabels { first: String },
    #[error("left out the column “{name}”, which is not part of the board")]
    OtherColumn { name: String },
    #[error("left out an empty row")]
    EmptyRow,
    #[error("left out an empty column")]
    EmptyColumn,
    #[error("assumed that each empty cell is a hole")]
    EmptyIsHole,
    #[error("assumed that {}", if *is_tile {
        "x is a tile, where a rook may stand; books often mean the opposite"
    } else {
        "a tick is a tile and x is a hole"
    })]
    Cross { is_tile: bool },
}

impl Guess {
    pub(super) fn at(self, line: u64) -> Notice {
        Notice { line, guess: self }
    }
}

/// One board from the input.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Case {
    /// The board.
    pub board: Board,
    /// The number of rooks. A bare grid has none.
    pub k: Option<usize>,
    /// The line where the case starts, counting from 1.
    pub line: u64,
}
