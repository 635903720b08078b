//! The programs that a person has written in the page, and their stored form.

use std::rc::Rc;

use super::stored::{Salvage, Stored, merge_lists, read_lines, write_lines};
use crate::formats::fragment::{escaped, unescaped};
use crate::teach::source::Language;

/// What is stored for a draft whose language was not chosen.
const AUTOMATIC: &str = "auto";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    /// From 1, or [`Drafts::OF_COURSE`]. It is the draft's name, and tells it from the others in every tab.
    pub number: u32,
    pub code: Rc<str>,
    /// The one that was chosen for it. Without one, it is told by the text.
    pub language: Option<Language>,
}

impl Draft {
    /// The choice of Python lapses when C is pasted over the draft, and the other way round.
    fn language_after(&self, code: &str) -> Option<Language> {
        let chosen = self.language?;
        let is_python = |language| language == Language::Python;
        let is_other =
            |code| Language::of_code(code).is_some_and(|told| is_python(told) != is_python(chosen));
        (!is_other(code) || is_other(&self.code)).then_some(chosen)
    }
}

/// The one that was last changed is first. None is ever removed unasked.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Drafts(Vec<Draft>);

/// Something that a person does with their drafts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum DraftEdit {
    /// The open draft now has this text.
    Type(Rc<str>),
    /// Opens the draft that has exactly this text, or else a new one with it.
    Open(Rc<str>),
    SetLanguage(Language),
    Choose(u32),
    /// Gives the open draft another number, so that its own is free for a fresh start.
    SetAside,
    DeleteOpen,
}

impl Drafts {
    /// The number of the program that is written in the course.
    pub const OF_COURSE: u32 = 0;

    pub fn entries(&self) -> &[Draft] {
        &self.0
    }

    pub fn get(&self, number: u32) -> Option<&Draft> {
        self.0.iter().find(|draft| draft.number == number)
    }

    pub fn code(&self, number: u32) -> Option<Rc<str>> {
        self.get(number).map(|draft| draft.code.clone())
    }

    /// The number of the draft that a visit opens on. It need not exist yet.
    pub fn latest(&self) -> u32 {
        self.0.first().map_or(1, |draft| draft.number)
    }

    /// Makes the `edit` while the draft with this number is `open`, and gives the one that is open after it.
    pub(super) fn apply(&mut self, edit: DraftEdit, open: u32) -> u32 {
        match edit {
            DraftEdit::Type(code) => self.put_first(open, code),
            DraftEdit::Open(code) => self.put_first(self.number_for(&code), code),
            DraftEdit::SetLanguage(language) => {
                self.put_first(open, self.code(open).unwrap_or_default());
                self.0[0].language = Some(language);
            }
            DraftEdit::Choose(number) => return number,
            DraftEdit::SetAside => {
                let free = self.free_number();
                for draft in self.0.iter_mut().filter(|draft| draft.number == open) {
                    draft.number = free;
                }
                return open;
            }
            DraftEdit::DeleteOpen => self.0.retain(|draft| draft.number != open),
        }
        self.latest()
    }

    /// That of the draft with this `code`, or else one that is free.
    fn number_for(&self, code: &str) -> u32 {
        match self.0.iter().find(|draft| *draft.code == *code) {
            Some(same) => same.number,
            None => self.free_number(),
        }
    }

    fn free_number(&self) -> u32 {
        (1..u32::MAX).find(|&number| self.code(number).is_none()).unwrap_or(u32::MAX)
    }

    fn put_first(&mut self, number: u32, code: Rc<str>) {
        let language = self.get(number).and_then(|before| before.language_after(&code));
        self.0.retain(|draft| draft.number != number);
        self.0.insert(0, Draft { number, code, language });
    }
}

impl Stored for Drafts {
    const NAME: &str = "drafts";

    fn write(&self) -> String {
        write_lines(2, self.0.iter().map(write_entry))
    }

    fn salvage(text: &str) -> Option<Salvage<Self>> {
        Some(read_lines(text, 2, read_entry)?.map(Self))
    }

    fn merge(base: &Self, ours: &Self, theirs: &Self) -> Self {
        let mut merged =
            Self(merge_lists(&base.0, &ours.0, &theirs.0, |a, b| a.number == b.number));
        // Where both tabs have changed one draft, theirs becomes a draft of its own.
        merged.restore(Self(
            theirs.0.iter().filter(|draft| !base.0.contains(draft)).cloned().collect(),
        ));
        merged
    }

    fn restore(&mut self, backup: Self) {
        for Draft { number, code, language } in backup.0 {
            if self.0.iter().all(|draft| draft.code != code) {
                let number = if self.code(number).is_none() { number } else { self.free_number() };
                self.0.push(Draft { number, code, language });
            }
        }
    }
}

fn write_entry(Draft { number, code, language }: &Draft) -> String {
    let language = language.map_or(AUTOMATIC.to_owned(), |language| language.to_string());
    format!("number={number}&language={language}&code={}", escaped(code))
}

fn read_entry(line: &str) -> Option<Draft> {
    let (head, code) = line.strip_prefix("number=")?.split_once("&code=")?;
    let (number, language) = match head.split_once("&language=") {
        Some((number, AUTOMATIC)) => (number, None),
        Some((number, language)) => (number, Some(language.parse().ok()?)),
        // Version 1 had only Python.
        None => (head, Some(Language::Python)),
    };
    Some(Draft { number: number.parse().ok()?, code: unescaped(code).into(), language })
}
