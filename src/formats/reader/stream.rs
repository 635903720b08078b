//! Reading one case at a time, and passing over what lies between the cases.

use std::collections::VecDeque;

use super::line::Role;
use super::markup::plain;
use super::pieces::Pieces;
use super::report::Case;
use super::report::{Guess, Notice, Problem, ReadError};
use super::source::Source;
use super::spelling::{Spelling, likeliest_mark};
use super::{grid, judge, sample, table};
use crate::board::Board;

/// What a [`Reader`] yields.
#[derive(Debug)]
pub enum Event {
    Case(Case),
    Notice(Notice),
    /// The end marker. Only a further sample can follow, or a notice if other text does.
    End,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    /// The text may be a problem's whole page.
    Page,
    /// The input starts here, and may be a table.
    Start,
    /// It is no table, and nothing but words has come yet.
    Words,
    Cases,
    AfterGrid,
    AfterEnd {
        line: u64,
        in_output: bool,
    },
    Done,
}

/// Reads a stream of any length, holding only a small part of it at a time. An error ends it.
pub struct Reader<'a> {
    pub(super) source: Source<'a>,
    stage: Stage,
    ready: VecDeque<Result<Event, ReadError>>,
    /// The last line of words since the last case, and its number.
    skipped: Option<(String, u64)>,
}

impl<'a> Reader<'a> {
    /// With a `tile`, that mark is the tile, and the board's other mark is the hole.
    pub fn new(bytes: impl Iterator<Item = u8> + 'a, tile: Option<char>) -> Self {
        Self::of(Pieces::of_bytes(bytes), tile)
    }

    pub(super) fn of(pieces: Pieces<'a>, tile: Option<char>) -> Self {
        let source = Source::new(pieces, tile);
        Self { source, stage: Stage::Page, ready: VecDeque::new(), skipped: None }
    }

    /// Whether more must be read before the next event is known.
    pub(super) fn needs_step(&self) -> bool {
        // A grid waits for the end of the input, since more rows would make it the wrong board.
        let is_in_doubt = self.stage == Stage::AfterGrid && self.ready.len() <= 4 * Board::MAX_SIDE;
        self.stage != Stage::Done && (self.ready.is_empty() || is_in_doubt)
    }

    /// Reads one case or one line of something else.
    pub(super) fn step(&mut self) {
        if let Err(error) = self.advance() {
            self.stage = Stage::Done;
            self.ready = VecDeque::from([Err(self.explain(error))]);
        }
    }

    /// Gives `error` its deeper cause, where that is the encoding or the marks.
    fn explain(&self, error: ReadError) -> ReadError {
        let Source { opening, spelling, .. } = &self.source;
        let problem = match (error.problem(), spelling) {
            (Problem::NoBoard, _) if opening.contains(char::REPLACEMENT_CHARACTER) => {
                Problem::NotUtf8
            }
            (&Problem::Stray { found, .. }, &Some(Spelling { tile, .. })) => {
                Problem::ThirdMark { tile, found: plain(found).unwrap_or(found) }
            }
            (Problem::NotUtf8 | Problem::NotText, _) | (_, Some(_)) => return error,
            (cause, None) => match marks_that_fit(opening) {
                Some(marks) => Problem::WhichTile { marks, cause: Box::new(cause.clone()) },
                None => return error,
            },
        };
        problem.at(error.line())
    }

    fn advance(&mut self) -> Result<(), ReadError> {
        let role = self.source.role()?;
        let line = self.source.line.number;
        match (self.stage, role) {
            (Stage::Page | Stage::Start | Stage::Words, Role::Blank) => {
                return Err(self.source.error(Problem::NoBoard));
            }
            (_, Role::Blank) => self.stage = Stage::Done,
            (Stage::Page, _) => {
                self.go_to_sample()?;
                self.stage = Stage::Start;
            }
            (Stage::AfterEnd { line, in_output }, _) => {
                self.pass_after_end(role, line, in_output)?
            }
            (Stage::AfterGrid, Role::InputHeading) => self.end(line),
            (_, Role::InputHeading) | (Stage::Start | Stage::Words, Role::OutputHeading) => {
                self.source.finish_line()
            }
            (_, Role::OutputHeading) => self.end(line),
            (Stage::Start, _) => self.try_table()?,
            (_, Role::Prose) => {
                let text = self.source.line.excerpt();
                self.skipped = Some((text.clone(), line));
                self.say(Guess::Skipped { text }.at(line));
                self.source.finish_line();
            }
            (_, Role::Data) => self.read_case().map_err(|error| self.blame(error))?,
        }
        Ok(())
    }

    /// Moves to the heading of the next sample. Returns whether there is one.
    fn go_to_sample(&mut self) -> Result<bool, ReadError> {
        let Some(sample) = sample::find(&mut self.source)? else { return Ok(false) };
        if sample.lines_above > 0 {
            self.say(Guess::AboveSample { heading: sample.heading }.at(self.source.line.number));
        }
        self.source.finish_lines(sample.lines_above)?;
        Ok(true)
    }

