//! Where a board came from, if the person did not put it on screen themselves.

use std::rc::Rc;

use crate::board::Board;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    Link,
    /// Back has led to a board that the person had earlier.
    Earlier,
    OtherTab,
}

/// Boards are told apart by address. Editing one makes a new board, which is the person's own.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Origins(Vec<(Rc<Board>, Origin)>);

impl Origins {
    pub fn note(&mut self, board: &Rc<Board>, origin: Origin) {
        self.0.push((board.clone(), origin));
    }

    pub fn of(&self, board: &Rc<Board>) -> Option<Origin> {
        self.0.iter().rfind(|(noted, _)| Rc::ptr_eq(noted, board)).map(|&(_, origin)| origin)
    }
}
