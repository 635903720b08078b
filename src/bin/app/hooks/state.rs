//! Small kinds of state.

use std::cell::RefCell;
use std::rc::Rc;

use yew::prelude::*;

/// A switch, and the way to flip it.
#[hook]
pub fn use_toggle(is_on_at_first: bool) -> (bool, Callback<()>) {
    let state = use_state(|| is_on_at_first);
    let is_on = *state;
    (is_on, Callback::from(move |()| state.set(!*state)))
}

/// The `value` of the latest render, for a listener or timer that outlives this one.
#[hook]
pub fn use_latest<T: Clone + 'static>(value: T) -> Rc<RefCell<T>> {
    let latest = use_mut_ref(|| value.clone());
    *latest.borrow_mut() = value;
    latest
}

/// State that belongs to a key, such as a half-typed number to the value that it will replace.
#[derive(Clone)]
pub struct KeyedState<K, T> {
    key: K,
    held: Rc<RefCell<Option<(K, T)>>>,
    update: UseForceUpdateHandle,
}

impl<K: Clone + PartialEq, T: Clone> KeyedState<K, T> {
    pub fn get(&self) -> Option<T> {
        match &*self.held.borrow() {
            Some((key, value)) if *key == self.key => Some(value.clone()),
            _ => None,
        }
    }

    pub fn set(&self, value: T) {
        self.set_for(self.key.clone(), value);
    }

    /// For a handler that is changing the key too.
    pub fn set_for(&self, key: K, value: T) {
        *self.held.borrow_mut() = Some((key, value));
        self.update.force_update();
    }

    pub fn clear(&self) {
        if self.held.take().is_some() {
            self.update.force_update();
        }
    }
}

/// State that starts empty, and is forgotten when `key` changes.
#[hook]
pub fn use_keyed_state<K, T>(key: K) -> KeyedState<K, T>
where
    K: Clone + PartialEq + 'static,
    T: 'static,
{
    let held = use_mut_ref(|| None::<(K, T)>);
    let update = use_force_update();
    // The value is cleared when the key changes, or it would reappear when the old key returns.
    // `use_memo` does so during this render, where an effect would come too late.
    use_memo(key.clone(), |key| {
        held.borrow_mut().take_if(|(held_key, _)| held_key != key);
    });
    KeyedState { key, held, update }
}
