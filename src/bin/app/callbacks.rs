//! Short ways to make event handlers.

use yew::prelude::*;

pub trait Pick<T> {
    /// A handler that passes on whatever `choose` makes of an event, if it makes anything.
    fn pick<E>(&self, choose: impl Fn(E) -> Option<T> + 'static) -> Callback<E>;
}

impl<T: 'static> Pick<T> for Callback<T> {
    fn pick<E>(&self, choose: impl Fn(E) -> Option<T> + 'static) -> Callback<E> {
        let target = self.clone();
        Callback::from(move |event| choose(event).into_iter().for_each(|value| target.emit(value)))
    }
}

/// A handler that sets `state` to `value`.
pub fn setter<T: Clone + 'static, E>(state: &UseStateHandle<T>, value: T) -> Callback<E> {
    let state = state.setter();
    Callback::from(move |_| state.set(value.clone()))
}
