//! Keeps the person's board and progress in storage.

use rookery::state::{Progress, State, saved};
use yew::prelude::*;

use crate::browser::{address, storage};

const BOARD: &str = "board";
const PROGRESS: &str = "progress";

/// The state on arrival.
pub fn resume() -> State {
    let progress = storage::load(PROGRESS, Progress::read).unwrap_or_default();
    State::resume(storage::load(BOARD, saved::read), progress, &address::fragment())
}

/// Whether something was stored that this release cannot read.
pub fn has_unreadable() -> bool {
    storage::is_unreadable(BOARD, saved::read) || storage::is_unreadable(PROGRESS, Progress::read)
}

#[hook]
pub fn use_saving(state: &State) {
    let is_first_render = use_mut_ref(|| true).replace(false);
    // A board in someone else's page is theirs, however it is edited.
    let keeps = !state.editor.is_painting() && !state.display.is_embedded;
    use_effect_with(state.own().filter(|_| keeps).cloned(), move |own| {
        if let (false, Some(own)) = (is_first_render, own) {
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
