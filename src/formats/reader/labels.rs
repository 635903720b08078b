//! Telling a table's cells from the titles, labels and totals around them.

use std::ops::Range;

use super::line::is_separator;
use super::marks::{is_any_mark, is_one_of};
use super::sheet::{Record, Sheet};

const TOTALS: [&str; 9] =
    ["total", "totals", "grand total", "sum", "count", "合计", "总计", "总数", "小计"];

/// The part of a sheet that is the board.
pub struct Body {
    pub rows: Range<usize>,
    pub columns: Range<usize>,
    /// The record that names the columns.
    pub header: Option<usize>,
    /// Whether holes have a mark, and are not just left empty.
    pub has_holes: bool,
}

impl Body {
    pub fn find(sheet: &Sheet) -> Option<Self> {
        let (rows, header) = find_rows(sheet)?;
        let records = &sheet.records[rows.clone()];
        let names = header.map(|header| &sheet.records[header]);
        let has_holes =
            records.iter().flat_map(Record::filled).any(|field| sheet.marks.is_hole(field));
        let is_cells = |&column: &usize| {
            let name = names.map(|names| names.field(column));
            let fields = records.iter().map(|record| record.field(column));
            let fields: Vec<&str> = fields.filter(|field| !field.is_empty()).collect();
            if fields.is_empty() {
                // Where holes are left empty, this is a job that nobody can do.
                !has_holes && column > 0 && name.is_some_and(|name| !name.is_empty())
            } else {
                !is_label_column(sheet, column, name, &fields)
            }
        };
        let width = records.iter().map(|record| record.fields.len()).max()?;
        let first = (0..width).find(is_cells)?;
        // What lies beyond a column with no name and no cells is something else, such as a key.
        let is_gap = |&column: &usize| {
            names.is_some_and(|names| names.field(column).is_empty())
                && records.iter().all(|record| record.field(column).is_empty())
        };
        let end = (first..width).find(is_gap).unwrap_or(width);
        let last = (first..end).rfind(is_cells)?;
        Some(Self { rows, columns: first..last + 1, header, has_holes })
    }
}

fn find_rows(sheet: &Sheet) -> Option<(Range<usize>, Option<usize>)> {
    let records = &sheet.records;
    let marks = |record: &Record| record.filled().filter(|field| sheet.marks.has(field)).count();
    let others = |record: &Record| record.filled().count() - marks(record);
    let labels_in_a_row = records.iter().filter(|record| marks(record) > 0).map(others).min()?;
    // A column may be called `x` or `1`, so a mark alone does not make a row.
    let is_row = |index: usize| {
        let record = &records[index];
        if marks(record) == 0 {
            return false;
        }
        let has_words = record.filled().any(|field| field.contains(char::is_alphabetic));
        let is_mostly_cells = !has_words || others(record) - labels_in_a_row <= marks(record);
        let is_under_header = records[..index].last().is_some_and(|above| {
            marks(above) == 0 && above.filled().count() > record.filled().count()
        });
        !numbers_the_columns(&records[index..]) && (is_mostly_cells || is_under_header)
    };
    let mut start = (0..records.len()).find(|&index| is_row(index))?;
    let header = records[..start].iter().rposition(|record| record.filled().count() > 1);

    // Someone who can do nothing has a label and empty cells.
    let is_only_label = |record: &Record| {
        labels_in_a_row > 0 && record.fields.len() > 1 && record.filled().count() == 1
    };
    while header.is_some() && is_only_label(&records[start - 1]) {
        start -= 1;
    }
    let last = records.iter().rposition(|record| {
        let is_sums = record.filled().any(is_total);
        let values = record.filled().filter(|field| is_any_mark(field) || is_number(field));
        let has_values = marks(record) > 0 || 2 * values.count() > record.filled().count();
        !is_sums && (has_values || is_only_label(record))
    })?;
    (start <= last).then_some((start..last + 1, header))
}

/// Whether the first of `records` is 0, 1, 2… or 1, 2, 3…, above the others.
fn numbers_the_columns(records: &[Record]) -> bool {
    let [top, below @ ..] = records else { return false };
    let numbers: Vec<&str> = top.filled().filter(|field| is_number(field)).collect();
    let side: Vec<&str> = below.iter().map(|record| record.field(0)).collect();
    // `0, 1` could be cells, unless the corner is empty and the rows are numbered too.
    let has_corner = top.field(0).is_empty() && counts_up(&side);
    !below.is_empty() && counts_up(&numbers) && (numbers != ["0", "1"] || has_corner)
}

fn is_label_column(sheet: &Sheet, column: usize, name: Option<&str>, fields: &[&str]) -> bool {
    let others = || fields.iter().filter(|field| !sheet.marks.has(field));
    // Numbers that repeat are values, and so are cells with a second kind of separator.
    let words = others().filter(|field| !is_number(field) && !is_several_cells(field)).count();
    let is_under_empty_corner = column == 0 && name == Some("");
    let is_numbering = fields.iter().all(|field| is_number(field))
        && fields.is_sorted_by(|a, b| (a.len(), a) < (b.len(), b))
        && (is_under_empty_corner || (others().count() > 0 && fields.len() > 1));
    // Leaving out a tile would change the count, so words among tiles are refused instead.
    let has_tile = column > 0 && fields.iter().any(|field| sheet.marks.is_tile(field));
    (2 * words > fields.len() && !has_tile) || is_numbering || name.is_some_and(is_total)
}

fn is_total(label: &str) -> bool {
    is_one_of(&TOTALS, label.trim_end_matches(':'))
}

/// Whether `field` is such as `1;0`.
pub fn is_several_cells(field: &str) -> bool {
    field.contains(is_separator) && field.chars().all(|c| "01#.".contains(c) || is_separator(c))
}

fn counts_up(fields: &[&str]) -> bool {
    let counts_from = |first: usize| {
        fields.iter().zip(first..).all(|(field, number)| field.parse() == Ok(number))
    };
    fields.len() > 1 && (counts_from(0) || counts_from(1))
}

fn is_number(field: &str) -> bool {
    field.chars().all(|c| c.is_ascii_digit() || c == '.')
}
