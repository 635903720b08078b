//! A list of names, the seed of each one's worksheet, and a table of them all.

use crate::random::Random;

/// More sheets than this would be slow to lay out.
pub const MAX_NAMES: usize = 300;
const MAX_NAME_LENGTH: usize = 80;

/// One name a line. The cells of a spreadsheet's row make one name.
pub fn names(text: &str) -> impl Iterator<Item = String> {
    let name = |line: &str| line.split_whitespace().collect::<Vec<_>>().join(" ");
    let names = text.lines().map(name).filter(|name| !name.is_empty());
    names.map(|name| name.chars().take(MAX_NAME_LENGTH).collect())
}

/// A different seed for each of `names`. It goes into a link, so it does not spell the name, and it
/// stays the same when other names come or go.
pub fn seeds(class_seed: &str, names: &[String]) -> Vec<String> {
    let mut seeds = Vec::new();
    for name in names {
        let mut random = Random::from_text(&format!("{class_seed}/{name}"));
        // Two people can share a name.
        let mut candidates =
            std::iter::repeat_with(|| format!("{class_seed}-{:06}", random.below(1_000_000)));
        seeds.extend(candidates.find(|seed| !seeds.contains(seed)));
    }
    seeds
}

/// `rows` as CSV, in which every field stays text when a spreadsheet opens it.
pub fn csv(rows: &[Vec<String>]) -> Result<Vec<u8>, csv::Error> {
    // Without a byte order mark, Excel does not take the file for UTF-8.
    let mut writer = csv::Writer::from_writer("\u{feff}".as_bytes().to_vec());
    for row in rows {
        writer.write_record(row.iter().map(|field| defused(field)))?;
    }
    writer.into_inner().map_err(|error| error.into_error().into())
}

/// A spreadsheet would run a field that starts like a formula.
fn defused(field: &str) -> String {
    let is_formula = field.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    if is_formula { format!("'{field}") } else { field.to_owned() }
}
