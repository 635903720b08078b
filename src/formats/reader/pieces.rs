//! Text cut into lines, and a line cut further where it is very long or holds HTML.

use std::borrow::Cow;

use super::decode::Lines;
use super::markup::block_tag;
use super::report::ReadError;

/// A piece is read without a pause, so none is longer than this.
const MAX_PIECE_BYTES: usize = 1 << 14;

type NextLine<'a> = Box<dyn FnMut() -> Result<Option<String>, ReadError> + 'a>;

pub struct Pieces<'a> {
    text: Cow<'a, str>,
    position: usize,
    line: u64,
    /// Gives more text, once `text` is used up.
    next_line: NextLine<'a>,
}

impl<'a> Pieces<'a> {
    pub fn of_text(text: &'a str) -> Self {
        Self { text: text.into(), position: 0, line: 1, next_line: Box::new(|| Ok(None)) }
    }

    pub fn of_bytes(bytes: impl Iterator<Item = u8> + 'a) -> Self {
        let mut lines = Lines::new(bytes);
        Self { next_line: Box::new(move || lines.next()), ..Self::of_text("") }
    }

    /// The next piece, after the number of its line.
    pub fn next(&mut self) -> Result<Option<(u64, &str)>, ReadError> {
        if self.position == self.text.len() {
            let Some(line) = (self.next_line)()? else { return Ok(None) };
            self.text = (line + "\n").into();
            self.position = 0;
        }
        let rest = &self.text[self.position..];
        let (piece, divider) = first_piece(rest);
        let line = self.line;
        self.position += piece.len() + divider.len();
        if divider.starts_with(is_line_end) {
            self.line += 1;
        }
        Ok(Some((line, piece)))
    }
}

fn is_line_end(c: char) -> bool {
    matches!(c, '\n' | '\r' | '\u{B}' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

/// The first piece of `text`, and what divides it from the next.
fn first_piece(text: &str) -> (&str, &str) {
    let reach = &text[..text.floor_char_boundary(MAX_PIECE_BYTES)];
    for (index, c) in reach.char_indices() {
        if is_line_end(c) {
            let length = if text[index..].starts_with("\r\n") { 2 } else { c.len_utf8() };
            return (&text[..index], &text[index..index + length]);
        }
        if c == '<'
            && let Some(tag) = block_tag(&text[index..])
        {
            return (&text[..index], tag);
        }
    }
    if reach.len() == text.len() {
        return (text, "");
    }
    // Where cases were run together, cut after the last whole one.
    let before_header = reach.trim_end_matches(|c: char| !c.is_ascii_digit());
    let last_cell = before_header.rfind(['#', '.']);
    (last_cell.map_or(reach, |index| &text[..=index]), "")
}
