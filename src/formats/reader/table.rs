//! A spreadsheet's table of who can do what.

use super::body::Body;
use super::judge;
use super::line::{Line, Role, excerpt};
use super::marks::Marks;
use super::report::Case;
use super::report::{Guess, Notice, Problem, ReadError};
use super::sheet::{Record, Sheet};
use super::source::Source;
use super::spelling::Spelling;
use super::strip::is_several_cells;
use crate::board::{Board, LineSet};

/// A sheet that is any wider or longer is not looked into, however much of it may be labels.
const MAX_SHEET_SIDE: usize = 4 * Board::MAX_SIDE;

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
    let tile = source.spelling.map(|spelling| spelling.tile);
    let Some(sheet) = Sheet::split(&lines, tile) else { return Ok(None) };
    refuse_huge(&sheet)?;
    let Some(body) = Body::find(&sheet)? else { return Ok(None) };
    // Spaces part the cells of a plain grid too, which is no table.
    if sheet.delimiter == ' ' && (body.header != Some(0) || body.columns[0] == 0) {
        return Ok(None);
    }

    let records: Vec<&Record> = body.rows.iter().map(|&row| &sheet.records[row]).collect();
    let line = records[0].line.number;
    if body.columns.len() > Board::MAX_SIDE {
        return Err(Problem::TooManyColumns.at(line));
    }
    if let Some(extra) = records.get(Board::MAX_SIDE) {
        return Err(Problem::TooManyRows.at(extra.line.number));
    }
    refuse_one_long_row(&records, &sheet, &body)?;
    let mut rows = Vec::new();
    for record in &records {
        let row = read_row(record, &sheet, &body, notices);
        rows.push(row.map_err(|problem| problem.at(record.line.number))?);
    }
    report_columns(&records, &sheet, &body, notices);
    report_rows(&records, &sheet, &body, notices);
    notices.sort_by_key(Notice::line);
    if let Marks::Chosen { tile, hole } = sheet.marks {
        source.spelling = Some(Spelling { tile, hole });
    }
    source.finish_lines(lines.len())?;
    Ok(Some(Case { board: Board::from_rows(rows, body.columns.len()), k: None, line }))
}

fn refuse_huge(sheet: &Sheet) -> Result<(), ReadError> {
    let mut marked = sheet.records.iter().filter(|record| sheet.marks_in(record) > 0);
    if let Some(wide) = marked.clone().find(|record| record.filled().count() > MAX_SHEET_SIDE) {
        return Err(Problem::TooManyColumns.at(wide.line.number));
    }
    let is_long = marked.clone().count() > MAX_SHEET_SIDE;
    match marked.nth(Board::MAX_SIDE) {
        Some(extra) if is_long => Err(Problem::TooManyRows.at(extra.line.number)),
        _ => Ok(()),
    }
}

/// Where holes are left empty, those at the end of a row are often trimmed off. Among bare commas
/// a short row is more likely a mistake.
fn may_be_short(sheet: &Sheet, body: &Body) -> bool {
    !body.style.has_holes && (sheet.delimiter == '\t' || body.style.has_labels)
}

/// Where one row alone has all the columns, that one is at fault, and not the others.
fn refuse_one_long_row(records: &[&Record], sheet: &Sheet, body: &Body) -> Result<(), ReadError> {
    let first = body.columns[0];
    let last = body.columns[body.columns.len() - 1];
    let is_named = body.header.is_none_or(|header| sheet.records[header].fields.len() > last);
    if may_be_short(sheet, body) && is_named {
        return Ok(());
    }
    let (long, short): (Vec<&Record>, Vec<&Record>) =
        records.iter().partition(|record| record.fields.len() > last);
    if let ([long], [usual, _, ..]) = (&long[..], &short[..]) {
        let expected = usual.fields.len().saturating_sub(first);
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
    for (index, &column) in body.columns.iter().enumerate() {
        let field = record.field(column);
        if column >= record.fields.len() && !may_be_short(sheet, body) {
            return Err(Problem::RowLength { expected: body.columns.len(), found: index });
        } else if sheet.marks.is_tile(field) {
            tiles.insert(index);
        } else if is_several_cells(field) {
            return Err(Problem::MixedSeparators);
        } else if field.contains(char::REPLACEMENT_CHARACTER) {
            return Err(Problem::NotUtf8);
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

fn report_columns(records: &[&Record], sheet: &Sheet, body: &Body, notices: &mut Vec<Notice>) {
    let line = records[0].line.number;
    let width = records.iter().map(|record| record.fields.len()).max().unwrap_or(0);
    for column in (0..width).filter(|column| !body.columns.contains(column)) {
        let mut entries = records.iter().map(|record| record.field(column));
        let name = body.header.map(|header| sheet.records[header].field(column));
        let guess = match entries.find(|entry| !entry.is_empty()) {
            None => Guess::EmptyColumn,
            Some(first) if column < body.columns[0] => Guess::RowLabels { first: excerpt(first) },
            Some(first) => {
                let name = name.filter(|name| !name.is_empty()).unwrap_or(first);
                Guess::OtherColumn { name: excerpt(name) }
            }
        };
        say_once(guess, line, notices);
    }
}

fn report_rows(records: &[&Record], sheet: &Sheet, body: &Body, notices: &mut Vec<Notice>) {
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