    /// Passes over a sample's output. Anything else is a further sample, or is left with a notice.
    fn pass_after_end(&mut self, role: Role, end: u64, in_output: bool) -> Result<(), ReadError> {
        let line = &self.source.line;
        let in_output = (in_output || role == Role::OutputHeading) && role != Role::InputHeading;
        let has_cells = role == Role::Data && line.rest().contains(['#', '.']);
        if !has_cells && (in_output || line.is_end_marker()) {
            self.stage = Stage::AfterEnd { line: end, in_output };
            self.source.finish_line();
        } else if self.go_to_sample()? {
            self.stage = Stage::Start;
        } else {
            self.say(Guess::AfterEnd { end }.at(self.source.line.number));
            self.stage = Stage::Done;
        }
        Ok(())
    }

    fn try_table(&mut self) -> Result<(), ReadError> {
        let mut notices = Vec::new();
        self.stage = Stage::Words;
        if let Some(case) = table::read(&mut self.source, &mut notices)? {
            self.stage = Stage::AfterGrid;
            self.expect_chosen_tile(&case)?;
            self.yield_case(case, notices);
        }
        Ok(())
    }

    fn read_case(&mut self) -> Result<(), ReadError> {
        let line = self.source.line.number;
        if self.stage == Stage::AfterGrid && !self.source.line.is_end_marker() {
            return Err(Problem::AfterGrid { found: self.source.line.excerpt() }.at(line));
        }
        let mut notices = Vec::new();
        let case = if self.stage == Stage::Words && grid::starts(&mut self.source)? {
            self.stage = Stage::AfterGrid;
            let case = grid::read(&mut self.source, &mut notices)?;
            self.expect_chosen_tile(&case)?;
            Some(case)
        } else {
            self.stage = Stage::Cases;
            judge::read(&mut self.source, &mut notices)?
        };
        match case {
            Some(case) => self.yield_case(case, notices),
            None => self.end(line),
        }
        Ok(())
    }

    /// A lone board without the tile that was chosen for it shows that the wrong one was.
    fn expect_chosen_tile(&self, case: &Case) -> Result<(), ReadError> {
        match self.source.spelling {
            Some(Spelling { tile, .. }) if case.board.tiles().next().is_none() => {
                Err(Problem::NoSuchTile { tile }.at(case.line))
            }
            _ => Ok(()),
        }
    }

    /// Moves `error` to the line that was skipped, if it comes of that line not being data.
    fn blame(&mut self, error: ReadError) -> ReadError {
        let Some((found, line)) = self.skipped.take() else { return error };
        // Rows that run into a header were a case, so they had a header of their own.
        let is_case = self.stage == Stage::AfterGrid && self.source.line.is_header();
        match error.problem() {
            Problem::ExtraRow => Problem::BadHeader { found }.at(line),
            Problem::AfterGrid { .. } if !is_case => Problem::WordsInGrid { found }.at(line),
            Problem::Stray { .. } | Problem::MixedAlphabets if is_case => {
                Problem::BadHeader { found }.at(line)
            }
            _ => error,
        }
    }

    fn yield_case(&mut self, case: Case, notices: Vec<Notice>) {
        for notice in notices {
            self.say(notice);
        }
        self.ready.push_back(Ok(Event::Case(case)));
        self.skipped = None;
    }

    fn say(&mut self, notice: Notice) {
        self.ready.push_back(Ok(Event::Notice(notice)));
    }

    fn end(&mut self, line: u64) {
        self.stage = Stage::AfterEnd { line, in_output: false };
        self.ready.push_back(Ok(Event::End));
        self.skipped = None;
    }
}

/// The unfamiliar marks of `text`, if it can be read once one of them is named as the tile.
fn marks_that_fit(text: &str) -> Option<Vec<char>> {
    let tile = likeliest_mark(text)?;
    let mut reader = Reader::of(Pieces::of_text(text), Some(tile));
    let error = reader.find_map(Result::err);
    // The text may stop in the middle of a case, where the first error was met.
    if error.is_some_and(|error| !matches!(error.problem(), Problem::MissingRows { .. })) {
        return None;
    }
    let marks: Vec<char> = [tile].into_iter().chain(reader.source.spelling?.hole).collect();
    let is_within = |usual: &str| marks.iter().all(|&mark| usual.contains(mark));
    let is_legible = |&mark: &char| !mark.is_control() && mark != char::REPLACEMENT_CHARACTER;
    (!is_within("#.…") && !is_within("01") && marks.iter().all(is_legible)).then_some(marks)
}

impl Iterator for Reader<'_> {
    type Item = Result<Event, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        while self.needs_step() {
            self.step();
        }
        self.ready.pop_front()
    }
}
