//! What an edit, or another tab's, does to the board on screen and to My boards.

use std::rc::Rc;

use super::{Interrupted, State};
use crate::board::{Board, Piece};
use crate::state::keeper::{Cause, Keeper};
use crate::state::link::View;
use crate::state::{Action, Edit, Kept, Origin, Setup};
use crate::teach::search::Position;

impl State {
    pub(super) fn edit(&mut self, edit: Edit) {
        let shows_pins = self.view == View::Count;
        let edit = match edit {
            // A press on one's own rook is meant for the rook. So is the next, if this is a double click.
            Edit::Toggle(square)
                if shows_pins && self.editor.pins().squares().contains(&square) =>
            {
                self.is_pinning = true;
                Edit::Pin(square)
            }
            other => other,
        };
        if edit == Edit::SetPiece(Piece::Queen) && self.program.bug.is_some() {
            // The bugs stay with rooks, and the person has asked to see queens.
            self.apply(Action::SetProgram(self.program.without_bug()));
        }
        let pins_before = self.editor.pins().clone();
        let before = self.setup().clone();
        let cause = Cause::of(&edit);
        // Regions are seen only in the Watch view, and belong to no other board.
        let keeps_regions = self.view == View::Watch && !matches!(edit, Edit::Load(_));
        if edit == Edit::Release {
            self.keeper.end_typing();
        }
        self.editor.apply(edit);
        self.is_untouched &= *self.setup() == before && *self.editor.pins() == pins_before;
        if *self.editor.pins() != pins_before {
            self.bad_link.clear();
            self.collect();
        }
        if *self.setup() == before {
            return;
        }
        if self.setup().board != before.board {
            self.typing = None;
            self.regions.take_if(|_| !keeps_regions);
        }
        self.bad_link.clear();
        self.restart_search(before);
        if self.is_visiting() {
            self.keeper.remove_if_replaced(&mut self.kept.boards, cause);
        } else {
            self.keeper.keep(&mut self.kept.boards, self.editor.setup(), cause);
        }
    }

    /// With the answer hidden, each whole placement that is pinned is kept.
    pub(super) fn collect(&mut self) {
        if self.display.hides_answer {
            self.collected.add(self.editor.setup(), self.editor.pins());
        }
    }

    /// Puts a board on screen that the person did not ask to keep. My boards stay as they are.
    pub(super) fn show(&mut self, setup: Setup, origin: Option<Origin>) {
        let before = self.setup().clone();
        if setup == before {
            return;
        }
        let mut board = before.board.clone();
        if setup.board != board {
            board = Rc::new(Board::clone(&setup.board));
            self.keeper = Keeper::default();
            if let Some(origin) = origin {
                self.origins.note(&board, origin);
            }
        }
        self.editor.apply(Edit::Load(Setup { board, ..setup }));
        self.restart_search(before);
    }

    /// A new board starts the search again. But undoing a stray click finds it where it was.
    fn restart_search(&mut self, before: Setup) {
        let position = std::mem::take(&mut self.position);
        if let Some(interrupted) = &self.interrupted
            && interrupted.setup == *self.setup()
            && interrupted.program == self.program
        {
            self.position = interrupted.position.clone();
            self.interrupted = None;
        }
        if position != Position::default() {
            self.interrupted = Some(Interrupted { setup: before, program: self.program, position });
        }
    }

    /// A tab that shows the person's own board goes on showing their latest, unless that would cut
    /// off a search.
    pub(super) fn follow(&mut self, kept: Kept) {
        let newer = kept.boards.latest().filter(|&latest| Some(latest) != self.own()).cloned();
        self.kept = kept;
        if let Some(setup) = newer
            && !self.is_visiting()
        {
            let is_mid_search = self.view == View::Watch && self.position != Position::default();
            if is_mid_search {
                self.origins.note(&self.editor.setup().board, Origin::Earlier);
            } else {
                self.show(setup, Some(Origin::OtherTab));
            }
        }
        self.catch_up_on_learning();
    }
}
