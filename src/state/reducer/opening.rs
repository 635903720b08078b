//! The boards that a first visitor is shown. Count's has a search of 2,099 steps, so Watch has its own.

use super::State;
use crate::state::link::{Link, View};
use crate::state::setup::Setup;
use crate::teach::examples::Example;

pub(super) fn opening_setup(view: View) -> Setup {
    if view == View::Watch { Example::Tiny.into() } else { Example::Starter.into() }
}

impl State {
    /// Whether the person has yet to change a board or choose one, so that each view shows its own.
    pub fn is_on_opening_board(&self) -> bool {
        self.is_untouched && self.own().is_none()
    }

    /// The board that `view` would show.
    pub(super) fn setup_in(&self, view: View) -> Setup {
        if self.is_on_opening_board() { opening_setup(view) } else { self.setup().clone() }
    }
}

/// Whether `link` asks for nothing that its view's opening board would not give.
pub(super) fn leads_to_opening(link: &Link) -> bool {
    let Setup { board, k, .. } = opening_setup(link.view);
    let fits = match &link.board {
        Some(named) => *named == *board && link.k == Some(k),
        // A step with no board has always been a step on Count's.
        None => link.k.is_none() && !(link.view == View::Watch && link.names_a_search()),
    };
    fits && link.piece.is_none() && link.pins.is_empty() && link.regions.is_none()
}
