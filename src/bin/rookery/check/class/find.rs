//! Finding the programs in a class's folders.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use rookery::teach::source::is_made_by_a_tool;
use walkdir::{DirEntry, WalkDir};

use crate::check::source::{decoded, is_program};

const ARCHIVES: [&str; 5] = ["zip", "rar", "7z", "gz", "tar"];

pub struct Entry {
    pub path: PathBuf,
    /// Its path within the folder, where only one was given.
    pub name: String,
}

#[derive(Default)]
pub struct Found {
    pub programs: Vec<Entry>,
    /// Each with the reason.
    pub skipped: Vec<(String, String)>,
    seen: HashSet<PathBuf>,
}

/// A source that is named itself is never skipped. `reports` is where our own files go.
pub fn find(sources: &[PathBuf], reports: Option<&Path>) -> Found {
    let mut found = Found::default();
    for source in sources {
        if source.is_dir() {
            let base = if sources.len() == 1 { source } else { Path::new("") };
            found.add_folder(source, base, reports);
        } else {
            found.add_program(source, name(source));
        }
    }
    found
}

impl Found {
    fn add_folder(&mut self, folder: &Path, base: &Path, reports: Option<&Path>) {
        let name_of = |path: &Path| name(path.strip_prefix(base).unwrap_or(path));
        let reports = reports.and_then(|path| fs::canonicalize(path).ok());
        let walk = WalkDir::new(folder).min_depth(1).follow_links(true).sort_by_file_name();
        let mut entries = walk.into_iter();
        while let Some(entry) = entries.next() {
            let entry = match entry {
                Ok(entry) => entry,
                Err(error) => {
                    let name = name_of(error.path().unwrap_or(folder));
                    self.skipped.push((name, "cannot be read".to_owned()));
                    continue;
                }
            };
            let is_folder = entry.file_type().is_dir();
            if let Some(reason) = reason_to_skip(&entry, reports.as_deref()) {
                self.skipped.push((name_of(entry.path()), reason.to_owned()));
                if is_folder {
                    entries.skip_current_dir();
                }
            } else if !is_folder {
                self.add_program(entry.path(), name_of(entry.path()));
            }
        }
    }

    fn add_program(&mut self, path: &Path, name: String) {
        if self.seen.insert(std::path::absolute(path).unwrap_or_default()) {
            self.programs.push(Entry { path: path.to_owned(), name });
        }
    }
}

/// A zip file from a Chinese Windows leaves its names in GBK.
fn name(path: &Path) -> String {
    decoded(path.as_os_str().as_encoded_bytes())
}

fn reason_to_skip(entry: &DirEntry, reports: Option<&Path>) -> Option<&'static str> {
    let path = entry.path();
    let name = entry.file_name().to_string_lossy();
    let extension = path.extension().unwrap_or_default();
    if name.starts_with('.') {
        Some("hidden")
    } else if entry.file_type().is_dir() {
        let is_reports = reports.is_some() && fs::canonicalize(path).ok().as_deref() == reports;
        (is_reports || is_made_by_a_tool(&name)).then_some("made by a tool")
    } else if ARCHIVES.iter().any(|archive| extension.eq_ignore_ascii_case(archive)) {
        Some("an archive: unpack it first")
    } else {
        (!entry.file_type().is_file() || !is_program(path)).then_some("not a program")
    }
}
