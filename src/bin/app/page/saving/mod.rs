//! Keeps the state in storage, and in step with other tabs.

mod judge_texts;
mod kept;

use rookery::state::State;
use yew::prelude::*;

pub use self::kept::has_unreadable;
use crate::browser::address;
use crate::context::Store;

/// What storage has refused to keep during this visit.
#[derive(Clone, Copy, PartialEq)]
pub struct Unsaved {
    pub boards_or_progress: bool,
    pub judge_texts: bool,
}

/// The state on arrival.
pub fn resume() -> State {
    kept::take_in_first_release_board();
    let mut state = if address::was_own_board() == Some(true) {
        State::reload(kept::load(), &address::fragment())
    } else {
        State::resume(kept::load(), &address::fragment())
    };
    state.judge_texts = judge_texts::load();
    state
}

#[hook]
pub fn use_saving(store: &Store, state: &State) -> Unsaved {
    let boards_or_progress = kept::use_sync(store, state);
    let judge_texts = judge_texts::use_saving(&state.judge_texts);
    Unsaved { boards_or_progress, judge_texts }
}
