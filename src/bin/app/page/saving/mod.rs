//! Keeps the state in storage, and in step with other tabs.

mod kept;
mod tab;

use rookery::state::State;
use rookery::teach::puzzle::PuzzleId;
use yew::prelude::*;

pub use self::kept::has_unreadable;
use crate::browser::{address, clock};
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
    let kept = kept::load();
    let fragment = address::fragment();
    let mut state = if address::was_own_board() == Some(true) {
        State::reload(kept, &fragment)
    } else {
        State::resume(kept, &fragment)
    };
    state.begin_day(PuzzleId::of_day(clock::today()), &fragment);
    tab::load_into(&mut state);
    state
}

#[hook]
pub fn use_saving(store: &Store, state: &State) -> Unsaved {
    let boards_or_progress = kept::use_sync(store, state);
    let judge_texts = tab::use_saving(state);
    Unsaved { boards_or_progress, judge_texts }
}
