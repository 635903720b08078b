//! Which edits start a new entry in My boards, and which go on with the last one.
//!
//! A run of clicks is one drawing. Whatever would wipe a drawing out leaves it in the list.

use std::rc::Rc;

use super::editor::{Edit, Setup};
use super::my_boards::MyBoards;
use crate::board::Board;

/// How a board came about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    Painting,
    Typing,
    /// One press that changes the whole board, such as Clear.
    Tool,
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
            Edit::Random { .. } | Edit::SetK(_) | Edit::TypeK(_) => Self::Tool,
            Edit::Load(_) => Self::Loading,
            Edit::Undo | Edit::Redo | Edit::Abandon => Self::UndoOrRedo,
        }
    }

    /// Whether a board with this cause takes the place of the one before, which had that cause.
    fn replaces(self, before: Self) -> bool {
        match self {
            Self::Painting | Self::UndoOrRedo => true,
            Self::Typing => matches!(before, Self::Typing | Self::Tool),
            Self::Tool => before == Self::Tool,
            Self::Loading => false,
        }
    }
}

/// Remembers the entry that this tab has just added, which is the only one that it may replace.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Keeper {
    in_hand: Option<(Rc<Board>, Cause)>,
}

impl Keeper {
    /// Lists `setup`, which an edit has just put on screen.
    pub fn keep(&mut self, boards: &mut MyBoards, setup: &Setup, cause: Cause) {
        let only_k_changed = self.in_hand.as_ref().is_some_and(|(board, _)| *board == setup.board);
        if !only_k_changed {
            self.put_down(boards, cause);
            if boards.find(&setup.board).is_none() {
                self.in_hand = Some((setup.board.clone(), cause));
            }
        }
        let is_drawn = !matches!(cause, Cause::Tool | Cause::Loading);
        boards.put_first(setup.clone(), is_drawn);
    }

    /// Lets go of the entry in hand, and removes it if the next board takes its place.
    pub fn put_down(&mut self, boards: &mut MyBoards, next: Cause) {
        if let Some((board, cause)) = self.in_hand.take()
            && next.replaces(cause)
            && boards.find(&board).is_some_and(|saved| saved.name.is_empty())
        {
            boards.remove(&board);
        }
    }
}
