//! The choice of a bug.

use rookery::state::Action;
use rookery::teach::search::Bug;
use strum::IntoEnumIterator;
use yew::prelude::*;

use crate::context::{use_store, use_text};
use crate::panels::bug_options::BugOptions;
use crate::ui::button::{Button, IconButton};
use crate::ui::fields::Select;
use crate::ui::icon::Icon;

#[derive(Properties, PartialEq)]
pub struct BugPickerProps {
    pub chosen: Bug,
}

/// A button for each bug, and a list that takes their place on a narrow screen.
#[component]
pub fn BugPicker(&BugPickerProps { chosen }: &BugPickerProps) -> Html {
    let words = &use_text().lab;
    let store = use_store();
    let pick = |bug| store.callback(move |()| Action::SetBug(bug));
    let on_change = store.callback(|name: String| Action::SetBug(name.parse().unwrap_or_default()));
    let bugs: Vec<Bug> = Bug::iter().collect();
    let previous = bugs[(chosen as usize + bugs.len() - 1) % bugs.len()];
    let next = bugs[(chosen as usize + 1) % bugs.len()];
    let buttons = Bug::iter().map(|bug| {
        let (name, _) = (words.bug)(bug);
        html! { <Button key={bug as usize} pressed={bug == chosen} on_click={pick(bug)}>{ name }</Button> }
    });
    html! {
        <section class="card bug-picker" aria-label={words.pick}>
            <div class="bug-list">
                <h2>{ words.pick }</h2>
                { buttons.collect::<Html>() }
            </div>
            <div class="row bug-select">
                <IconButton icon={Icon::LEFT} label={words.previous} on_click={pick(previous)} />
                <Select label={words.pick} value={chosen.to_string()} {on_change}><BugOptions /></Select>
                <IconButton icon={Icon::RIGHT} label={words.next} on_click={pick(next)} />
            </div>
        </section>
    }
}
