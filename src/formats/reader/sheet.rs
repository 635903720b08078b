//! Lines split into a spreadsheet's fields.

use super::line::Line;
use super::marks::Marks;
use super::markup::{is_quote, whole_digit};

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
    pub fn split(lines: &'a [Line]) -> Option<Self> {
        let mut best = None;
        // One mark among words is a sentence.
        let mut most = 1;
        for delimiter in DELIMITERS {
            let is_split = |line: &Line| line.written().contains(delimiter);
            let is_grid_row = |line: &Line| {
                line.is_matrix_row() || (line.is_row() && line.rest().len() > 1 && !is_split(line))
            };
            if !lines.iter().any(is_split) || lines.iter().any(is_grid_row) {
                continue;
            }
            let records = records(lines, delimiter);
            // The top row may be labels, so the others count twice.
            let votes = records.iter().chain(records.iter().skip(1));
            let marks = Marks::commonest(votes.flat_map(Record::filled));
            let count =
                records.iter().flat_map(Record::filled).filter(|field| marks.has(field)).count();
            let is_sentence = matches!(&records[..], [only] if only.filled().count() > count);
            if count > most && !is_sentence {
                most = count;
                best = Some(Self { records, delimiter, marks });
            }
        }
        best
    }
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

fn tidy(field: &str) -> String {
    let field = field.trim_matches(|c: char| c.is_whitespace() || is_quote(c));
    // Some programs end each row with a semicolon.
    let field = field.trim_end_matches(';');
    let field = if field == "\\#" { "#" } else { field };
    whole_digit(field).unwrap_or(field).to_owned()
}
