//! What opening a link does, and what Back does.

use std::rc::Rc;

use super::State;
use super::opening::{leads_to_opening, opening_setup};
use crate::board::{Board, Piece, Square};
use crate::placements::Pins;
use crate::state::link::{BadKey, DisplayOptions, Link, View};
use crate::state::{Edit, Editor, Origin};
use crate::teach::search::Position;

impl State {
    pub(super) fn open(&mut self, fragment: &str, origin: Origin) {
        let (link, bad_keys) = Link::parse(fragment);
        self.bad_link = bad_keys;
        self.open_link(link, origin);
    }

    /// Back changes the screen. It takes back neither a choice of language or layout nor a stroke.
    pub(super) fn return_to(&mut self, fragment: &str, was_own: bool) {
        let (mut link, _) = Link::parse(fragment);
        link.display.locale = None;
        link.display.is_presenting = self.display.is_presenting;
        if was_own && !self.is_on_opening_board() {
            self.bring_up_to_date(&mut link);
        }
        self.open_link(link, if was_own { Origin::Earlier } else { Origin::Link });
    }

    /// Gives an old address the person's present board, unless it names another of My boards.
    fn bring_up_to_date(&self, link: &mut Link) {
        let present = if self.is_visiting() { self.own() } else { Some(self.setup()) };
        let (Some(old), Some(present)) = (&link.board, present) else { return };
        let is_same_board = *old == *present.board;
        if !is_same_board && self.kept.boards.has(old) {
            return;
        }
        if !is_same_board
            || link.k != Some(present.k)
            || link.piece.unwrap_or_default() != present.piece
        {
            link.position = Position::default();
        }
        link.regions.take_if(|regions| !regions.fit(&present.board));
        link.board = Some(Board::clone(&present.board));
        link.k = Some(present.k);
        link.piece = Some(present.piece);
        if present == self.setup() {
            link.pins = self.editor.pins().squares().to_vec();
        } else if !is_same_board {
            link.pins.clear();
        }
    }

    fn open_link(&mut self, link: Link, origin: Origin) {
        let locale = link.display.locale.or(self.display.locale);
        self.display = DisplayOptions { locale, ..link.display };
        self.view = link.view;

        let names_a_search = link.names_a_search();
        self.is_untouched &= leads_to_opening(&link);
        if !self.is_on_opening_board() {
            self.open_board(&link, origin);
        } else if link.view.shows_own_board() {
            self.editor = Editor::new(opening_setup(link.view));
        }

        if let Some(seed) = link.sheet {
            self.handout.seed = seed.into();
        }
        if link.view == View::Learn {
            self.lecture = link.lecture;
        }
        if let Some(step) = link.lesson {
            self.set_lesson(step);
        }
        if let Some(id) = link.puzzle {
            self.set_puzzle(id);
        }
        self.hide_solution_if_asked();
        if let Some(bug) = link.program.bug {
            self.bug = bug;
        }
        if link.style.is_some() || matches!(link.view, View::Watch | View::Bugs) {
            self.layout.style = link.style.unwrap_or_default();
        }
        // A visit to another view and back finds the search where it was.
        if link.view == View::Watch || (names_a_search && link.view != View::Bugs) {
            self.program = link.program;
            self.regions = link.regions;
            self.position = link.position;
        }
    }

    fn open_board(&mut self, link: &Link, origin: Origin) {
        let sets_pins = !link.pins.is_empty() || (link.view == View::Count && link.board.is_some());
        let mut setup = self.setup().clone();
        // A link with a board and no piece has always been about rooks.
        let usual_piece = if link.board.is_some() { Piece::Rook } else { setup.piece };
        setup.piece = link.piece.unwrap_or(usual_piece);
        if let Some(board) = link.board.clone()
            && board != *setup.board
        {
            setup.k = setup.k.min(board.shorter_side());
            setup.board = Rc::new(board);
        }
        setup.k = link.k.unwrap_or(setup.k);
        let needs_no_note = match self.own() {
            Some(own) => own.board == setup.board,
            None => origin == Origin::Earlier,
        };
        let is_new_setup = setup != *self.setup();
        self.show(setup, (!needs_no_note).then_some(origin));
        if sets_pins {
            self.open_pins(&link.pins, is_new_setup);
        }
    }

    /// With a new setup, the two are one step for Undo.
    fn open_pins(&mut self, squares: &[Square], is_new_setup: bool) {
        let pins =
            Pins::on(&self.setup().board, self.setup().piece, squares).unwrap_or_else(|| {
                self.bad_link.push(BadKey::Pins);
                Pins::default()
            });
        if is_new_setup {
            self.editor.start_with(pins);
        } else {
            self.editor.apply(Edit::SetPins(pins));
        }
        self.collect();
    }
}
