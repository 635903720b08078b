//! The reader's place in the input, and the lines ahead of it.

use std::collections::VecDeque;

use super::line::{Line, Role};
use super::pieces::Pieces;
use super::report::{Problem, ReadError};
use super::spelling::Spelling;

/// The reader looks no further ahead than this many lines, or this many bytes.
const MAX_LINES_AHEAD: usize = 2000;
const MAX_BYTES_AHEAD: usize = 1 << 18;
/// So much of the start is remembered, which is enough for a board of the largest size.
const MAX_OPENING_BYTES: usize = 1 << 14;

/// The lines that are not blank.
pub struct Source<'a> {
    pieces: Pieces<'a>,
    pub line: Line,
    ahead: VecDeque<Line>,
    /// A line of nothing but a table's separators, since the last line that was kept.
    empty_row: Option<u64>,
    pub spelling: Option<Spelling>,
    /// The start of the text as it came, to look at again after an error.
    pub opening: String,
}

impl<'a> Source<'a> {
    pub fn new(pieces: Pieces<'a>, tile: Option<char>) -> Self {
        Self {
            pieces,
            line: Line::default(),
            ahead: VecDeque::new(),
            empty_row: None,
            spelling: tile.map(Spelling::new),
            opening: String::new(),
        }
    }

    /// Moves on if the current line is used up. Returns whether any text is left.
    pub fn refill(&mut self) -> Result<bool, ReadError> {
        if self.line.peek().is_none() {
            self.look_ahead()?;
            let Some(line) = self.ahead.pop_front() else { return Ok(false) };
            self.line = line;
        }
        Ok(true)
    }

    /// The role of what comes next, which is `Blank` only at the end of the input.
    pub fn role(&mut self) -> Result<Role, ReadError> {
        self.refill()?;
        Ok(self.line.role())
    }

    /// The line after the current one.
    pub fn look_ahead(&mut self) -> Result<Option<&Line>, ReadError> {
        self.line_ahead(0)
    }

    /// The lines from the current one on, until `is_enough` says so. None is used up.
    pub fn preview(
        &mut self,
        mut is_enough: impl FnMut(&[Line]) -> bool,
    ) -> Result<Vec<Line>, ReadError> {
        let mut lines = vec![self.line.clone()];
        let mut bytes = 0;
        while !is_enough(&lines) && lines.len() < MAX_LINES_AHEAD && bytes < MAX_BYTES_AHEAD {
            let Some(line) = self.line_ahead(lines.len() - 1)? else { break };
            bytes += line.written().len();
            lines.push(line.clone());
        }
        Ok(lines)
    }

    /// Takes in one more piece, unless there is enough for any step. Gives its length.
    ///
    /// A caller that pauses between these never waits long for a step, however many lines are blank.
    pub fn stock_up(&mut self) -> Result<Option<usize>, ReadError> {
        if self.ahead.len() > MAX_LINES_AHEAD { Ok(None) } else { self.take_piece() }
    }

    fn line_ahead(&mut self, index: usize) -> Result<Option<&Line>, ReadError> {
        while self.ahead.len() <= index && self.take_piece()?.is_some() {}
        Ok(self.ahead.get(index))
    }

    fn take_piece(&mut self) -> Result<Option<usize>, ReadError> {
        let Some((number, piece)) = self.pieces.next()? else { return Ok(None) };
        if self.opening.len() < MAX_OPENING_BYTES {
            self.opening.extend([piece, "\n"]);
        }
        let mut line = match &mut self.spelling {
            Some(spelling) => spelling.respell(number, piece),
            None => Line::new(number, piece),
        };
        if line.peek().is_some() {
            line.empty_row_above = self.empty_row.take();
            self.ahead.push_back(line);
        } else if piece.contains([',', ';', '\t']) || piece.contains("| |") {
            self.empty_row = Some(number);
        }
        Ok(Some(piece.len()))
    }

    pub fn finish_line(&mut self) {
        let number = self.line.number;
        self.line = Line::default();
        self.line.number = number;
    }

    /// Passes over `count` lines, of which the current one is the first.
    pub fn finish_lines(&mut self, count: usize) -> Result<(), ReadError> {
        for _ in 0..count {
            self.refill()?;
            self.finish_line();
        }
        Ok(())
    }

    /// `problem`, on the current line.
    pub fn error(&self, problem: Problem) -> ReadError {
        problem.at(self.line.number.max(1))
    }
}
