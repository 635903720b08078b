//! Reading a text that is all in memory.

use std::str::FromStr;

use super::decode::Lines;
use super::pieces::Pieces;
use super::report::Case;
use super::report::{Guess, Notice, Problem, ReadError};
use super::stream::{Event, Reader};
use crate::board::Board;
use crate::job::Pace;

/// A flood of notices would take far more memory than its text.
const MAX_PACED_NOTICES: usize = 100;
const MANY_CASES: usize = 4096;
const SMALLEST_CASE: &str = "1 1\n#\n";

/// All that was read from a text.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Input {
    /// The cases, in order.
    pub cases: Vec<Case>,
    /// What was assumed or left out.
    pub notices: Vec<Notice>,
    /// For the app only: how many more notices there were than it keeps.
    #[doc(hidden)]
    pub unlisted_notices: usize,
}

/// Reads the judge's format, a bare grid or a table, in UTF-8, UTF-16 or UTF-32.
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
    for event in Reader::new(text.as_ref().iter().copied(), None) {
        collect(&mut input, event?);
    }
    Ok(input)
}

/// [`read`], as work that can be paused. What comes before an error is kept.
pub async fn read_paced(text: &str, tile: Option<char>, pace: &Pace) -> (Input, Option<ReadError>) {
    let mut input = Input::default();
    let mut reader = Reader::of(Pieces::of_text(text), tile);
    loop {
        while let Ok(Some(length)) = reader.source.stock_up() {
            pace.spend(100 + 50 * length).await;
        }
        if reader.needs_step() {
            reader.step();
            pace.spend(5_000).await;
            continue;
        }
        match reader.next() {
            Some(Ok(Event::Notice(notice)))
                if input.notices.len() >= MAX_PACED_NOTICES
                    && !matches!(notice.guess(), Guess::AfterEnd { .. }) =>
            {
                input.unlisted_notices += 1
            }
            Some(Ok(Event::Case(case))) => {
                // Room made once takes half the memory of a list that doubles again and again.
                if input.cases.len() == MANY_CASES {
                    input.cases.reserve_exact(text.len() / SMALLEST_CASE.len());
                }
                input.cases.push(case);
            }
            Some(Ok(event)) => collect(&mut input, event),
            Some(Err(error)) => return (input, Some(error)),
            None => return (input, None),
        }
    }
}

/// Whether `text` is one number or word, such as a count that was copied.
pub fn is_lone_word(text: &str) -> bool {
    const MAX_BYTES: usize = 1000;
    if text.len() > MAX_BYTES {
        return false;
    }
    // A count is shown in groups of three digits, whereas `1,0,1` is a row.
    let mut groups = text.trim().split(',');
    let is_word = |group: &str| group.chars().all(char::is_alphanumeric);
    groups.next().is_some_and(is_word)
        && groups.all(|group| group.len() == 3 && group.bytes().all(|byte| byte.is_ascii_digit()))
}

/// A file's text, with plain line ends, decoded as [`read`] would.
pub async fn decode(bytes: &[u8], pace: &Pace) -> Result<String, ReadError> {
    let mut lines = Lines::new(bytes.iter().copied());
    let mut text = String::new();
    while let Some(line) = lines.next()? {
        text.extend([&line, "\n"]);
        pace.spend(100 + 10 * line.len()).await;
    }
    // A last line that was never ended shows that a file has been cut short.
    if !lines.has_ended_line() {
        text.pop();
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
