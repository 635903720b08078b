//! How a person has arranged the Search view. It lasts for the visit.

use crate::teach::search::listing::Language;

/// A picture that can be hidden.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumIter)]
pub enum Panel {
    Tree,
    Code,
    Stack,
    Found,
    Comparison,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Layout {
    pub hidden: Vec<Panel>,
    /// The language of the code, which the Bug lab shares.
    pub listing: Language,
}

impl Layout {
    pub fn shows(&self, panel: Panel) -> bool {
        !self.hidden.contains(&panel)
    }

    pub(super) fn toggle(&mut self, panel: Panel) {
        if self.shows(panel) {
            self.hidden.push(panel);
        } else {
            self.hidden.retain(|&hidden| hidden != panel);
        }
    }
}
