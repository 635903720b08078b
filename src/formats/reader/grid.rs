//! A bare grid: rows with no header.

use super::line::{Line, Role, Token, is_separator};
use super::row::Row;
use super::source::Source;
use super::{Case, Guess, Notice, Problem, ReadError};
use crate::Board;

/// Whether the input, whose first line of data is the current one, is a bare grid.
pub fn starts<I: Iterator<Item = u8>>(source: &mut Source<I>) -> Result<bool, ReadError> {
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
pub fn read<I: Iterator<Item = u8>>(
    source: &mut Source<I>,
    notices: &mut Vec<Notice>,
) -> Result<Case, ReadError> {
    let margin = leading_fields(&source.line);
    let mut rows: Vec<(u64, Row)> = Vec::new();
    while source.role()? == Role::Data && source.line.peek() != Some(Token::Number("-1")) {
        let row = Row::whole(&source.line).map_err(|problem| source.error(problem))?;
        let problem = if rows.len() == Board::MAX_SIDE {
            Some(Problem::TooManyRows)
        } else if *row.lengths().start() > Board::MAX_SIDE {
            Some(Problem::TooManyColumns { found: *row.lengths().start() })
        } else if rows.first().is_some_and(|(_, first)| first.binary != row.binary) {
            Some(Problem::MixedAlphabets)
        } else if has_empty_field(&source.line) || leading_fields(&source.line) != margin {
            Some(Problem::EmptyCell)
        } else {
            None
        };
        if let Some(problem) = problem {
            return Err(source.error(problem));
        }
        rows.push((source.line.number, row));
        source.finish_line();
    }

    let line = rows.first().map_or(1, |(line, _)| *line);
    let width = width(&rows).map_err(|problem| problem.at(line))?;
    let mut masks = Vec::new();
    for (line, row) in &rows {
        masks.push(row.fit(width).map_err(|problem| problem.at(*line))?);
        if row.has_ellipsis() {
            notices.push(Guess::Ellipsis { width }.at(*line));
        }
    }
    // Blank lines after every row are double spacing. Uneven ones might have parted two boards.
    let gaps = || rows.windows(2).map(|pair| (pair[1].0 - pair[0].0, pair[1].0));
    let spacing = gaps().map(|(gap, _)| gap).min();
    if let Some((_, line)) = gaps().find(|&(gap, _)| Some(gap) != spacing) {
        notices.push(Guess::JoinedAcrossBlankLine.at(line));
    }
    Ok(Case { board: Board::from_masks(&masks, width), k: None, line })
}

/// The length of most rows, so that an error points at the odd one out.
fn width(rows: &[(u64, Row)]) -> Result<usize, Problem> {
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

/// A spreadsheet's fields, or `None` where tabs are only indentation.
fn fields(line: &Line) -> Option<impl Iterator<Item = bool>> {
    let one_cell =
        |token| matches!(token, Token::Cells(text) | Token::Number(text) if text.len() == 1);
    let text = line.rest();
    let delimiter = [',', ';', '|'].into_iter().find(|&c| text.contains(c)).unwrap_or('\t');
    let spaced = delimiter == '\t' && text.trim().contains(' ') && !text.trim().contains('\t');
    (line.tokens().all(one_cell) && !spaced)
        .then(|| text.split(delimiter).map(|field| field.chars().all(is_separator)))
}

fn leading_fields(line: &Line) -> usize {
    fields(line).map_or(0, |fields| fields.take_while(|&empty| empty).count())
}

/// Whether a field between two cells is empty. Closing it up would move the cells after it.
fn has_empty_field(line: &Line) -> bool {
    fields(line).is_some_and(|fields| {
        fields.skip_while(|&empty| empty).skip_while(|&empty| !empty).any(|empty| !empty)
    })
}
