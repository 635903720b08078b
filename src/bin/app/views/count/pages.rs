//! Which page of placements is open, and which of them is on the board.

use std::rc::Rc;

use rookery::formats::link_board::board_pair;
use rookery::state::work::{Anchor, Answer, Page, Request};
use rookery::state::{Bookmark, Setup};
use rookery::{BigUint, Board, Piece, Pins, Placement};
use yew::prelude::*;

use crate::browser::storage;
use crate::hooks::{use_keyed_state, use_reply};

/// Past this side, thumbnails are larger and fewer.
const MAX_SMALL_SIDE: usize = 12;
const BOOKMARK: &str = "gallery";

#[derive(Clone, Default, PartialEq)]
struct Place {
    anchor: Anchor,
    /// The index of the page's first placement.
    first: BigUint,
    /// The chosen placement, within the page.
    chosen: usize,
}

impl Place {
    /// The page of this `size` that holds the placement at `index`, with that one chosen.
    fn of(index: BigUint, size: usize) -> Self {
        let chosen = usize::try_from(&index % size).unwrap_or(0);
        let first = index - chosen;
        let anchor =
            if first == BigUint::ZERO { Anchor::First } else { Anchor::Index(first.clone()) };
        Self { anchor, first, chosen }
    }
}

#[derive(Clone, PartialEq)]
pub struct Pages {
    pub are_large: bool,
    /// The number of placements on a full page.
    pub size: usize,
    /// `None` while the page is being found.
    pub answer: Option<Rc<Answer>>,
    /// The placements in `answer` are those of what these leave.
    pins: Pins,
    place: Place,
    go: Callback<Place>,
}

/// Opens where this tab left off, and at the first placement whenever `setup` changes. That is
/// what the `pins` leave.
#[hook]
pub fn use_pages(setup: &Setup, pins: &Pins, is_wanted: bool) -> Pages {
    let state = use_keyed_state::<Setup, Place>(setup.clone());
    let are_large = setup.board.longer_side() > MAX_SMALL_SIDE;
    let size = if are_large { 6 } else { 12 };
    let list = list_name(setup);
    let left_at =
        use_memo(list.clone(), |list| storage::load_bookmark(BOOKMARK, list).unwrap_or_default());
    let place = state.get().unwrap_or_else(|| Place::of(BigUint::clone(&left_at), size));
    let bookmark = Bookmark { list, index: &place.first + place.chosen };
    use_effect_with(bookmark, |bookmark| storage::save_bookmark(BOOKMARK, bookmark));

    let request = Request::Page {
        board: Board::clone(&setup.board),
        piece: setup.piece,
        k: setup.k,
        anchor: place.anchor.clone(),
        size,
    };
    let answer = use_reply(is_wanted.then_some(request), true).answer;
    let go = use_callback(setup.clone(), move |place, _| state.set(place));
    Pages { are_large, size, answer, pins: pins.clone(), place, go }
}

fn list_name(Setup { board, piece, k }: &Setup) -> String {
    match piece {
        Piece::Rook => format!("{}&k={k}", board_pair(board)),
        Piece::Queen => format!("{}&k={k}&piece={piece}", board_pair(board)),
    }
}

impl Pages {
    fn page(&self) -> Option<&Page> {
        match self.answer.as_deref()? {
            Answer::Page(page) => Some(page),
            _ => None,
        }
    }

    fn without_pins(&self) -> &[Placement] {
        self.page().map_or(&[], |page| &page.placements)
    }

    pub fn placements(&self) -> Vec<Placement> {
        self.without_pins().iter().map(|rest| self.pins.completed_by(rest)).collect()
    }

    /// The number, counting from 1, of the placement at `offset` within the page.
    pub fn number(&self, offset: usize) -> BigUint {
        &self.place.first + offset + 1_u8
    }

    pub fn chosen_offset(&self) -> usize {
        self.place.chosen
    }

    pub fn chosen(&self) -> Option<Placement> {
        self.without_pins().get(self.place.chosen).map(|rest| self.pins.completed_by(rest))
    }

    /// Whether a page is being looked for by its number, which can take a while.
    pub fn is_jumping(&self) -> bool {
        self.answer.is_none() && matches!(self.place.anchor, Anchor::Index(_))
    }

    pub fn is_cut_short(&self) -> bool {
        self.page().is_some_and(|page| page.is_cut_short)
    }

    pub fn is_unordered(&self) -> bool {
        self.page().is_some_and(|page| page.is_unordered)
    }

    pub fn has_next(&self) -> bool {
        self.page().is_some_and(|page| !page.is_last && !page.is_cut_short)
    }

    pub fn has_previous(&self) -> bool {
        self.page().is_some() && self.place.first != BigUint::ZERO
    }

    pub fn choose(&self, offset: usize) {
        self.go.emit(Place { chosen: offset, ..self.place.clone() });
    }

    pub fn turn_forward(&self) {
        if let Some(last) = self.without_pins().last() {
            let first = &self.place.first + self.size;
            self.go.emit(Place { anchor: Anchor::After(last.clone()), first, chosen: 0 });
        }
    }

    pub fn turn_back(&self) {
        let first = &self.place.first - self.size;
        match self.without_pins().first() {
            // A page that was cut short may have none to go back from.
            None => self.jump_to(first),
            Some(placement) => {
                self.go.emit(Place { anchor: Anchor::Before(placement.clone()), first, chosen: 0 })
            }
        }
    }

    /// Opens the page that holds the placement at `index`, with that one chosen.
    pub fn jump_to(&self, index: BigUint) {
        self.go.emit(Place::of(index, self.size));
    }

    /// A handler that does something to these pages.
    pub fn callback<E>(&self, action: impl Fn(&Self, E) + 'static) -> Callback<E> {
        let pages = self.clone();
        Callback::from(move |event| action(&pages, event))
    }
}
