//! Reading a text that is all in memory.

use std::str::FromStr;

use super::case::Case;
use super::decode::Lines;
use super::report::{Notice, Problem, ReadError};
use super::stream::{Event, Reader};
use crate::board::Board;
use crate::job::Pace;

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
    let mut lines = Lines::new(bytes.iter().copied());
    let mut text = String::new();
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
