//! What every component may ask of the app around it.

use rookery::state::{Action, Edit};
use yew::prelude::*;

use crate::browser::{self, address};

/// A text to read.
#[derive(Clone, PartialEq)]
pub enum Source {
    Text(String),
    File(web_sys::File),
}

/// Where a text goes.
#[derive(Clone, Copy, PartialEq)]
pub enum Target {
    Board,
    JudgeInput,
    /// The box for the output of the person's own program.
    Printed,
}

#[derive(Clone, PartialEq, Default)]
pub struct Shell {
    pub act: Callback<Action>,
    /// Puts text on the clipboard, then shows the confirmation.
    pub copy: Callback<(String, &'static str)>,
    pub import: Callback<(Source, Target)>,
    /// Whether counts, and all that gives them away, are to be kept from view.
    pub hides_answer: bool,
}

impl Shell {
    pub fn edit(&self, edit: Edit) {
        self.act.emit(Action::Edit(edit));
    }

    /// A handler that makes `edit`.
    pub fn on<E: 'static>(&self, edit: Edit) -> Callback<E> {
        self.on_action(Action::Edit(edit))
    }

    pub fn on_action<E: 'static>(&self, action: Action) -> Callback<E> {
        self.act.reform(move |_| action.clone())
    }

    /// A handler for `actions` that lead to another screen, from which Back returns.
    pub fn on_visit<E: 'static>(&self, actions: Vec<Action>) -> Callback<E> {
        let shell = self.clone();
        Callback::from(move |_| shell.visit(&actions))
    }

    pub fn visit(&self, actions: &[Action]) {
        address::remember();
        // The button that was pressed is about to go.
        browser::focus_main();
        gloo::utils::window().scroll_to_with_x_and_y(0.0, 0.0);
        actions.iter().for_each(|action| self.act.emit(action.clone()));
    }

    /// A handler that opens a file into `target`.
    pub fn on_open(&self, target: Target) -> Callback<web_sys::File> {
        self.import.reform(move |file| (Source::File(file), target))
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

/// `content`, with `shell` as the app around it.
pub fn provide(shell: Shell, content: Html) -> Html {
    html! { <ContextProvider<Shell> context={shell}>{content}</ContextProvider<Shell>> }
}
