//! Keeps the person's board and progress in storage.

use rookery::state::{Progress, State, saved};
use yew::prelude::*;

use crate::browser::{address, storage};

const BOARD: &str = "board";
const PROGRESS: &str = "progress";

/// The state on arrival.
pub fn resume() -> State {
    let board = storage::load(BOARD, saved::read);
    let progress = storage::load(PROGRESS, Progress::read).unwrap_or_default();
    State::resume(board, progress, &address::fragment())
}

/// Whether something was stored that this release cannot read.
pub fn has_unreadable() -> bool {
    storage::is_unreadable(BOARD, saved::read) || storage::is_unreadable(PROGRESS, Progress::read)
}

#[hook]
pub fn use_saving(state: &State) {
    let is_first_render = use_mut_ref(|| true).replace(false);
    // A board in someone else's page is theirs, however it is edited.
    let keeps_board = !state.editor.is_painting() && !state.display.is_embedded;
    let own = if keeps_board { state.own().cloned() } else { None };
    use_effect_with(own, move |own| {
        if !is_first_render && let Some(own) = own {
            storage::save(BOARD, &saved::write(own), saved::read);
        }
    });
    use_effect_with(state.progress.clone(), move |progress| {
        if !is_first_render || *progress != Progress::default() {
            let mut progress = progress.clone();
            progress.merge(storage::load(PROGRESS, Progress::read).unwrap_or_default());
            storage::save(PROGRESS, &progress.write(), Progress::read);
        }
    });
}
