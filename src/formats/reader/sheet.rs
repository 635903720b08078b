//! Lines split into a spreadsheet's fields.

use super::line::Line;
use super::marks::{Marks, commonest_character};
use super::markup::{is_quote, whole_digit};
use super::strip::{are_all_different, names_an_extra};

const DELIMITERS: [char; 4] = ['\t', ';', ',', '|'];

/// One row of a spreadsheet.
pub struct Record<'a> {
    /// The line where it starts. A field in quotes may run over several.
    pub line: &'a Line,
    pub fields: Vec<String>,
}

impl Record<'_> {
    pub fn field(&self, column: usize) -> &str {
        self.fields.get(column).map_or("", String::as_str)
    }

    /// Whether its label says that it is no part of the board.
    pub fn is_extra(&self) -> bool {
        self.filled().next().is_some_and(names_an_extra)
    }

    /// The fields that are not empty.
    pub fn filled(&self) -> impl Iterator<Item = &str> + Clone {
        self.fields.iter().map(String::as_str).filter(|field| !field.is_empty())
    }
}

pub struct Sheet<'a> {
    pub records: Vec<Record<'a>>,
    pub delimiter: char,
    pub marks: Marks,
}

impl<'a> Sheet<'a> {
    /// Splits at the delimiter that gives the most marks. Gives `None` if the lines are no table.
    pub fn split(lines: &'a [Line], tile: Option<char>) -> Option<Self> {
        let mut best = None;
        // One mark among words is a sentence.
        let mut most = 1;
        for delimiter in DELIMITERS {
            let is_split = |line: &Line| line.written().contains(delimiter);
            let is_grid_row = |line: &Line| {
                line.is_matrix_row() || (line.is_row() && line.rest().len() > 1 && !is_split(line))
            };
            // On a line of its own, `1,0;0,0` might be two rows.
            let is_two_ways = matches!(lines, [only] if only.is_row() && only.rest().contains(','));
            if !lines.iter().any(is_split)
                || lines.iter().any(is_grid_row)
                || (is_two_ways && delimiter != ',')
            {
                continue;
            }
            let sheet = Self::new(records(lines, delimiter), delimiter, tile);
            let count = sheet.records.iter().map(|record| sheet.marks_in(record)).sum();
            let is_sentence = matches!(&sheet.records[..], [only] if only.filled().count() > count);
            if count > most && !is_sentence {
                most = count;
                best = Some(sheet);
            }
        }
        best.or_else(|| Some(Self::new(printed_records(lines)?, ' ', tile)))
    }

    fn new(records: Vec<Record<'a>>, delimiter: char, tile: Option<char>) -> Self {
        let marks = match tile {
            Some(tile) => Marks::Chosen { tile, hole: other_mark(&records, tile) },
            // The top row may be labels, so the others count twice.
            None => {
                let votes = records.iter().chain(records.iter().skip(1));
                Marks::commonest(votes.filter(|record| !record.is_extra()).flat_map(Record::filled))
            }
        };
        Self { records, delimiter, marks }
    }

    pub fn marks_in(&self, record: &Record) -> usize {
        record.filled().filter(|field| self.marks.has(field)).count()
    }

    /// Whether most of the rows from `top` on begin with something other than a cell.
    pub fn has_row_labels(&self, top: usize) -> bool {
        let rows = self.records[top..].iter().filter(|record| self.marks_in(record) > 0);
        let is_labelled =
            |record: &&Record| !record.field(0).is_empty() && !self.marks.has(record.field(0));
        2 * rows.clone().filter(is_labelled).count() > rows.count()
    }

    /// Whether the record at `index` has a different name for each column that has marks from `top` on.
    pub fn names_every_column(&self, index: usize, top: usize) -> bool {
        let rows = &self.records[top..];
        let width = rows.iter().map(|record| record.fields.len()).max().unwrap_or(0);
        let has_marks = |&column: &usize| rows.iter().any(|row| self.marks.has(row.field(column)));
        let record = &self.records[index];
        // The first column may be numbers under an empty corner.
        let names: Vec<&str> =
            (1..width).filter(has_marks).map(|column| record.field(column)).collect();
        record.filled().count() > 1 && !names.contains(&"") && are_all_different(&names)
    }

    /// Whether an empty row comes before the record at `index`. Double spacing does not count.
    pub fn has_gap_above(&self, index: usize) -> bool {
        let distance = |pair: &[Record]| pair[1].line.number - pair[0].line.number;
        let spacing = self.records.windows(2).map(distance).min();
        let is_further = Some(distance(&self.records[index - 1..])) > spacing;
        let has_line_break = self.records[index - 1].filled().any(|field| field.contains('\n'));
        self.records[index].line.empty_row_above.is_some() || (is_further && !has_line_break)
    }
}

/// The commonest single character beside `tile`, leaving out what may be labels.
fn other_mark(records: &[Record], tile: char) -> Option<char> {
    let has_tile = |field: &String| field.parse() == Ok(tile);
    let has_labels = !records.iter().any(|record| record.fields.iter().take(1).any(has_tile));
    let rows = records.iter().skip_while(|record| !record.fields.iter().any(has_tile));
    let fields = rows.flat_map(|record| record.fields.iter().skip(usize::from(has_labels)));
    let mut others = fields.filter_map(|field| field.parse().ok()).filter(|&mark| mark != tile);
    // Rows above the first tile may be all holes.
    let is_repeated = |record: &&Record| !are_all_different(&record.filled().collect::<Vec<_>>());
    let earlier = records.iter().filter(is_repeated).flat_map(Record::filled);
    let earlier = earlier.filter_map(|field| field.parse().ok()).filter(|&mark| mark != tile);
    commonest_character(others.by_ref()).or_else(|| commonest_character(earlier))
}

fn records(lines: &[Line], delimiter: char) -> Vec<Record<'_>> {
    // Markdown's tables have a bar at each end too.
    let rows = lines.iter().map(|line| match line.written().trim().strip_prefix('|') {
        Some(row) => row.strip_suffix('|').unwrap_or(row),
        None => line.written(),
    });
    let text = rows.collect::<Vec<_>>().join("\n");
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(delimiter as u8)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes());
    // Reading text from memory, in rows of any length, cannot fail.
    let records = reader.records().flatten().filter_map(|record| {
        let line = lines.get(record.position()?.line() as usize - 1)?;
        Some(Record { line, fields: record.iter().map(tidy).collect() })
    });
    records.collect()
}

/// A data frame as a program prints it: spaces between the fields, and a header with no corner.
fn printed_records(lines: &[Line]) -> Option<Vec<Record<'_>>> {
    let split =
        |line| Record { line, fields: Line::written(line).split_whitespace().map(tidy).collect() };
    let mut records: Vec<Record> = lines.iter().map(split).collect();
    let (header, rows) = records.split_first_mut()?;
    let indent = |line: &Line| line.written().len() - line.written().trim_start().len();
    // `2 1` above rows of three cells is more likely a judge's case with a fault.
    let is_frame = !header.line.is_header() || indent(header.line) > indent(rows.first()?.line);
    header.fields.insert(0, String::new());
    let is_even = rows.iter().all(|row| row.fields.len() == header.fields.len());
    (is_frame && is_even && !rows.is_empty()).then_some(records)
}

fn tidy(field: &str) -> String {
    let field = field.trim_matches(|c: char| c.is_whitespace() || is_quote(c));
    // Some programs end each row with a semicolon.
    let field = field.trim_end_matches(';');
    let field = if field == "\\#" { "#" } else { field };
    whole_digit(field).unwrap_or(field).to_owned()
}
