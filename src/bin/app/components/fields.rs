//! Places to type, and to choose a file.

use web_sys::{File, HtmlElement, HtmlInputElement, HtmlSelectElement};

use super::buttons::button;
use crate::callbacks::Pick;
use crate::markup::*;
use crate::text::text;

pub fn text_field(label: &'static str) -> Tag {
    tag("input").attr("type", "text").attr("autocomplete", "off").label(label)
}

/// A field that brings up a phone's number pad.
pub fn number_field(label: &'static str) -> Tag {
    text_field(label).attr("inputmode", "numeric")
}

/// A slider from 0 to `most`.
pub fn slider(label: &'static str, value: u64, most: u64) -> Tag {
    tag("input").attr("type", "range").attr("min", "0").attr("max", most).value(value).label(label)
}

/// A text area that leaves what is typed alone.
pub fn code_area(label: &'static str) -> Tag {
    let aids = ["wrap", "autocomplete", "autocapitalize", "autocorrect"];
    let area = tag("textarea").label(label).attr("spellcheck", "false");
    aids.into_iter().fold(area, |area, aid| area.attr(aid, "off"))
}

pub fn field_error(message: impl Child) -> Tag {
    tag("p").class("field-error").role("alert").child(message)
}

/// What the event's field, text area or list now holds.
pub fn typed(event: &Event) -> String {
    event.target_unchecked_into::<HtmlInputElement>().value()
}

/// Selects all that the event's field or text area holds.
pub fn select_all(event: FocusEvent) {
    event.target_unchecked_into::<HtmlInputElement>().select();
}

/// A list to choose from, whose `options` are made by [`option`].
#[derive(PartialEq)]
pub struct Select {
    pub label: &'static str,
    pub value: &'static str,
    pub options: Html,
    pub on_change: Callback<String>,
}
part!(Select, use_select);

#[hook]
fn use_select(props: &Select) -> Tag {
    // Once a person has used a list, only its value moves it, not an option's attribute.
    let node = use_node_ref();
    use_effect_with((node.clone(), props.value), |(node, value)| {
        node.cast::<HtmlSelectElement>().iter().for_each(|list| list.set_value(value));
    });
    let onchange = props.on_change.reform(|event: Event| typed(&event));
    tag("select").node(&node).label(props.label).onchange(onchange).child(props.options.clone())
}

pub fn option(value: &'static str, name: &'static str) -> Tag {
    tag("option").attr("value", value).child(name)
}

/// A button that asks for a file.
#[derive(PartialEq)]
pub struct OpenFile(pub Callback<File>);
part!(OpenFile, use_open_file);

#[hook]
fn use_open_file(props: &OpenFile) -> Html {
    let node = use_node_ref();
    let chosen = props.0.pick(|event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        let file = input.files()?.get(0);
        // Otherwise choosing the same file again, after mending it, would do nothing.
        input.set_value("");
        file
    });
    let chooser = tag("input").attr("type", "file").attr("hidden", "").node(&node).onchange(chosen);
    let choose = move |_| node.cast::<HtmlElement>().iter().for_each(HtmlElement::click);
    fragment(button(text().import.open, Callback::from(choose)), chooser)
}
