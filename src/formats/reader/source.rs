//! The reader's place in the input, with one line of lookahead.

use super::decode::Lines;
use super::line::{Line, Role};
use super::report::{Problem, ReadError};

/// The lines that are not blank.
pub struct Source<I> {
    lines: Lines<I>,
    pub line: Line,
    ahead: Option<Line>,
}

impl<I: Iterator<Item = u8>> Source<I> {
    pub fn new(bytes: I) -> Self {
        Self { lines: Lines::new(bytes), line: Line::default(), ahead: None }
    }

    /// Moves on if the current line is used up. Returns whether any text is left.
    pub fn refill(&mut self) -> Result<bool, ReadError> {
        if self.line.peek().is_none() {
            self.look_ahead()?;
            let Some(line) = self.ahead.take() else { return Ok(false) };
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
        while self.ahead.is_none()
            && let Some(text) = self.lines.next()?
        {
            let line = Line::new(self.lines.number(), &text);
            if line.peek().is_some() {
                self.ahead = Some(line);
            }
        }
        Ok(self.ahead.as_ref())
    }

    pub fn finish_line(&mut self) {
        let number = self.line.number;
        self.line = Line::default();
        self.line.number = number;
    }

    /// `problem`, on the current line.
    pub fn error(&self, problem: Problem) -> ReadError {
        problem.at(self.line.number.max(1))
    }
}
