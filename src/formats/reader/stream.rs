//! Reading one case at a time, and passing over what lies between the cases.

use std::collections::VecDeque;

use super::case::Case;
use super::line::{Role, Token};
use super::report::{Guess, Notice, Problem, ReadError};
use super::source::Source;
use super::{grid, judge};
use crate::board::Board;

/// What a [`Reader`] yields.
#[derive(Debug)]
pub enum Event {
    Case(Case),
    Notice(Notice),
    /// The end marker. At most one notice follows, if more text does.
    End,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Start,
    Cases,
    AfterGrid,
    AfterEnd { line: u64, in_output: bool },
    Done,
}

/// Reads a stream of any length, holding one line and one case at a time. An error ends it.
pub struct Reader<I> {
    source: Source<I>,
    stage: Stage,
    ready: VecDeque<Event>,
}

impl<I: Iterator<Item = u8>> Reader<I> {
    pub fn new(bytes: I) -> Self {
        Self { source: Source::new(bytes), stage: Stage::Start, ready: VecDeque::new() }
    }

    /// Reads one case or one line of something else.
    fn advance(&mut self) -> Result<(), ReadError> {
        let role = self.source.role()?;
        let line = self.source.line.number;
        let is_end_marker = self.source.line.peek() == Some(Token::Number("-1"));
        match (self.stage, role) {
            (Stage::Start, Role::Blank) => return Err(self.source.error(Problem::NoBoard)),
            (_, Role::Blank) => self.stage = Stage::Done,
            (Stage::AfterEnd { line: end, in_output }, _) => {
                let in_output =
                    (in_output || role == Role::OutputHeading) && role != Role::InputHeading;
                let has_cells = role == Role::Data && self.source.line.rest().contains(['#', '.']);
                self.stage = Stage::AfterEnd { line: end, in_output };
                if has_cells || !(in_output || is_end_marker) {
                    self.ready.push_back(Event::Notice(Guess::AfterEnd { end }.at(line)));
                    self.stage = Stage::Done;
                }
                self.source.finish_line();
            }
            (_, Role::InputHeading) | (Stage::Start, Role::OutputHeading) => {
                self.source.finish_line()
            }
            (_, Role::OutputHeading) => self.end(line),
            (_, Role::Prose) => {
                let text = self.source.line.excerpt();
                self.ready.push_back(Event::Notice(Guess::Skipped { text }.at(line)));
                self.source.finish_line();
            }
            (Stage::AfterGrid, _) if !is_end_marker => {
                return Err(Problem::AfterGrid { found: self.source.line.excerpt() }.at(line));
            }
            (stage, Role::Data) => {
                let mut notices = Vec::new();
                let case = if stage == Stage::Start && grid::starts(&mut self.source)? {
                    self.stage = Stage::AfterGrid;
                    Some(grid::read(&mut self.source, &mut notices)?)
                } else {
                    self.stage = Stage::Cases;
                    judge::read(&mut self.source, &mut notices)?
                };
                self.ready.extend(notices.into_iter().map(Event::Notice));
                match case {
                    Some(case) => self.ready.push_back(Event::Case(case)),
                    None => self.end(line),
                }
            }
        }
        Ok(())
    }

    /// A grid waits for the end of the input, since more rows would make it the wrong board.
    fn is_grid_in_doubt(&self) -> bool {
        self.stage == Stage::AfterGrid && self.ready.len() <= 4 * Board::MAX_SIDE
    }

    fn end(&mut self, line: u64) {
        self.stage = Stage::AfterEnd { line, in_output: false };
        self.ready.push_back(Event::End);
    }
}

impl<I: Iterator<Item = u8>> Iterator for Reader<I> {
    type Item = Result<Event, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        while self.stage != Stage::Done && (self.ready.is_empty() || self.is_grid_in_doubt()) {
            if let Err(error) = self.advance() {
                self.stage = Stage::Done;
                self.ready.clear();
                return Some(Err(error));
            }
        }
        self.ready.pop_front().map(Ok)
    }
}
