//! Finding elements, and moving the focus and the page.

use gloo::utils::{document, window};
use wasm_bindgen::JsCast;
use web_sys::{
    Element, Event, HtmlElement, MouseEvent, ScrollIntoViewOptions, ScrollLogicalPosition,
};
use yew::NodeRef;

/// The nearest element at or around the event's target that matches `selector`.
pub fn closest(event: &Event, selector: &str) -> Option<Element> {
    let target: Element = event.target()?.dyn_into().ok()?;
    target.closest(selector).ok().flatten()
}

pub fn is_within(event: &Event, selector: &str) -> bool {
    closest(event, selector).is_some()
}

/// The pixels between two places where a pointer was.
pub fn distance(from: &MouseEvent, to: &MouseEvent) -> f64 {
    let across = f64::from(to.client_x() - from.client_x());
    let down = f64::from(to.client_y() - from.client_y());
    across.hypot(down)
}

/// The first match of `selector` in the page.
pub fn find(selector: &str) -> Option<Element> {
    document().query_selector(selector).ok().flatten()
}

/// The first match of `selector` inside `parent`.
pub fn find_in(parent: &NodeRef, selector: &str) -> Option<Element> {
    parent.cast::<Element>()?.query_selector(selector).ok().flatten()
}

/// Moves the keyboard's focus to `element`, if there is one.
pub fn focus(element: Option<Element>) {
    if let Some(element) = element
        && let Some(element) = element.dyn_ref::<HtmlElement>()
    {
        let _ = element.focus();
    }
}

/// Whether the person is working in this page, and not in one that has it in a frame.
pub fn is_in_use() -> bool {
    document().has_focus().unwrap_or(true)
}

/// Scrolls just enough to show `node`. A frame that is not in use leaves its host where it is.
pub fn bring_into_view(node: &NodeRef) {
    if let Some(element) = node.cast::<Element>().filter(|_| is_in_use()) {
        let options = ScrollIntoViewOptions::new();
        options.set_block(ScrollLogicalPosition::Nearest);
        element.scroll_into_view_with_scroll_into_view_options(&options);
    }
}

pub fn scroll_to_top() {
    window().scroll_to_with_x_and_y(0.0, 0.0);
}

/// Scrolls back up to the first match of `selector`, if a third of it is above the window.
pub fn scroll_back_to(selector: &str) {
    let Some(element) = find(selector) else { return };
    let area = element.get_bounding_client_rect();
    if area.top() + area.height() / 3.0 < 0.0 {
        element.scroll_into_view();
    }
}

pub fn matches_media(query: &str) -> bool {
    window().match_media(query).ok().flatten().is_some_and(|list| list.matches())
}
