//! The program that is in the editor: one of the person's drafts, one of a class, or an exercise.

use std::rc::Rc;

use rookery::state::Drafts;
use rookery::teach::judge::class::Row;
use rookery::teach::source::Language;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Key {
    Draft(u32),
    /// Its place in the class.
    OfClass(usize),
    /// One that the course has made.
    Exercise,
}

#[derive(Clone, PartialEq, Eq)]
pub struct Program {
    pub key: Key,
    pub language: Language,
    pub code: Rc<str>,
}

impl Program {
    pub fn of_draft(drafts: &Drafts, number: u32) -> Self {
        let draft = drafts.get(number);
        let code = draft.map(|draft| draft.code.clone()).unwrap_or_default();
        let chosen = draft.and_then(|draft| draft.language);
        let language = chosen.unwrap_or_else(|| Language::of_draft(&code));
        Self { key: Key::Draft(number), language, code }
    }

    pub fn is_blank(&self) -> bool {
        self.code.trim().is_empty()
    }

    pub fn can_run_here(&self) -> bool {
        Language::IN_PAGE.contains(&self.language)
    }
}

/// Programs that were dropped together. They last for the visit, and are never stored.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Class {
    /// Each with its file's name, and as it was handed in.
    pub handed_in: Vec<(String, Program)>,
    pub skipped: Vec<String>,
    /// For as many of them as have been checked.
    pub rows: Vec<Row>,
}
