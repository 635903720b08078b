//! Keeps the address in step with the state, both ways.

use rookery::state::{Action, Origin, State};
use yew::prelude::*;

use crate::browser::address::{self, Entry};
use crate::context::Store;
use crate::hooks::use_window_event;

#[hook]
pub fn use_history(store: &Store, state: &State) {
    use_effect_with(entry_for(state), |entry| address::show(entry.clone()));
    let on_change = use_callback(store.clone(), |_: Event, store| {
        let fragment = address::take_in_change();
        store.dispatch(match address::was_own_board() {
            Some(was_own) => Action::Return { fragment, was_own },
            None => Action::Open(fragment),
        });
        // The state may be just as it was, while the address is not.
        address::show(entry_for(&store.latest()));
    });
    use_window_event("hashchange", on_change);
}

/// `None` during a stroke, and for a bad link, which stays where it can be corrected.
fn entry_for(state: &State) -> Option<Entry> {
    if state.editor.is_painting() || !state.bad_link.is_empty() {
        return None;
    }
    let is_own_board = state.origin() != Some(Origin::Link);
    Some(Entry { fragment: state.link().fragment(), is_own_board })
}
