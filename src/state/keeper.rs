//! Which edits start a new entry in My boards, and which go on with the last one.
//!
//! A run of clicks is one drawing. Whatever would wipe a drawing out leaves it in the list.

use std::rc::Rc;

use super::editor::Edit;
use super::my_boards::{MyBoards, SavedBoard};
use super::setup::Setup;
use crate::board::Board;

/// How a board came about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    Painting,
    Typing,
    /// One press that changes the whole board, such as Clear.
    Tool,
    /// Unlike a tool, it gives a board that cannot be made again.
    Random,
    /// An example, a paste or a file.
    Loading,
    UndoOrRedo,
}

impl Cause {
    pub fn of(edit: &Edit) -> Self {
        match edit {
            Edit::Toggle(_) | Edit::PaintTo(_) | Edit::LeaveBoard | Edit::Release => Self::Painting,
            Edit::Type(_) => Self::Typing,
            Edit::Resize { .. } | Edit::Fill | Edit::Clear | Edit::Invert => Self::Tool,
            Edit::Random { .. } => Self::Random,
            Edit::SetK(_) | Edit::TypeK(_) => Self::Tool,
            Edit::SetPiece(_) | Edit::Pin(_) | Edit::SetPins(_) => Self::Tool,
            Edit::Load(_) => Self::Loading,
            Edit::Undo | Edit::Redo | Edit::Abandon => Self::UndoOrRedo,
        }
    }

    /// Whether a board with this cause takes the place of the one before, which had that cause.
    fn replaces(self, before: Self) -> bool {
        match self {
            // A click goes on with a drawing, but a stray one must not spoil a pasted board.
            Self::Painting => before != Self::Loading,
            // Typing can wipe out a whole board, so it goes on only with what was just typed.
            Self::Typing => matches!(before, Self::Typing | Self::Tool),
            Self::Tool => before == Self::Tool,
            // Twenty presses of Random leave one board.
            Self::Random => matches!(before, Self::Random | Self::Tool),
            Self::Loading => false,
            Self::UndoOrRedo => true,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Keeper {
    /// The entry that this tab has just added, which is the only one that it may replace.
    just_added: Option<(Rc<Board>, Cause)>,
    /// The drawing that an undo has just replaced.
    just_undone: Option<SavedBoard>,
}

impl Keeper {
    /// Lists `setup`, which an edit has just put on screen.
    pub fn keep(&mut self, boards: &mut MyBoards, setup: &Setup, cause: Cause) {
        let is_same_board =
            self.just_added.as_ref().is_some_and(|(board, _)| *board == setup.board);
        let goes_on = boards.entry_for(setup).is_some_and(|saved| saved.name.is_empty());
        if !is_same_board || !goes_on {
            self.remove_if_replaced(boards, cause);
            if boards.entry_for(setup).is_none() {
                self.just_added = Some((setup.board.clone(), cause));
            }
        }
        let is_drawn = !matches!(cause, Cause::Tool | Cause::Random | Cause::Loading);
        boards.put_first(setup.clone(), is_drawn);
    }

    /// Removes the entry that was just added, if the `next` board takes its place.
    pub fn remove_if_replaced(&mut self, boards: &mut MyBoards, next: Cause) {
        let is_undo = next == Cause::UndoOrRedo;
        // One undo mends a slip. Several may go too far, so the drawing they began from stays.
        if let Some(drawing) = self.just_undone.take()
            && is_undo
            && boards.entry_for(&drawing.setup).is_none()
        {
            boards.insert(0, drawing);
        }
        let Some((board, cause)) = self.just_added.take() else { return };
        let Some(saved) = boards.unnamed(&board).cloned() else { return };
        if next.replaces(cause) {
            boards.remove(&saved);
            if is_undo && matches!(cause, Cause::Painting | Cause::Typing) {
                self.just_undone = Some(saved);
            }
        }
    }

    /// From now on a typed board counts as a drawing, which new typing does not replace.
    pub fn end_typing(&mut self) {
        if let Some((_, cause @ Cause::Typing)) = &mut self.just_added {
            *cause = Cause::Painting;
        }
    }
}
