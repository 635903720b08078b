//! A class's table and its mistakes, for the terminal.

use std::io::{self, Write};

use rookery::teach::judge::class::{Group, Row, Sample, groups, table};
use rookery::teach::judge::english;
use tabwriter::TabWriter;

use crate::check::text::{printable, shortened, wrapped};

/// The rest of the table is for a spreadsheet.
const COLUMNS: usize = 5;
const MISTAKE_COLUMN: usize = 2;
const MAX_CELL_LENGTH: usize = 60;
/// One case of the largest size takes ten.
const MAX_SAMPLE_LINES: usize = 12;

pub fn overview(rows: &[Row], skipped: usize) -> io::Result<String> {
    let mut cells = table(rows, &english::CLASS);
    for row in &mut cells {
        row.truncate(COLUMNS);
        row[MISTAKE_COLUMN] = shortened(&row[MISTAKE_COLUMN], MAX_CELL_LENGTH);
    }
    let accepted = rows.iter().filter(|row| row.is_accepted()).count();
    let mut paragraphs = vec![aligned(&cells)?, format!("Accepted: {accepted} of {}", rows.len())];
    if skipped > 0 {
        paragraphs[1] += &format!("\nSkipped: {skipped}, as listed at the start");
    }
    let groups = groups(rows);
    if !groups.is_empty() {
        paragraphs.push("The mistakes, commonest first".to_owned());
    }
    for Group { mistake, rows, smallest } in groups {
        let noun = if rows.len() == 1 { "program" } else { "programs" };
        let heading = format!("{} {noun}: {}", rows.len(), (english::CLASS.mistake)(mistake));
        let names: Vec<&str> = rows.iter().map(|row| row.name.as_str()).collect();
        paragraphs.push(format!("{heading}\n{}", wrapped(&names.join(", "))));
        if let Some((name, sample)) = smallest {
            paragraphs.push(textwrap::indent(&side_by_side(name, sample)?, "    "));
        }
    }
    Ok(paragraphs.join("\n\n"))
}

fn side_by_side(name: &str, sample: &Sample) -> io::Result<String> {
    let printed = if sample.printed.is_empty() { "(nothing)" } else { &sample.printed };
    let columns: [Vec<&str>; 3] =
        [&sample.input, &sample.expected, printed].map(|text| text.lines().collect());
    let own_output = format!("Output of {}", printable(name));
    let mut cells = vec![vec!["Smallest input".to_owned(), "Right output".to_owned(), own_output]];
    let height = columns.iter().map(Vec::len).max().unwrap_or_default();
    for line in 0..height.min(MAX_SAMPLE_LINES) {
        let cell = |column: &Vec<&str>| {
            shortened(&printable(column.get(line).unwrap_or(&"")), MAX_CELL_LENGTH)
        };
        cells.push(columns.iter().map(cell).collect());
    }
    if height > MAX_SAMPLE_LINES {
        cells.push(vec![format!("({} more lines)", height - MAX_SAMPLE_LINES)]);
    }
    aligned(&cells)
}

fn aligned(cells: &[Vec<String>]) -> io::Result<String> {
    let mut writer = TabWriter::new(Vec::new());
    for row in cells {
        writeln!(writer, "{}", row.join("\t"))?;
    }
    let bytes = writer.into_inner().map_err(io::Error::other)?;
    let text = String::from_utf8_lossy(&bytes);
    Ok(text.lines().map(str::trim_end).collect::<Vec<_>>().join("\n"))
}
