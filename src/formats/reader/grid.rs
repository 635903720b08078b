//! A bare grid: rows with no header.

use super::line::{Line, Role, Token, is_separator};
use super::report::Case;
use super::report::{Guess, Notice, Problem, ReadError};
use super::row::Row;
use super::source::Source;
use crate::board::Board;

/// Whether the input, whose first line of data is the current one, is a bare grid.
pub fn starts(source: &mut Source) -> Result<bool, ReadError> {
    let first: Vec<Token> = source.line.tokens().take(3).collect();
    let side = match first[..] {
        // Either a header or a row, so the next line decides.
        [Token::Number(n), Token::Number(_)] if source.line.is_binary() => {
            n.parse().ok().filter(|_| !n.starts_with('0'))
        }
        [Token::Number(_), ..] => return Ok(source.line.is_binary() || is_damaged_row(&first)),
        _ => return Ok(true),
    };
    let length = |line: &Line| Row::whole(line).ok().map(|row| *row.lengths().end());
    Ok(source.look_ahead()?.is_none_or(|next| match next.role() {
        Role::Data if next.is_binary() => length(next) != side,
        Role::Data => matches!(next.peek(), Some(Token::Number(n)) if n != "-1"),
        _ => true,
    }))
}

/// Whether these tokens open a row of `1` and `0` rather than a header.
fn is_damaged_row(first: &[Token]) -> bool {
    let binary = |text: &str| text.chars().all(|c| matches!(c, '0' | '1'));
    match first {
        [Token::Number(a), Token::Stray(_), ..] => binary(a),
        [Token::Number(a), Token::Number(b), Token::Number(_) | Token::Stray(_)] => {
            binary(a) && binary(b)
        }
        _ => false,
    }
}

/// Reads rows up to the first line that is not data.
pub fn read(source: &mut Source, notices: &mut Vec<Notice>) -> Result<Case, ReadError> {
    let mut rows: Vec<(Line, Row)> = Vec::new();
    while source.role()? == Role::Data && !source.line.is_end_marker() {
        // Only a lone line can be several rows with spaces between them.
        let is_alone =
            rows.is_empty() && source.look_ahead()?.is_none_or(|next| next.role() != Role::Data);
        for part in parts(&source.line, is_alone, notices) {
            let row = checked_row(&part, &rows).map_err(|problem| source.error(problem))?;
            rows.push((part, row));
        }
        source.finish_line();
    }

    let line = rows.first().map_or(1, |(line, _)| line.number);
    let width = width(&rows).map_err(|problem| problem.at(line))?;
    let mut tiles = Vec::new();
    for (line, row) in &rows {
        tiles.push(row.fit(width).map_err(|problem| problem.at(line.number))?);
        if row.has_ellipsis() {
            notices.push(Guess::Ellipsis { width }.at(line.number));
        }
    }
    if let Some(line) = drawn_with_spaces(&rows) {
        return Err(Problem::SpacesForHoles.at(line));
    }
    // Blank lines after every row are double spacing. Uneven ones might have parted two boards.
    let gaps =
        || rows.windows(2).map(|pair| (pair[1].0.number - pair[0].0.number, pair[1].0.number));
    let spacing = gaps().map(|(gap, _)| gap).min();
    if let Some((_, line)) = gaps().find(|&(gap, _)| Some(gap) != spacing) {
        notices.push(Guess::JoinedAcrossBlankLine.at(line));
    }
    Ok(Case { board: Board::from_rows(tiles, width), k: None, line })
}

/// The rows on a line. There are several in a matrix that a program printed.
fn parts(line: &Line, is_alone: bool, notices: &mut Vec<Notice>) -> Vec<Line> {
    let text = line.rest();
    let split = |is_break: fn(char) -> bool| -> Vec<Line> {
        let parts = text.split(is_break).map(|part| part.trim_start_matches([',', ' ']));
        let rows = parts.filter(|part| !part.chars().all(is_separator));
        rows.take(Board::MAX_SIDE + 1).map(|part| line.part(part)).collect()
    };
    let is_run = |token| matches!(token, Token::Cells(run) | Token::Number(run) if run.len() > 1);
    if is_alone
        && line.tokens().nth(1).is_some()
        && line.tokens().any(is_run)
        && Row::whole(line).is_ok()
    {
        notices.push(Guess::RowsOnOneLine.at(line.number));
        split(is_separator)
    } else if text.contains(']') {
        split(|c| matches!(c, ']' | ';'))
    } else {
        vec![line.part(text)]
    }
}

/// Reads `line` as the row after `rows`.
fn checked_row(line: &Line, rows: &[(Line, Row)]) -> Result<Row, Problem> {
    let row = Row::whole(line)?;
    let first = rows.first().map_or(&row, |(_, first)| first);
    if rows.len() == Board::MAX_SIDE {
        Err(Problem::TooManyRows)
    } else if *row.lengths().start() > Board::MAX_SIDE {
        Err(Problem::TooManyColumns)
    } else if first.binary != row.binary {
        Err(Problem::MixedAlphabets)
    } else if has_uneven_fields(line) {
        Err(Problem::MixedSeparators)
    } else {
        Ok(row)
    }
}

/// Whether single cells are not one to a field, as in `1 0; 0 1` or `[1,,0]`.
fn has_uneven_fields(line: &Line) -> bool {
    let text = line.rest().trim_matches(is_separator);
    let Some(delimiter) = [';', ',', '|', '\t'].into_iter().find(|&c| text.contains(c)) else {
        return false;
    };
    let cells = |field: &str| field.chars().filter(|&c| !is_separator(c)).count();
    cells(text) == line.tokens().count() && text.split(delimiter).any(|field| cells(field) != 1)
}

/// The first row that is spaced unlike the top one, in a grid of nothing but `#` and spaces.
fn drawn_with_spaces(rows: &[(Line, Row)]) -> Option<u64> {
    let texts = || rows.iter().map(|(line, _)| (line.rest().trim_end(), line.number));
    let top = texts().next()?.0;
    let has_no_holes = texts().all(|(text, _)| text.chars().all(|c| matches!(c, '#' | ' ')));
    texts().find(|&(text, _)| has_no_holes && text != top).map(|(_, number)| number)
}

/// The length of most rows, so that an error points at the odd one out.
fn width(rows: &[(Line, Row)]) -> Result<usize, Problem> {
    let votes =
        |width: &usize| rows.iter().filter(|(_, row)| row.lengths().contains(width)).count();
    let candidates =
        || rows.iter().flat_map(|(_, row)| row.lengths()).filter(|&width| width <= Board::MAX_SIDE);
    let best = candidates().rev().max_by_key(votes).ok_or(Problem::NoBoard)?;
    if candidates().any(|other| other != best && votes(&other) == rows.len()) {
        return Err(Problem::AmbiguousEllipsis);
    }
    Ok(best)
}
