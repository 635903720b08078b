//! The core's state as a reducer.

use std::ops::Deref;
use std::rc::Rc;

use rookery::state::{Action, State};
use yew::prelude::*;

#[derive(PartialEq)]
pub struct Store(State);

impl Deref for Store {
    type Target = State;

    fn deref(&self) -> &State {
        &self.0
    }
}

impl Reducible for Store {
    type Action = Action;

    fn reduce(self: Rc<Self>, action: Action) -> Rc<Self> {
        let mut state = self.0.clone();
        state.apply(action);
        Rc::new(Self(state))
    }
}

/// A state that begins as `start` makes it, and the way to act on it.
#[hook]
pub fn use_store(start: &dyn Fn() -> State) -> (UseReducerHandle<Store>, Callback<Action>) {
    let store = use_reducer_eq(|| Store(start()));
    let dispatcher = store.dispatcher();
    (store, use_callback((), move |action, ()| dispatcher.dispatch(action)))
}
