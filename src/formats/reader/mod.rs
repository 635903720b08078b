//! One forgiving reader for the judge's format and for bare grids. `docs/formats.md` has the rules.

mod decode;
mod grid;
mod judge;
mod layout;
mod line;
mod report;
mod row;
mod source;

use std::collections::VecDeque;
use std::str::FromStr;

use self::decode::Lines;
use self::line::{Role, Token};
pub use self::report::{Guess, Notice, Problem, ReadError};
use self::source::Source;
use crate::Board;
use crate::job::Pace;

/// The limit on one line, and on all of a text opened in the app.
pub const MAX_TEXT_BYTES: usize = 8 << 20;
/// A larger k is read as this one, which has no placements either.
pub const MAX_K: usize = 999_999_999;

/// Reads a number of rooks from digits, however many there are.
pub fn parse_k(text: &str) -> Option<usize> {
    let is_number = !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    is_number.then(|| text.parse().map_or(MAX_K, |k: usize| k.min(MAX_K)))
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

/// All that was read from a text.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Input {
    /// The cases, in order.
    pub cases: Vec<Case>,
    /// What was assumed or left out.
    pub notices: Vec<Notice>,
}

/// Reads the judge's format or a bare grid, in UTF-8, UTF-16 or UTF-32.
///
/// # Errors
/// At the first thing that has two meanings or none.
///
/// ```
/// let input = rookery::read("2 1\n#.\n.#\n-1 -1")?;
/// assert_eq!((input.cases[0].k, input.cases[0].board.rows()), (Some(1), 2));
///
/// let error = rookery::read("2 1\n#.\n#\n").unwrap_err();
/// assert_eq!(error.to_string(), "line 3: the row is too short: expected 2 cells, but found 1");
/// # Ok::<(), rookery::ReadError>(())
/// ```
pub fn read(text: impl AsRef<[u8]>) -> Result<Input, ReadError> {
    let mut input = Input::default();
    for event in Reader::new(text.as_ref().iter().copied()) {
        collect(&mut input, event?);
    }
    Ok(input)
}

/// [`read`], as work that can be paused. What comes before an error is kept.
pub async fn read_paced(text: &[u8], pace: &Pace) -> (Input, Option<ReadError>) {
    let mut input = Input::default();
    for event in Reader::new(text.iter().copied()) {
        match event {
            Ok(event) => collect(&mut input, event),
            Err(error) => return (input, Some(error)),
        }
        pace.spend(5_000).await;
    }
    (input, None)
}

/// A file's text, with plain line ends, decoded as [`read`] would.
pub async fn decode(bytes: &[u8], pace: &Pace) -> Result<String, ReadError> {
    let (mut lines, mut text) = (Lines::new(bytes.iter().copied()), String::new());
    while let Some(line) = lines.next()? {
        text.extend([&line, "\n"]);
        pace.spend(100 + 10 * line.len()).await;
    }
    Ok(text)
}

fn collect(input: &mut Input, event: Event) {
    match event {
        Event::Case(case) => input.cases.push(case),
        Event::Notice(notice) => input.notices.push(notice),
        Event::End => {}
    }
}

/// Reads exactly one board, by the rules of [`read`].
impl FromStr for Board {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        let mut cases = read(text)?.cases.into_iter();
        match (cases.next(), cases.next()) {
            (Some(case), None) => Ok(case.board),
            (_, Some(second)) => Err(Problem::SeveralBoards.at(second.line)),
            (None, None) => Err(Problem::NoBoard.at(1)),
        }
    }
}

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

    fn end(&mut self, line: u64) {
        self.stage = Stage::AfterEnd { line, in_output: false };
        self.ready.push_back(Event::End);
    }
}

impl<I: Iterator<Item = u8>> Iterator for Reader<I> {
    type Item = Result<Event, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        // A grid waits for the end of the input, since more rows would make it the wrong board.
        let grid_in_doubt = |reader: &Self| {
            reader.stage == Stage::AfterGrid && reader.ready.len() <= 4 * Board::MAX_SIDE
        };
        while self.stage != Stage::Done && (self.ready.is_empty() || grid_in_doubt(self)) {
            if let Err(error) = self.advance() {
                self.stage = Stage::Done;
                self.ready.clear();
                return Some(Err(error));
            }
        }
        self.ready.pop_front().map(Ok)
    }
}
