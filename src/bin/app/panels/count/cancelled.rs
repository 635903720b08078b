//! The boards whose counts were cancelled, so that coming back to one does not start it again.
//!
//! They outlive the view, as the workers do, and are forgotten with the page.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

use rookery::Board;

const MAX_BOARDS: usize = 100;

thread_local! {
    /// Each with the effort that may still be spent on it unasked.
    static CANCELLED: RefCell<VecDeque<(Rc<Board>, u64)>> = RefCell::default();
}

pub fn patience_for(board: &Rc<Board>) -> Option<u64> {
    CANCELLED.with_borrow(|boards| {
        boards.iter().find(|(other, _)| other == board).map(|&(_, patience)| patience)
    })
}

pub fn remember(board: &Rc<Board>, patience: u64) {
    forget(board);
    CANCELLED.with_borrow_mut(|boards| {
        boards.push_front((board.clone(), patience));
        boards.truncate(MAX_BOARDS);
    });
}

pub fn forget(board: &Rc<Board>) {
    CANCELLED.with_borrow_mut(|boards| boards.retain(|(other, _)| other != board));
}
