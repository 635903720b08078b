//! The table for a spreadsheet, and the reports to hand back.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io;
use std::path::Path;

use rookery::teach::class_list::csv;
use rookery::teach::judge::class::{Row, table};
use rookery::teach::judge::english;

use super::marked::Marked;
use crate::check::error::Error;
use crate::check::options::Options;
use crate::check::text::printable;

/// A file's name may have 255 bytes, and an ending is still to come.
const MAX_STEM_BYTES: usize = 200;

/// Finds out now, and not after minutes of checking, whether the files can be written.
pub fn prepare(options: &Options) -> Result<(), Error> {
    if let Some(folder) = &options.reports {
        fs::create_dir_all(folder).map_err(unwritable(folder))?;
    }
    if let Some(path) = &options.csv {
        File::options().create(true).append(true).open(path).map_err(unwritable(path))?;
    }
    Ok(())
}

pub fn write(options: &Options, rows: &[Row], results: &[Marked]) -> Result<(), Error> {
    if let Some(path) = &options.csv {
        let bytes = csv(&table(rows, &english::CLASS)).map_err(io::Error::from)?;
        fs::write(path, bytes).map_err(unwritable(path))?;
    }
    if let Some(folder) = &options.reports {
        let mut taken = HashSet::new();
        for Marked { row, report, .. } in results {
            let path = folder.join(report_name(&row.name, &mut taken));
            let text = format!("{}\n\n{report}\n", printable(&row.name));
            fs::write(&path, text).map_err(unwritable(&path))?;
        }
    }
    Ok(())
}

/// Such as `li_main.cpp.report.txt` for `li/main.cpp`. `taken` has the earlier ones.
fn report_name(program: &str, taken: &mut HashSet<String>) -> String {
    let is_unfit = |c: char| c.is_control() || "/\\:*?\"<>|".contains(c);
    let stem = program.replace(is_unfit, "_");
    let stem = &stem[stem.ceil_char_boundary(stem.len().saturating_sub(MAX_STEM_BYTES))..];
    let stem = stem.trim_start_matches(['.', '_']);
    let mut name = format!("{stem}.report.txt");
    let mut number = 1;
    // Some file systems take two names that differ in case for one.
    while !taken.insert(name.to_lowercase()) {
        number += 1;
        name = format!("{stem}.{number}.report.txt");
    }
    name
}

fn unwritable(path: &Path) -> impl Fn(io::Error) -> Error {
    move |error| Error::Unwritable(path.to_owned(), error)
}
