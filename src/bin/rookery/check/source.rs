//! A program's file, as text.

use std::fs;
use std::path::{Path, PathBuf};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;
use rookery::teach::source::{Dialect, Language};

use super::error::Error;
use super::options::Options;

/// Judges take a tenth of this at most.
const MAX_BYTES: u64 = 1 << 20;

#[derive(Clone)]
pub struct Source {
    /// What a report calls it.
    pub name: String,
    pub path: PathBuf,
    pub language: Language,
    pub code: String,
    /// If it is an edited version, those that the program needed before.
    pub original_dialects: Option<Vec<Dialect>>,
}

impl Source {
    pub fn read(path: &Path, options: &Options) -> Result<Self, Error> {
        let code = read_text(path)?;
        let language = Language::of_file(&path.to_string_lossy(), &code);
        let language = language.ok_or(Error::UnknownLanguage(path.to_owned()))?;
        Ok(Self {
            name: options.row_of_class.clone().unwrap_or(path.display().to_string()),
            path: std::path::absolute(path)?,
            language,
            code,
            original_dialects: None,
        })
    }

    /// The text of the line with this `number`, from 1.
    pub fn line(&self, number: usize) -> &str {
        self.code.lines().nth(number.saturating_sub(1)).unwrap_or_default()
    }
}

pub fn is_program(path: &Path) -> bool {
    let name = path.to_string_lossy();
    let is_by_text = || read_text(path).is_ok_and(|code| Language::of_file(&name, &code).is_some());
    Language::of_name(&name).is_some() || (Language::may_be_program(&name) && is_by_text())
}

fn read_text(path: &Path) -> Result<String, Error> {
    let unreadable = |error| Error::Unreadable(path.to_owned(), error);
    if fs::metadata(path).map_err(unreadable)?.len() > MAX_BYTES {
        return Err(Error::TooLarge(path.to_owned()));
    }
    let bytes = fs::read(path).map_err(unreadable)?;
    let text = decoded(&bytes);
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}

pub fn decoded(bytes: &[u8]) -> String {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    // The problem's judge is Chinese, and so are most of its students.
    let encoding: &Encoding = detector.guess(Some(b"cn"), Utf8Detection::Allow);
    encoding.decode(bytes).0.into_owned()
}
