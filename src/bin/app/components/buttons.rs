//! Buttons.

use yew::prelude::*;

use super::icon::Icon;

/// A button with a word on it. With no action it looks disabled, yet keeps the keyboard's focus.
pub fn button(label: impl Into<AttrValue>, onclick: Option<Callback<MouseEvent>>) -> Html {
    html! { <button type="button" aria-disabled={onclick.is_none().then_some("true")} {onclick}>{label.into()}</button> }
}

/// As [`button`], with an icon in place of the word.
pub fn icon_button(
    icon: Icon,
    label: impl Into<AttrValue>,
    onclick: Option<Callback<MouseEvent>>,
) -> Html {
    let label = label.into();
    html! {
        <button type="button" class="square" aria-label={&label} title={&label}
            aria-disabled={onclick.is_none().then_some("true")} {onclick}>{icon.view()}</button>
    }
}

/// A button that stays down.
pub fn toggle(label: &'static str, is_on: bool, onclick: Callback<MouseEvent>) -> Html {
    html! { <button type="button" aria-pressed={is_on.to_string()} {onclick}>{label}</button> }
}

pub fn check_box(
    label: &'static str,
    title: Option<&'static str>,
    checked: bool,
    onchange: Callback<Event>,
) -> Html {
    html! { <label class="check" {title}><input type="checkbox" {checked} {onchange} />{label}</label> }
}
