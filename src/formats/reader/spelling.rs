//! Rows in two marks of the person's own, of which they have said which is the tile.

use std::collections::BTreeSet;

use super::line::{Line, is_separator, without_bracket};
use super::marks::commonest_character;
use super::markup::plain;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spelling {
    pub tile: char,
    /// The first other mark that the board has.
    pub hole: Option<char>,
}

impl Spelling {
    pub fn new(tile: char) -> Self {
        Self { tile: plain(tile).unwrap_or(tile), hole: None }
    }

    /// `raw` as a line whose tiles are `#` and whose holes are `.`.
    pub fn respell(&mut self, number: u64, raw: &str) -> Line {
        let line = Line::new(number, raw);
        let marks = marks_in(raw);
        let others = marks.iter().copied().filter(|&mark| mark != self.tile);
        let hole = self.hole.or_else(|| commonest_character(others));
        let cells = marks.iter().filter(|&&mark| mark == self.tile || Some(mark) == hole).count();

        let is_row = !is_numbers(&line) && 2 * cells > marks.len();
        let mut text = line.rest().to_owned();
        if is_row {
            self.hole = hole;
            // A `*` at the start is a cell here, and not the mark of a comment.
            text = raw.chars().filter_map(plain).map(without_bracket).collect();
        }
        let respelled = text.chars().map(|mark| match mark {
            _ if is_row && mark == self.tile => '#',
            _ if is_row && Some(mark) == hole => '.',
            // The usual marks mean nothing here. In their wide forms they are refused as any other.
            '#' => '＃',
            '.' => '．',
            '…' => '⋯',
            _ => mark,
        });
        line.respelled(respelled.collect(), self.tile)
    }
}

/// The characters of `raw` that could be cells.
fn marks_in(raw: &str) -> Vec<char> {
    raw.chars().filter_map(plain).map(without_bracket).filter(|&c| !is_separator(c)).collect()
}

/// The commonest character in those lines and fields of `text` that have no more than two kinds.
pub fn likeliest_mark(text: &str) -> Option<char> {
    let lines = text.lines().filter(|line| !is_numbers(&Line::new(0, line)));
    let fields = lines.flat_map(|line| line.split([',', ';', '\t', '|'])).map(marks_in);
    let cells = fields.filter(|marks| marks.iter().collect::<BTreeSet<_>>().len() <= 2);
    commonest_character(cells.flatten())
}

/// `1 0` may be a row too. That is settled later, by what follows it.
fn is_numbers(line: &Line) -> bool {
    line.is_end_marker() || line.is_header()
}
