//! Finding the board in a sheet: under its header, right of its labels, and short of any extras.

use super::line::excerpt;
use super::report::{Place, Problem, ReadError};
use super::sheet::{Record, Sheet};
use super::strip::{
    Doubt, Strip, Style, are_all_different, is_number, is_one_short_word, is_series, is_short,
    names_an_extra, without_empty,
};

/// The part of a sheet that is the board.
pub struct Body {
    pub rows: Vec<usize>,
    pub columns: Vec<usize>,
    /// The record that names the columns.
    pub header: Option<usize>,
    pub style: Style,
}

impl Body {
    /// `None` if the sheet has no cells.
    pub fn find(sheet: &Sheet) -> Result<Option<Self>, ReadError> {
        let Some((header, top)) = find_top(sheet) else { return Ok(None) };
        let names = header.map(|header| &sheet.records[header]);
        // The columns are judged by the rows that are plainly cells.
        let sure: Vec<&Record> = sheet.records[top..]
            .iter()
            .enumerate()
            .filter(|(index, record)| *index == 0 || !record.is_extra())
            .map(|(_, record)| record)
            .filter(|record| sheet.marks_in(record) > 0)
            .collect();
        let mut columns = columns_of(&sure, names);
        let is_marks = |column: &&Strip| column.filled().all(|entry| sheet.marks.has(entry));
        let has_hole = |column: &Strip| column.filled().any(|entry| sheet.marks.is_hole(entry));
        let has_holes = columns.iter().filter(is_marks).any(has_hole);
        let mut style = Style { marks: sheet.marks, has_holes, has_labels: header.is_some() };

        let Some(first) = first_column(&columns, style) else { return Ok(None) };
        let labels: Vec<usize> = columns.drain(..first).filter_map(index_if_filled).collect();
        style.has_labels |= !labels.is_empty();
        style.trim(&mut columns).map_err(|Doubt { position, is_sums }| {
            let column = &columns[position];
            let strip = Place::Column { number: column.index + 1, name: name_of(column) };
            Problem::Doubtful { strip, is_sums }.at(names.unwrap_or(sure[0]).line.number)
        })?;
        let columns: Vec<usize> = columns.iter().map(|column| column.index).collect();

        let mut rows = rows_of(sheet, top, &labels, &columns, style);
        style.trim(&mut rows).map_err(|Doubt { position, is_sums }| {
            let row = &rows[position];
            let strip = Place::Row { name: name_of(row) };
            Problem::Doubtful { strip, is_sums }.at(sheet.records[row.index].line.number)
        })?;
        let rows: Vec<usize> = rows.iter().map(|row| row.index).collect();
        Ok((!rows.is_empty()).then_some(Self { rows, columns, header, style }))
    }
}

fn index_if_filled(strip: Strip) -> Option<usize> {
    strip.filled().next().map(|_| strip.index)
}

fn name_of(strip: &Strip) -> String {
    let label = strip.label.filter(|label| !label.is_empty());
    excerpt(label.or_else(|| strip.filled().next()).unwrap_or_default())
}

/// The record that names the columns, if one does, and the board's first row.
fn find_top(sheet: &Sheet) -> Option<(Option<usize>, usize)> {
    let records = &sheet.records;
    let is_row = |&index: &usize| sheet.marks_in(&records[index]) > 0 && !is_header(sheet, index);
    let mut top = (0..records.len()).find(is_row)?;
    let has_labels = sheet.has_row_labels(top);
    let has_names = |&index: &usize| {
        let entries: Vec<&str> = records[index].filled().collect();
        entries.len() > 1 && !is_one_short_word(&entries[usize::from(has_labels)..])
    };
    let names_all = |&index: &usize| sheet.names_every_column(index, top);
    // Right under a header, `Ann, sick, off` is a row with bad cells, and not a second header.
    let is_second = |index: usize| {
        let is_short_words = records[index].fields.iter().skip(1).all(|field| is_short(field));
        index > 0
            && names_all(&(index - 1))
            && is_short_words
            && !records[index].field(0).is_empty()
    };
    let header = (0..top).rfind(|index| names_all(index) && !is_second(*index));
    let header = header.or_else(|| (0..top).rfind(has_names));

    // A row under the header is the board's even if it has no mark: it is holes, or it is refused.
    let could_be_row = |index: usize| {
        let record = &records[index];
        let entries: Vec<&str> = record.filled().skip(usize::from(has_labels)).collect();
        let is_in_place = record.fields.len() > 1 && (!has_labels || !record.field(0).is_empty());
        match header {
            Some(header) if index <= header => false,
            Some(_) => is_in_place,
            None => is_in_place && is_one_short_word(&entries),
        }
    };
    while top > 0 && could_be_row(top - 1) {
        top -= 1;
    }
    Some((header, top))
}

/// Whether a record is labels although some look like marks, as in `x, y, z` or `1, 2, 3`.
fn is_header(sheet: &Sheet, index: usize) -> bool {
    let (record, below) = (&sheet.records[index], &sheet.records[index + 1..]);
    if !below.iter().any(|record| sheet.marks_in(record) > 0) {
        return false;
    }
    let has_corner = sheet.has_row_labels(index + 1) && !record.field(0).is_empty();
    let entries: Vec<&str> = record.filled().skip(usize::from(has_corner)).collect();
    let numbers: Vec<&str> = entries.iter().copied().filter(|entry| is_number(entry)).collect();
    let marks = entries.iter().filter(|entry| sheet.marks.has(entry)).count();

    if numbers.len() > 2 && is_series(&numbers) {
        return true;
    }
    if (0..index).any(|above| sheet.names_every_column(above, index)) {
        return false;
    }
    if marks == entries.len() {
        // `0, 1` could be cells, unless the corner is empty and the rows are numbered too.
        let side: Vec<&str> = below.iter().map(|record| record.field(0)).collect();
        let is_numbered = record.field(0).is_empty() && is_series(&entries) && is_series(&side);
        return is_numbered || (marks == 0 && has_corner);
    }
    // A label may be a letter or a digit that is also a mark, but a whole word such as `yes` is a cell.
    let has_word_mark = entries.iter().any(|entry| sheet.marks.has(entry) && entry.len() > 1);
    let could_be_names =
        is_series(&entries) || (are_all_different(&entries) && 2 * marks < entries.len());
    could_be_names && (marks == 0 || (!has_word_mark && sheet.names_every_column(index, index + 1)))
}

