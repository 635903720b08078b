//! A program's file, as text.

use std::fs;
use std::path::{Path, PathBuf};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;
use rookery::teach::source::Language;

use super::error::Error;
use super::options::Options;

/// Judges take a tenth of this at most.
const MAX_BYTES: u64 = 1 << 20;

pub struct Source {
    /// What a report calls it.
    pub name: String,
    pub path: PathBuf,
    pub language: Language,
    pub code: String,
    /// Whether the files beside it are other people's.
    pub is_of_class: bool,
}

impl Source {
    pub fn read(path: &Path, options: &Options) -> Result<Self, Error> {
        let code = read_text(path)?;
        let language = language(path, &code).ok_or(Error::UnknownLanguage(path.to_owned()))?;
        Ok(Self {
            name: options.row_of_class.clone().unwrap_or(path.display().to_string()),
            path: std::path::absolute(path)?,
            language,
            code,
            is_of_class: options.row_of_class.is_some(),
        })
    }

    /// The text of the line with this `number`, from 1.
    pub fn line(&self, number: usize) -> &str {
        self.code.lines().nth(number.saturating_sub(1)).unwrap_or_default()
    }
}

/// Whether the file is a program, by its name or else by its text.
pub fn is_program(path: &Path) -> bool {
    let is_by_text = || read_text(path).is_ok_and(|code| language(path, &code).is_some());
    Language::of_name(&path.to_string_lossy()).is_some() || (is_plain_text(path) && is_by_text())
}

fn language(path: &Path, code: &str) -> Option<Language> {
    let by_text = || Language::of_code(code).filter(|_| is_plain_text(path));
    Language::of_name(&path.to_string_lossy()).or_else(by_text)
}

/// Programs get handed in as `.txt`, and with no ending at all.
fn is_plain_text(path: &Path) -> bool {
    let is_text = path.extension().is_none_or(|extension| extension.eq_ignore_ascii_case("txt"));
    // Our own reports quote programs.
    is_text && !path.to_string_lossy().ends_with(".report.txt")
}

fn read_text(path: &Path) -> Result<String, Error> {
    let unreadable = |error| Error::Unreadable(path.to_owned(), error);
    if fs::metadata(path).map_err(unreadable)?.len() > MAX_BYTES {
        return Err(Error::TooLarge(path.to_owned()));
    }
    let bytes = fs::read(path).map_err(unreadable)?;
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes, true);
    // The problem's judge is Chinese, and so are most of its students.
    let encoding: &Encoding = detector.guess(Some(b"cn"), Utf8Detection::Allow);
    let (text, ..) = encoding.decode(&bytes);
    // A compiled program holds text that looks like source.
    if text.contains('\0') && is_plain_text(path) {
        return Err(Error::UnknownLanguage(path.to_owned()));
    }
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}
