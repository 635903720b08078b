//! The bar at the top.

use crate::markup::*;
use gloo::utils::{document_element, window};
use rookery::internal::formats::link::{Link, View};

use super::buttons::icon_button;
use super::icon::{Icon, rook};
use super::share::Share;
use crate::browser::storage;
use crate::text::text;

const SAVED_THEME: &str = "theme";

#[derive(PartialEq)]
pub struct Header {
    pub view: View,
    /// The link to each view, in the order of [`View::ALL`].
    pub links: [Link; View::ALL.len()],
}
part!(Header, use_header);

#[hook]
fn use_header(props: &Header) -> Tag {
    let words = &text().page;
    use_effect_with((), |()| {
        show_theme(storage::load(SAVED_THEME, read_theme).unwrap_or("system"))
    });
    let tabs = View::ALL.into_iter().zip(&props.links).map(|(view, link)| {
        tag("a")
            .attr("href", format!("#{}", link.fragment()))
            .attr("aria-current", (view == props.view).then_some("page"))
            .child((words.view)(view))
    });
    let tools = div("row")
        .child(icon_button(Icon::THEME, words.switch_theme, Callback::from(|_| switch_theme())))
        .child(Share(props.links[props.view as usize].clone()));
    tag("header")
        .child(tag("h1").child(rook()).child(span("").child(words.name)))
        .child(tag("nav").children(tabs))
        .child(tools)
}

fn read_theme(stored: &str) -> Option<&'static str> {
    let name = stored.strip_prefix("version=1&theme=")?;
    ["system", "light", "dark"].into_iter().find(|&theme| theme == name)
}

fn show_theme(theme: &str) {
    let _ = document_element().set_attribute("data-theme", theme);
}

/// Goes to the opposite of the system's theme, or back to following the system.
fn switch_theme() {
    let query = window().match_media("(prefers-color-scheme: dark)").ok().flatten();
    let opposite = if query.is_some_and(|query| query.matches()) { "light" } else { "dark" };
    let is_opposite = document_element().get_attribute("data-theme").as_deref() == Some(opposite);
    let theme = if is_opposite { "system" } else { opposite };
    show_theme(theme);
    storage::save(SAVED_THEME, &format!("version=1&theme={theme}"), read_theme);
}
