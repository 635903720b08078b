//! The texts in the Debug view. They last as long as the tab.

use std::rc::Rc;

use crate::teach::judge;

const PREFIX: &str = "version=1&text=";

/// A change to one of the texts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum JudgeEdit {
    TypeInput(Rc<str>),
    /// Replaces the whole input, in a way that can be taken back.
    LoadInput(Rc<str>),
    /// Swaps the input with the one that it replaced.
    TakeBack,
    SetPrinted(Rc<str>),
    SetSeed(Rc<str>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct JudgeTexts {
    pub input: Rc<str>,
    pub replaced: Option<Rc<str>>,
    /// What the person's own program printed.
    pub printed: Rc<str>,
    /// For the test file.
    pub seed: Rc<str>,
}

impl Default for JudgeTexts {
    fn default() -> Self {
        Self {
            input: judge::sample().into(),
            replaced: None,
            printed: "".into(),
            seed: judge::DEFAULT_SEED.into(),
        }
    }
}

impl JudgeTexts {
    /// The stored form of one of the texts.
    pub fn write_text(text: &str) -> String {
        format!("{PREFIX}{text}")
    }

    pub fn read_text(stored: &str) -> Option<Rc<str>> {
        stored.strip_prefix(PREFIX).map(Rc::from)
    }

    pub(super) fn apply(&mut self, edit: JudgeEdit) {
        match edit {
            JudgeEdit::TypeInput(text) => self.input = text,
            JudgeEdit::LoadInput(text) if text == self.input => {}
            JudgeEdit::LoadInput(text) => {
                self.replaced = Some(std::mem::replace(&mut self.input, text))
            }
            JudgeEdit::TakeBack => {
                if let Some(replaced) = &mut self.replaced {
                    std::mem::swap(replaced, &mut self.input);
                }
            }
            JudgeEdit::SetPrinted(text) => self.printed = text,
            JudgeEdit::SetSeed(seed) => self.seed = seed,
        }
    }
}
