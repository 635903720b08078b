//! What the reader says about its input: errors, and notices of what it assumed.

/// Text that cannot be read as boards. The message names the line, the cause and often the fix.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {problem}")]
pub struct ReadError {
    line: u64,
    problem: Problem,
}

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
        "expected {tile} for a tile or {hole} for a hole, but found “{found}” in column {column}"
    )]
    BadCell { found: String, column: usize, tile: &'static str, hole: &'static str },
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
        if found.is_control() || found == char::REPLACEMENT_CHARACTER {
            Self::NotText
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
