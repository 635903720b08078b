//! The core's state as a Yew reducer.

use std::rc::Rc;

use rookery::state::{Action, State};
use yew::prelude::*;

use crate::browser::{address, dom};

#[derive(PartialEq)]
struct Reducer(Rc<State>);

impl Reducible for Reducer {
    type Action = Action;

    fn reduce(self: Rc<Self>, action: Action) -> Rc<Self> {
        let mut state = State::clone(&self.0);
        state.apply(action);
        Rc::new(Self(Rc::new(state)))
    }
}

/// The way to act on the state. Components draw from their props, not from this.
#[derive(Clone)]
pub struct Store(UseReducerHandle<Reducer>);

/// A store stays the same store as its state changes, so holding one causes no drawing.
impl PartialEq for Store {
    fn eq(&self, other: &Self) -> bool {
        self.0.dispatcher() == other.0.dispatcher()
    }
}

impl Store {
    /// The state as it is now. After a slow frame Yew draws late, so this can be ahead of the
    /// screen, and a handler that builds on the state must ask here.
    pub fn latest(&self) -> Rc<State> {
        // Yew's handle holds on to each state that it has returned, until it is dropped. Reading
        // through a short-lived clone avoids that leak.
        let handle = self.0.clone();
        handle.0.clone()
    }

    pub fn dispatch(&self, action: impl Into<Action>) {
        self.0.dispatch(action.into());
    }

    /// A handler that dispatches what `action` makes of its event.
    pub fn callback<E, A: Into<Action>>(&self, action: impl Fn(E) -> A + 'static) -> Callback<E> {
        let store = self.clone();
        Callback::from(move |event| store.dispatch(action(event)))
    }

    /// Dispatches `actions` that lead to another screen, from which Back returns.
    pub fn visit(&self, actions: Vec<Action>) {
        address::remember();
        // The button that was pressed is about to go.
        dom::focus(dom::find("main"));
        dom::scroll_to_top();
        for action in actions {
            self.dispatch(action);
        }
    }

    /// A handler that makes a [`Store::visit`].
    pub fn visit_callback(&self, actions: Vec<Action>) -> Callback<()> {
        let store = self.clone();
        Callback::from(move |()| store.visit(actions.clone()))
    }
}

/// A store whose state begins as `start` makes it. The component is drawn again on every change.
#[hook]
pub fn use_new_store<F: FnOnce() -> State>(start: F) -> Store {
    Store(use_reducer_eq(|| Reducer(Rc::new(start()))))
}

/// The nearest store: the page's, or that of a program's player.
#[hook]
pub fn use_store() -> Store {
    use_context().expect("the page provides a store")
}
