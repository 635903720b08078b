//! Which page of placements is open, and which of them is on the board.

use std::rc::Rc;

use rookery::state::Setup;
use rookery::state::work::{Anchor, Answer, Page, Request};
use rookery::{BigUint, Placement};
use yew::prelude::*;

use crate::answers::use_reply;
use crate::hooks::use_keyed;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Position {
    anchor: Anchor,
    /// The index of the page's first placement.
    pub first: BigUint,
    /// The chosen placement, within the page.
    pub chosen: usize,
}

#[derive(Clone, PartialEq)]
pub struct Browser {
    pub position: Position,
    /// Placements on a full page.
    pub size: usize,
    pub answer: Option<Rc<Answer>>,
    pub go: Callback<Position>,
}

/// Starts again at the first placement whenever the board or k changes.
#[hook]
pub fn use_browser(setup: &Setup, is_wanted: bool) -> Browser {
    let (position, set_position) = use_keyed::<Setup, Position>(setup);
    let position = position.unwrap_or_default();
    let size = if setup.board.longer_side() <= 12 { 12 } else { 6 };
    let request = Request::Page {
        board: (*setup.board).clone(),
        k: setup.k,
        anchor: position.anchor.clone(),
        size,
    };
    let answer = use_reply(is_wanted.then_some(request), true).answer;
    let setup = setup.clone();
    Browser {
        position,
        size,
        answer,
        go: set_position.reform(move |position| Some((setup.clone(), position))),
    }
}

impl Browser {
    pub fn page(&self) -> Option<&Page> {
        match self.answer.as_deref()? {
            Answer::Page(page) => Some(page),
            _ => None,
        }
    }

    /// Whether a page is being looked for by its number, which can take a while.
    pub fn is_jumping(&self) -> bool {
        self.answer.is_none() && matches!(self.position.anchor, Anchor::Index(_))
    }

    pub fn chosen(&self) -> Option<&Placement> {
        self.page()?.placements.get(self.position.chosen)
    }

    pub fn choosing(&self, chosen: usize) -> Position {
        let mut position = self.position.clone();
        position.chosen = chosen;
        position
    }

    pub fn next(&self) -> Option<Position> {
        let last = self.page().filter(|page| !page.is_last)?.placements.last()?;
        Some(Position {
            anchor: Anchor::After(last.clone()),
            first: &self.position.first + self.size,
            chosen: 0,
        })
    }

    pub fn previous(&self) -> Option<Position> {
        let first =
            self.page().filter(|_| self.position.first != BigUint::ZERO)?.placements.first()?;
        Some(Position {
            anchor: Anchor::Before(first.clone()),
            first: &self.position.first - self.size,
            chosen: 0,
        })
    }

    /// The page that holds the placement at `index`, with that one chosen.
    pub fn at(&self, index: &BigUint) -> Position {
        let chosen = usize::try_from(index % self.size).unwrap_or(0);
        let first = index - chosen;
        let anchor =
            if first == BigUint::ZERO { Anchor::First } else { Anchor::Index(first.clone()) };
        Position { anchor, first, chosen }
    }
}
