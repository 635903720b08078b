//! A button that opens a small panel. A child marked `data-closes` shuts it again.

use crate::markup::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, Node};

use super::buttons::button;
use super::icon::Icon;
use crate::browser;
use crate::callbacks::{Pick, setter};
use crate::hooks::use_window_event;

#[derive(PartialEq)]
pub struct Menu {
    pub label: AttrValue,
    /// The name for screen readers, where the label is too terse.
    pub name: Option<AttrValue>,
    pub class: &'static str,
    pub disabled: bool,
    pub content: Html,
    pub on_open: Callback<MouseEvent>,
}
part!(Menu, use_menu);

impl Menu {
    pub fn new(label: impl Into<AttrValue>, class: &'static str, content: impl Child) -> Self {
        Self {
            label: label.into(),
            name: None,
            class,
            disabled: false,
            content: content.into_html(),
            on_open: Callback::noop(),
        }
    }
}

#[hook]
fn use_menu(props: &Menu) -> Tag {
    let wants_open = use_state_eq(|| false);
    let is_open = *wants_open && !props.disabled;
    let node = use_node_ref();
    let close_if_outside = {
        let node = node.clone();
        setter(&wants_open, false).pick(move |event: Event| {
            let target = event.target().and_then(|target| target.dyn_into::<Node>().ok());
            // A dialog that one of its items opened will hand the focus back.
            (!node.get()?.contains(target.as_ref()) && !browser::is_within(&event, "dialog"))
                .then_some(())
        })
    };
    use_window_event("pointerdown", close_if_outside.clone());
    use_window_event("focusin", close_if_outside);
    use_effect_with((is_open, node.clone()), |(is_open, node)| {
        if *is_open {
            keep_on_screen(node);
            browser::focus(node, "form input");
        }
    });

    let close = {
        let node = node.clone();
        setter(&wants_open, false).reform(move |()| browser::focus(&node, "button"))
    };
    let onkeydown = close.pick(|event: KeyboardEvent| match event.key().as_str() {
        "Escape" => Some(()),
        key => {
            move_between_items(&event, key);
            None
        }
    });
    let onclick =
        close.pick(|event: MouseEvent| browser::closest(&event, "[data-closes]").map(drop));
    // A form's own handler stops the event if it refuses what was typed.
    let onsubmit = close.reform(|_: SubmitEvent| ());
    let on_open = props.on_open.clone();
    let press =
        setter(&wants_open, !is_open).reform(move |event| (!is_open).then(|| on_open.emit(event)));
    let opener = button(props.label.clone(), (!props.disabled).then_some(press))
        .attr("aria-expanded", is_open)
        .label(props.name.clone())
        .child(Icon::DOWN.view());
    div("menu")
        .node(&node)
        .onkeydown(onkeydown)
        .onclick(onclick)
        .onsubmit(onsubmit)
        .child(opener)
        .child(is_open.then(|| div("menu-panel").class(props.class).child(props.content.clone())))
}

/// An entry in a menu.
pub fn item(content: impl Child, onclick: Callback<MouseEvent>) -> Tag {
    button(content, onclick).class("menu-item").attr("data-closes", "")
}

fn move_between_items(event: &KeyboardEvent, key: &str) -> Option<()> {
    let next = match (browser::closest(event, ".menu-item"), key) {
        (Some(item), "ArrowDown") => item.next_element_sibling(),
        (Some(item), "ArrowUp") => item.previous_element_sibling(),
        (None, "ArrowDown") => {
            Some(browser::closest(event, ".menu")?.query_selector(".menu-item").ok()??)
        }
        _ => return None,
    };
    event.prevent_default();
    next?.dyn_into::<web_sys::HtmlElement>().ok()?.focus().ok()
}

/// Slides the panel left if it would stick out of the window.
fn keep_on_screen(menu: &NodeRef) -> Option<()> {
    let panel = menu.cast::<Element>()?.query_selector(".menu-panel").ok()??;
    let room = gloo::utils::document_element().client_width() - 8;
    let excess = panel.get_bounding_client_rect().right() as i32 - room;
    panel.set_attribute("style", &format!("left:{}px", -excess.max(0))).ok()
}
