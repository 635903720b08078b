//! The cells of one row, whose length may be in doubt.
//!
//! Word processors turn three dots into `…`, and some blogs do it to two.

use std::ops::RangeInclusive;

use super::line::{Line, Token};
use super::report::Problem;
use crate::board::{Board, LineSet};

/// A row as it was written, in `#`, `.` and `…`.
#[derive(Debug, Default)]
pub struct Row {
    cells: String,
    /// Whether it was written in `1` and `0`.
    pub binary: bool,
}

/// The lengths that a run of cells can stand for.
pub fn lengths(run: &str) -> RangeInclusive<usize> {
    if run.is_ascii() {
        return run.len()..=run.len();
    }
    let symbols = run.chars().count();
    let ellipses = run.matches('…').count();
    symbols + ellipses..=symbols + 2 * ellipses
}

impl Row {
    pub fn of(runs: String) -> Self {
        Self { cells: runs, binary: false }
    }

    /// Reads all the rest of `line` as one row.
    pub fn whole(line: &Line) -> Result<Self, Problem> {
        if line.rest().contains(|c: char| c.is_control() && c != '\t') {
            return Err(Problem::NotText);
        }
        let first_cell = line.tokens().find(|token| !matches!(token, Token::Stray(_)));
        let is_labelled = matches!(line.peek(), Some(Token::Stray(_))) && line.rest().contains('#');
        let binary = matches!(first_cell, Some(Token::Number(_))) && !is_labelled;
        let mut row = Self { cells: String::new(), binary };
        let tile_digit = line.chosen_tile.unwrap_or('1');
        for token in line.tokens() {
            let text = match token {
                Token::Cells(text) | Token::Number(text) => text,
                Token::Stray(found) => return Err(Problem::stray(found, row.binary)),
            };
            for c in text.chars() {
                row.cells.push(match (c, row.binary) {
                    ('0' | '1', true) if c == tile_digit => '#',
                    ('0' | '1', true) if matches!(tile_digit, '0' | '1') => '.',
                    ('#' | '.' | '…', false) => c,
                    _ => return Err(Problem::stray(c, row.binary)),
                });
            }
        }
        Ok(row)
    }

    pub fn lengths(&self) -> RangeInclusive<usize> {
        lengths(&self.cells)
    }

    pub fn has_ellipsis(&self) -> bool {
        // It is the only cell outside ASCII.
        !self.cells.is_ascii()
    }

    /// The set of tiles when the row is `width` long, which is at most 64.
    pub fn fit(&self, width: usize) -> Result<LineSet, Problem> {
        let lengths = self.lengths();
        if !lengths.contains(&width) {
            let found = width.clamp(*lengths.start(), *lengths.end());
            // A very long line comes in pieces, so its length is not known.
            if found > 2 * Board::MAX_SIDE {
                return Err(Problem::TooManyColumns);
            }
            return Err(Problem::RowLength { expected: width, found });
        }
        // How many ellipses stand for three dots. It matters which, if a tile lies between them.
        let mut long = width - lengths.start();
        let gaps = || self.cells.split('#').filter(|gap| gap.contains('…')).count();
        if long > 0 && width < *lengths.end() && gaps() > 1 {
            return Err(Problem::AmbiguousEllipsis);
        }
        let mut tiles = LineSet::EMPTY;
        let mut column = 0;
        for cell in self.cells.chars() {
            if cell == '…' {
                column += if long > 0 { 3 } else { 2 };
                long = long.saturating_sub(1);
            } else {
                if cell == '#' {
                    tiles.insert(column);
                }
                column += 1;
            }
        }
        Ok(tiles)
    }
}
