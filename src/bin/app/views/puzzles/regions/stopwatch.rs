//! Timing a puzzle: only while it is on screen and unsolved.

use gloo::utils::document;
use rookery::state::Action;
use rookery::teach::puzzle::{Play, PuzzleId};
use yew::prelude::*;

use crate::browser::clock;
use crate::context::use_store;
use crate::hooks::use_window_event;

/// The time is handed in at each move, so that a reload loses little of it.
#[hook]
pub fn use_stopwatch(id: &PuzzleId, play: &Play, has_result: bool) {
    let store = use_store();
    let is_hidden = use_state_eq(|| document().hidden());
    let on_change =
        use_callback(is_hidden.setter(), |_: Event, is_hidden| is_hidden.set(document().hidden()));
    use_window_event("visibilitychange", on_change);

    let is_running = !*is_hidden && !play.is_solved() && !has_result;
    use_effect_with((id.clone(), is_running, play.attempt.clone()), move |(id, ..)| {
        let id = id.clone();
        let start = clock::now();
        move || {
            if is_running {
                store.dispatch(Action::SpendTime(id, (clock::now() - start) as usize));
            }
        }
    });
}
