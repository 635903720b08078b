//! A spreadsheet's table of who can do what.

use super::case::Case;
use super::judge;
use super::labels::{Body, is_several_cells};
use super::line::{Line, Role, excerpt};
use super::report::{Guess, Notice, Problem, ReadError};
use super::sheet::{Record, Sheet};
use super::source::Source;
use crate::board::{Board, LineSet};

/// Reads a table, if one starts at the current line.
pub fn read(source: &mut Source, notices: &mut Vec<Notice>) -> Result<Option<Case>, ReadError> {
    let is_past_table = |line: &Line| {
        line.is_end_marker() || matches!(line.role(), Role::InputHeading | Role::OutputHeading)
    };
    let mut lines = source
        .preview(|lines| judge::opens_case(lines) || lines.last().is_some_and(is_past_table))?;
    if judge::opens_case(&lines) {
        return Ok(None);
    }
    lines.pop_if(|line| is_past_table(line));
    let Some(sheet) = Sheet::split(&lines) else { return Ok(None) };
    let Some(body) = Body::find(&sheet) else { return Ok(None) };

    let records = &sheet.records[body.rows.clone()];
    let line = records[0].line.number;
    if body.columns.len() > Board::MAX_SIDE {
        return Err(Problem::TooManyColumns.at(line));
    }
    if let Some(extra) = records.get(Board::MAX_SIDE) {
        return Err(Problem::TooManyRows.at(extra.line.number));
    }
    if !may_be_short(&sheet, &body) {
        refuse_one_long_row(records, &body)?;
    }
    let mut rows = Vec::new();
    for record in records {
        let row = read_row(record, &sheet, &body, notices);
        rows.push(row.map_err(|problem| problem.at(record.line.number))?);
    }
    report_left_out(&sheet, &body, notices);
    source.finish_lines(lines.len())?;
    Ok(Some(Case { board: Board::from_rows(rows, body.columns.len()), k: None, line }))
}

/// Editors drop the tabs at the end of a line, but never commas or a hole's mark.
fn may_be_short(sheet: &Sheet, body: &Body) -> bool {
    sheet.delimiter == '\t' && !body.has_holes
}

/// Where one row alone has all the columns, that one is at fault, and not the others.
fn refuse_one_long_row(records: &[Record], body: &Body) -> Result<(), ReadError> {
    let (long, short): (Vec<_>, Vec<_>) =
        records.iter().partition(|record| record.fields.len() >= body.columns.end);
    if let ([long], [usual, _, ..]) = (&long[..], &short[..]) {
        let expected = usual.fields.len().saturating_sub(body.columns.start);
        return Err(Problem::RowLength { expected, found: body.columns.len() }.at(long.line.number));
    }
    Ok(())
}

fn read_row(
    record: &Record,
    sheet: &Sheet,
    body: &Body,
    notices: &mut Vec<Notice>,
) -> Result<LineSet, Problem> {
    let mut tiles = LineSet::EMPTY;
    for (index, column) in body.columns.clone().enumerate() {
        let field = record.field(column);
        if column >= record.fields.len() && !may_be_short(sheet, body) {
            return Err(Problem::RowLength { expected: body.columns.len(), found: index });
        } else if sheet.marks.is_tile(field) {
            tiles.insert(index);
        } else if is_several_cells(field) {
            return Err(Problem::MixedSeparators);
        } else if !field.is_empty() && !sheet.marks.is_hole(field) {
            let (tile, hole) = sheet.marks.examples();
            return Err(Problem::BadCell { found: excerpt(field), column: column + 1, tile, hole });
        }
        if let Some(guess) = sheet.marks.guess(field) {
            say_once(guess, record.line.number, notices);
        }
    }
    Ok(tiles)
}

fn report_left_out(sheet: &Sheet, body: &Body, notices: &mut Vec<Notice>) {
    let records = &sheet.records[body.rows.clone()];
    let line = records[0].line.number;
    let width = records.iter().map(|record| record.fields.len()).max().unwrap_or(0);
    for column in (0..body.columns.start).chain(body.columns.end..width) {
        let label =
            records.iter().map(|record| record.field(column)).find(|field| !field.is_empty());
        match label {
            Some(label) => notices.push(Guess::RowLabels { first: excerpt(label) }.at(line)),
            None => say_once(Guess::EmptyColumn, line, notices),
        }
    }
    for pair in records.windows(2) {
        let line = pair[1].line;
        if let Some(empty) = line.empty_row_above {
            notices.push(Guess::EmptyRow.at(empty));
        } else if line.number > pair[0].line.number + 1 {
            say_once(Guess::JoinedAcrossBlankLine, line.number, notices);
        }
    }
    for (index, record) in sheet.records.iter().enumerate() {
        let text = record.line.excerpt();
        if body.header == Some(index) {
            notices.push(Guess::ColumnLabels { text }.at(record.line.number));
        } else if !body.rows.contains(&index) {
            notices.push(Guess::Skipped { text }.at(record.line.number));
        }
    }
}

fn say_once(guess: Guess, line: u64, notices: &mut Vec<Notice>) {
    if !notices.iter().any(|notice| *notice.guess() == guess) {
        notices.push(guess.at(line));
    }
}
