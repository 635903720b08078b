//! What every component may ask of the app around it.

use rookery::internal::state::{Action, Edit};
use yew::prelude::*;

/// Text to read boards from.
#[derive(Clone, PartialEq)]
pub enum Source {
    Text(String),
    File(web_sys::File),
}

#[derive(Clone, PartialEq, Default)]
pub struct Shell {
    pub act: Callback<Action>,
    /// Puts text on the clipboard, then shows the confirmation.
    pub copy: Callback<(String, &'static str)>,
    pub import: Callback<Source>,
}

impl Shell {
    pub fn edit(&self, edit: Edit) {
        self.act.emit(Action::Edit(edit));
    }

    /// A handler that makes `edit`.
    pub fn on<E: 'static>(&self, edit: Edit) -> Callback<E> {
        self.act.reform(move |_| Action::Edit(edit.clone()))
    }

    /// A handler that copies what `text` returns.
    pub fn on_copy(
        &self,
        done: &'static str,
        text: impl Fn() -> String + 'static,
    ) -> Callback<MouseEvent> {
        self.copy.reform(move |_| (text(), done))
    }
}

#[hook]
pub fn use_shell() -> Shell {
    use_context().unwrap_or_default()
}
