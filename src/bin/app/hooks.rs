//! Hooks that several components share.

use gloo::events::{EventListener, EventListenerOptions};
use rookery::state::Edit;
use yew::prelude::*;

use crate::browser;
use crate::callbacks::Pick;

/// Calls the latest `handler` on each such event at the window.
#[hook]
pub fn use_window_event(name: &'static str, handler: Callback<Event>) {
    let latest = use_mut_ref(Callback::noop);
    *latest.borrow_mut() = handler;
    use_effect_with(name, move |&name| {
        let options = EventListenerOptions::enable_prevent_default();
        let listener =
            EventListener::new_with_options(&gloo::utils::window(), name, options, move |event| {
                let handler: Callback<Event> = latest.borrow().clone();
                handler.emit(event.clone());
            });
        move || drop(listener)
    });
}

/// State that holds only as long as `key` stays the same, and a way to set it along with its key.
#[hook]
pub fn use_keyed<K, T>(key: &K) -> (Option<T>, Callback<Option<(K, T)>>)
where
    K: Clone + PartialEq + 'static,
    T: Clone + 'static,
{
    let state = use_mut_ref(|| None::<(K, T)>);
    let update = use_force_update();
    let last_key = use_mut_ref(|| key.clone());
    // Forgetting it, rather than hiding it, keeps it from coming back when the key does.
    if last_key.replace(key.clone()) != *key {
        state.borrow_mut().take_if(|(held, _)| held != key);
    }
    let value = state.borrow().clone().filter(|(held, _)| held == key).map(|(_, value)| value);
    let set = use_callback((), move |value, ()| {
        *state.borrow_mut() = value;
        update.force_update();
    });
    (value, set)
}

/// Hears the keys for undo and redo.
#[hook]
pub fn use_undo_keys(handler: Callback<Edit>) {
    use_window_event("keydown", handler.pick(|event: Event| undo_key(&event)));
}

/// The edit that a key press stands for, unless a text field has its own use for it.
fn undo_key(event: &Event) -> Option<Edit> {
    let key: &KeyboardEvent = wasm_bindgen::JsCast::dyn_ref(event)?;
    if !(key.ctrl_key() || key.meta_key())
        || key.alt_key()
        || browser::is_within(event, "textarea, form, dialog")
    {
        return None;
    }
    let edit = match (key.key().as_str(), key.shift_key()) {
        ("z" | "Z", false) => Edit::Undo,
        ("z" | "Z", true) | ("y" | "Y", false) => Edit::Redo,
        _ => return None,
    };
    event.prevent_default();
    Some(edit)
}
