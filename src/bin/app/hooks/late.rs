//! Telling what has lasted a moment from what is only passing.

use gloo::timers::callback::Timeout;
use yew::prelude::*;

use super::state::use_keyed_state;

const LATE_MS: u32 = 300;

/// Whether `is_waiting` has held for a moment. It has a timer, since stalled work sends no news.
#[hook]
pub fn use_is_late(is_waiting: bool) -> bool {
    let late = use_keyed_state::<bool, ()>(is_waiting);
    let is_late = late.get().is_some();
    use_effect_with(is_waiting, move |&is_waiting| {
        let timer = is_waiting.then(|| Timeout::new(LATE_MS, move || late.set(())));
        move || drop(timer)
    });
    is_late
}

/// Whether `value` is the first, or has gone unchanged for so many `milliseconds`.
#[hook]
pub fn use_is_settled<T: Clone + PartialEq + 'static>(value: T, milliseconds: u32) -> bool {
    let settled = use_state_eq(|| value.clone());
    let is_settled = *settled == value;
    use_effect_with(value, move |value| {
        let value = value.clone();
        let timer = Timeout::new(milliseconds, move || settled.set(value));
        move || drop(timer)
    });
    is_settled
}
