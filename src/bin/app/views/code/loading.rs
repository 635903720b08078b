//! Fetching the editor and Python, and what is said where they cannot be had.

use gloo::timers::callback::Interval;
use rookery::state::Action;
use rookery::state::link::View;
use yew::prelude::*;

use crate::browser::python::{self, Unavailable};
use crate::context::{use_store, use_text};
use crate::hooks::use_task;
use crate::ui::button::Button;
use crate::ui::notice::Notice;

const PROGRESS_MS: u32 = 100;

#[derive(Clone, PartialEq)]
pub struct Loading {
    pub has_editor: bool,
    /// `None` while it is on its way.
    pub python: Option<Result<(), Unavailable>>,
    pub try_again: Callback<()>,
}

#[hook]
pub fn use_loading() -> Loading {
    let attempt = use_state(|| 0);
    let editor = use_task(*attempt, |_| python::load_editor()).as_deref().copied();
    let python = use_task((*attempt, editor), async |(_, editor)| match editor? {
        Ok(()) => Some(python::start().await),
        Err(error) => Some(Err(error)),
    });
    Loading {
        has_editor: editor == Some(Ok(())),
        python: python.as_deref().copied().flatten(),
        try_again: Callback::from(move |()| attempt.set(*attempt + 1)),
    }
}

#[derive(Properties, PartialEq)]
pub struct ProgressProps {
    pub has_editor: bool,
}

#[component]
pub fn Progress(&ProgressProps { has_editor }: &ProgressProps) -> Html {
    let words = &use_text().code;
    let update = use_force_update();
    use_effect_with((), move |()| {
        let timer = Interval::new(PROGRESS_MS, move || update.force_update());
        move || drop(timer)
    });
    let percent = if has_editor { (python::progress() * 100.0) as u32 } else { 0 };
    let label = if percent < 100 { words.fetching } else { words.starting };
    html! {
        <div class="row waiting quiet" data-testid="code-loading">
            <progress max="100" value={percent.to_string()} aria-label={label} />
            <span role="status">{ label }</span>
        </div>
    }
}

#[derive(Properties, PartialEq)]
pub struct OtherWaysProps {
    pub try_again: Callback<()>,
}

#[component]
pub fn OtherWays(OtherWaysProps { try_again }: &OtherWaysProps) -> Html {
    let words = &use_text().code;
    let paste = use_store().visit_callback(vec![Action::Show(View::Debug)]);
    let has_files = python::folder().is_some();
    html! {
        <div class="stack">
            <Notice message={if has_files { words.could_not_start } else { words.no_files }} />
            <p>{ words.other_ways }{ " " }<code>{ "rookery check solution.py" }</code></p>
            <div class="row">
                <Button class="primary" on_click={paste}>{ words.paste_output }</Button>
                if has_files {
                    <Button on_click={try_again}>{ words.try_again }</Button>
                }
            </div>
        </div>
    }
}
