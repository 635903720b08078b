//! How a person has arranged the Watch view and the worksheets. It lasts for the visit.

use std::rc::Rc;

use crate::teach::search::Rung;
use crate::teach::search::listing::Style;
use crate::teach::worksheet::DEFAULT_SEED;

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
    /// The style of the code, which the Bug lab shares.
    pub style: Style,
    /// Whether the tree shows the calls and the totals that are still to come.
    pub shows_future: bool,
    /// Whether the player has more buttons than Back, Step and Play.
    pub shows_all_moves: bool,
    /// What the program is compared with, if the person has said.
    pub rival: Option<Rung>,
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

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Handout {
    pub seed: Rc<str>,
    /// The list as it was pasted. It goes into no link and no storage.
    pub names: Rc<str>,
}

impl Default for Handout {
    fn default() -> Self {
        Self { seed: DEFAULT_SEED.into(), names: Rc::default() }
    }
}
