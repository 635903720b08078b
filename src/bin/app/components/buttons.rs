//! Buttons.

use super::icon::Icon;
use crate::markup::*;

/// What a button does. With `None` it looks disabled, yet keeps the keyboard's focus.
pub type Click = Option<Callback<MouseEvent>>;

pub fn button(content: impl Child, onclick: impl Into<Click>) -> Tag {
    empty_button(onclick.into()).child(content)
}

#[inline(never)]
fn empty_button(onclick: Click) -> Tag {
    tag("button")
        .attr("type", "button")
        .attr("aria-disabled", onclick.is_none().then_some("true"))
        .onclick(onclick)
}

pub fn icon_button(icon: Icon, label: impl Into<AttrValue>, onclick: impl Into<Click>) -> Tag {
    let label = label.into();
    button(icon.view(), onclick).class("square").label(label.clone()).attr("title", label)
}

/// A button that stays down.
pub fn toggle(label: &'static str, is_on: bool, onclick: Callback<MouseEvent>) -> Tag {
    button(label, onclick).attr("aria-pressed", is_on)
}

pub fn check_box(label: &'static str, is_checked: bool, onchange: Callback<Event>) -> Tag {
    let input = tag("input").attr("type", "checkbox").checked(is_checked).onchange(onchange);
    tag("label").class("check").child(input).child(label)
}