/// An empty column with no name is a gap. Without a header it is holes, if it lies between others.
fn columns_of<'a>(records: &[&'a Record], names: Option<&'a Record>) -> Vec<Strip<'a>> {
    let width = records.iter().copied().chain(names).map(|record| record.fields.len()).max();
    let mut columns = Vec::new();
    let mut is_set_apart = false;
    for index in 0..width.unwrap_or(0) {
        let label = names.map(|names| names.field(index));
        let entries = records.iter().map(|record| record.field(index)).collect();
        let column = Strip { index, label, entries, is_set_apart, looks_like_cells: false };
        is_set_apart = label == Some("") && column.filled().next().is_none();
        if !is_set_apart {
            columns.push(column);
        }
    }
    columns
}

/// The place among `columns` where the cells begin.
fn first_column(columns: &[Strip], style: Style) -> Option<usize> {
    let outermost = columns.iter().position(|column| column.filled().next().is_some())?;
    let is_labels = |place: usize| {
        let column = &columns[place];
        let has_marks = column.filled().any(|entry| style.marks.has(entry));
        let has_only_marks = column.filled().all(|entry| style.marks.has(entry));
        let is_extra = column.label.is_some_and(names_an_extra)
            && (!has_marks || (!has_only_marks && column.filled().all(is_number)));
        is_extra
            || style.is_labels(&column.entries)
            || is_groups(&column.entries, style)
            || (place == outermost && is_names(column, style))
    };
    let has_cells = |&place: &usize| {
        columns[place].filled().any(|entry| style.marks.has(entry)) && !is_labels(place)
    };
    let marked = (outermost..columns.len()).find(has_cells)?;
    let after_labels = (0..marked).rfind(|&place| is_labels(place)).map_or(0, |place| place + 1);
    // Where holes are left empty, a column with only a name is a job that nobody can do.
    let is_column = |&place: &usize| {
        let column = &columns[place];
        let is_job = column.index > 0 && column.label.is_some() && !style.has_holes;
        is_job || column.filled().next().is_some()
    };
    (after_labels..=marked).find(is_column)
}

/// Whether every row has a word here, as under “Team”, and not always the same short one.
fn is_groups(entries: &[&str], style: Style) -> bool {
    let is_word = |entry: &&str| !entry.is_empty() && !style.could_be_cell(entry);
    let is_one_mark = is_short(entries[0]) && entries.iter().all(|entry| *entry == entries[0]);
    entries.iter().all(is_word) && !is_one_mark
}

/// Whether the outermost column names the rows, though a name may look like a mark.
fn is_names(column: &Strip, style: Style) -> bool {
    let names = without_empty(&column.entries);
    let others = names.iter().filter(|name| !style.marks.has(name)).count();
    let is_full = names.len() == column.entries.len();
    if is_full && others == names.len() && !names.iter().any(|name| is_number(name)) {
        return true;
    }
    let is_under_corner = is_full && column.label == Some("");
    let is_numbering = others > 0 && is_series(&names);
    are_all_different(&names)
        && (is_under_corner || is_numbering || 2 * others > column.entries.len())
}

/// The records from `top` on, but for rules, and lines of plain text at the end.
fn rows_of<'a>(
    sheet: &'a Sheet,
    top: usize,
    labels: &[usize],
    columns: &[usize],
    style: Style,
) -> Vec<Strip<'a>> {
    let is_text = |record: &Record| {
        let first = record.field(0);
        let is_alone = record.filled().count() == 1 && !first.is_empty();
        let is_label = if labels.is_empty() { is_short(first) } else { record.fields.len() > 1 };
        let is_too_short = style.has_holes && columns.last() >= Some(&record.fields.len());
        let is_sentence = is_too_short && record.filled().skip(1).any(|field| field.contains(' '));
        sheet.marks_in(record) == 0
            && (is_sentence || (is_alone && !is_label && !style.could_be_cell(first)))
    };
    let end = sheet.records.iter().rposition(|record| !is_text(record)).unwrap_or(top).max(top);
    let row = |index: usize| {
        let record = &sheet.records[index];
        let mut names = labels.iter().rev().map(|&column| record.field(column));
        let label = names.find(|name| !name.is_empty()).unwrap_or_default();
        let is_whole = !style.has_holes || columns.last() < Some(&record.fields.len());
        let is_after_gap = index > top && sheet.has_gap_above(index);
        Strip {
            index,
            label: (!labels.is_empty()).then_some(label),
            entries: columns.iter().map(|&column| record.field(column)).collect(),
            is_set_apart: is_after_gap,
            looks_like_cells: !label.is_empty() && is_whole,
        }
    };
    // A dash where the label should be shows that the rest are no holes.
    let is_rule = |index: &usize| {
        let mut fields = sheet.records[*index].fields.iter();
        !labels.is_empty() && fields.all(|field| field.starts_with('-'))
    };
    (top..=end).filter(|index| !is_rule(index)).map(row).collect()
}
