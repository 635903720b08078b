//! The browser's services. Any of them may be missing or blocked, and the app carries on.

pub mod address;
pub mod files;
pub mod jobs;
pub mod storage;
mod worker;

use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlElement};
use yew::NodeRef;

/// A fresh seed for the core, which has no randomness of its own.
pub fn seed() -> u64 {
    (js_sys::Math::random() * (1_u64 << 53) as f64) as u64
}

/// Milliseconds, on a clock that only goes forward.
pub fn now() -> f64 {
    gloo::utils::window().performance().map_or_else(js_sys::Date::now, |clock| clock.now())
}

/// The nearest element at or around the event's target that matches `selector`.
pub fn closest(event: &Event, selector: &str) -> Option<Element> {
    event.target()?.dyn_into::<Element>().ok()?.closest(selector).ok()?
}

pub fn is_within(event: &Event, selector: &str) -> bool {
    closest(event, selector).is_some()
}

/// Moves the keyboard's focus to the first match of `selector` inside `parent`.
pub fn focus(parent: &NodeRef, selector: &str) -> Option<()> {
    let element = parent.cast::<Element>()?.query_selector(selector).ok()??;
    element.dyn_into::<HtmlElement>().ok()?.focus().ok()
}

pub fn focus_main() -> Option<()> {
    let main = gloo::utils::document().query_selector("main").ok()??;
    main.dyn_into::<HtmlElement>().ok()?.focus().ok()
}

/// Scrolls the page to the first match of `selector`, if most of it is out of view.
pub fn reveal(selector: &str) -> Option<()> {
    let element = gloo::utils::document().query_selector(selector).ok()??;
    let area = element.get_bounding_client_rect();
    (area.top() + area.height() / 3.0 < 0.0).then(|| element.scroll_into_view())
}
