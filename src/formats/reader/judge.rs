//! One case of the judge's format: `n k`, then n rows of n cells.

use super::limits::parse_k;
use super::line::{Line, Role, Token};
use super::report::Case;
use super::report::{Guess, Notice, Problem, ReadError};
use super::row::{self, Row};
use super::source::Source;
use crate::board::Board;

/// Reads a case, or gives `None` at the end marker.
pub fn read(source: &mut Source, notices: &mut Vec<Notice>) -> Result<Option<Case>, ReadError> {
    let line = source.line.number;
    let Some((side, k)) = header(source)? else { return Ok(None) };
    let run_together = source.line.peek().is_some();
    let mut binary = None;
    let mut rows = Vec::with_capacity(side);
    while rows.len() < side {
        let missing = Problem::MissingRows { expected: side, found: rows.len(), header: line };
        if !source.refill()? {
            return Err(source.error(missing));
        }
        let current = &mut source.line;
        let row = match current.peek() {
            Some(Token::Cells(_)) if binary != Some(true) => symbols(current, side, run_together),
            _ if current.is_unread() && current.is_binary() && binary != Some(false) => {
                let row = Row::whole(current);
                source.finish_line();
                row
            }
            _ if opens_something_else(current) => Err(missing),
            _ => Row::whole(current).and(Err(Problem::MixedAlphabets)),
        };
        let row = row.map_err(|problem| source.error(problem))?;
        rows.push(row.fit(side).map_err(|problem| source.error(problem))?);
        binary = Some(row.binary);
        if row.has_ellipsis() {
            notices.push(Guess::Ellipsis { width: side }.at(source.line.number));
        }
    }
    if let Some(Token::Cells(_)) = source.line.peek() {
        return Err(source.error(Problem::ExtraRow));
    }
    Ok(Some(Case { board: Board::from_rows(rows, side), k: Some(k), line }))
}

/// Whether the last of `lines` holds the first row of a case.
pub fn opens_case(lines: &[Line]) -> bool {
    let Some((line, above)) = lines.split_last() else { return false };
    let mut tokens = line.tokens();
    let has_fields = |line: &Line| line.written().contains([',', ';', '\t']);
    let header = above.last().filter(|header| header.is_header());
    match (tokens.next(), tokens.next(), tokens.next(), header.and_then(Line::peek)) {
        (Some(Token::Number(_)), Some(Token::Number(_)), Some(Token::Cells(_)), _) => {
            line.is_header()
        }
        (Some(Token::Cells(_)), _, _, Some(_)) => true,
        // Under `1,1`, the line `1,` is a table's row with an empty cell.
        (_, _, _, Some(Token::Number("1")))
            if has_fields(line) && above.last().is_some_and(has_fields) =>
        {
            false
        }
        (_, _, _, Some(Token::Number(n))) => {
            line.is_binary() && parse_k(n) == Some(line.rest().matches(['0', '1']).count())
        }
        _ => false,
    }
}

/// Whether the text is a heading, a header or the end marker, and so not a damaged row.
fn opens_something_else(line: &Line) -> bool {
    let mut tokens = line.tokens();
    match (tokens.next(), tokens.next()) {
        (Some(Token::Number(_)), Some(Token::Number(_))) | (Some(Token::Number("-1")), _) => true,
        _ => line.role() != Role::Data,
    }
}

/// Reads `n k`, or gives `None` at the end marker.
fn header(source: &mut Source) -> Result<Option<(usize, usize)>, ReadError> {
    let line = source.line.number;
    let n = match source.line.peek() {
        Some(Token::Number(n)) => n.to_owned(),
        Some(Token::Cells(_)) => return Err(Problem::ExtraRow.at(line)),
        _ => return Err(Problem::BadHeader { found: source.line.excerpt() }.at(line)),
    };
    let found = source.line.excerpt();
    source.line.skip(1);
    if n == "-1" && source.line.peek().is_none() {
        return Ok(None);
    }
    // `scanf` would take k from the next line, so do that when it is alone there.
    if source.line.peek().is_none()
        && source.look_ahead()?.is_some_and(|next| next.tokens().count() == 1)
    {
        source.refill()?;
    }
    let (k, after) = {
        let mut tokens = source.line.tokens();
        (tokens.next(), tokens.next())
    };
    let header = match (k, after) {
        (Some(Token::Number("-1")), _) if n == "-1" => Ok(None),
        (Some(Token::Number(k)), None | Some(Token::Cells(_))) => numbers(&n, k).map(Some),
        (None | Some(Token::Cells(_)), _) => Err(Problem::MissingK { found: shortened(&n) }),
        _ => Err(Problem::BadHeader { found }),
    };
    source.line.skip(1);
    header.map_err(|problem| problem.at(line))
}

fn numbers(n: &str, k: &str) -> Result<(usize, usize), Problem> {
    match (parse_k(n), parse_k(k)) {
        (None | Some(0), _) => Err(Problem::SideTooSmall { found: shortened(n) }),
        (Some(side), _) if side > Board::MAX_SIDE => {
            Err(Problem::SideTooLarge { found: shortened(n) })
        }
        (_, None) => Err(Problem::NegativeK { found: shortened(k) }),
        (Some(side), Some(k)) => Ok((side, k)),
    }
}

fn shortened(number: &str) -> String {
    if number.len() > 24 { format!("{}…", &number[..24]) } else { number.to_owned() }
}

/// Takes one row of `#` and `.` from `line`, never from the next.
fn symbols(line: &mut Line, side: usize, run_together: bool) -> Result<Row, Problem> {
    let runs = line.tokens().map_while(|token| match token {
        Token::Cells(run) => Some(run),
        _ => None,
    });
    // Spaces part the rows where lines were run together, and mean nothing elsewhere.
    let several_rows =
        run_together || runs.clone().take(2).all(|run| row::lengths(run).contains(&side));
    let mut cells = String::new();
    let mut taken = 0;
    for run in runs {
        cells.push_str(run);
        taken += 1;
        if several_rows && *row::lengths(&cells).end() >= side {
            break;
        }
    }
    line.skip(taken);
    let is_short = *row::lengths(&cells).end() < side;
    match line.rest().chars().next() {
        Some(digit @ '0'..='9') if is_short && !run_together => Err(Problem::stray(digit, false)),
        _ => match line.peek() {
            Some(Token::Stray(found)) if line.role() != Role::OutputHeading => {
                Err(Problem::stray(found, false))
            }
            _ => Ok(Row::of(cells)),
        },
    }
}
