//! The bar at the top, and the strip that replaces it inside someone else's page.

use rookery::state::link::{Display, Link, Locale, View};
use rookery::state::{Action, State};
use strum::IntoEnumIterator;

use super::buttons::{button, icon_button};
use super::help::Help;
use super::icon::{Icon, rook};
use super::share::Share;
use crate::browser::address;
use crate::markup::*;
use crate::preferences::{save_locale, switch_theme};
use crate::shell::Shell;
use crate::text::{locale, text, text_in};

pub fn header(state: &State, shell: &Shell) -> Tag {
    let words = &text().page;
    let tabs = View::iter().map(|view| {
        tag("a")
            .attr("href", format!("#{}", state.link_to(view).fragment()))
            .attr("aria-current", (view == state.view).then_some("page"))
            .child((words.view)(view))
    });
    let other = if locale() == Locale::English { Locale::Chinese } else { Locale::English };
    let switch_language = shell.act.reform(move |_| {
        save_locale(other);
        Action::SetLocale(other)
    });
    let other = &text_in(other).page;
    let tools = div("row")
        .child(button(other.language, switch_language).class("language").attr("lang", other.tag))
        .child(Help)
        .child(icon_button(Icon::THEME, words.switch_theme, Callback::from(|_| switch_theme())))
        .child(Share(state.link()));
    tag("header")
        .child(tag("h1").child(rook()).child(span("").child(words.name)))
        .child(tag("nav").label(words.views).children(tabs))
        .child(tools)
}

/// `home` is the view that was embedded. With no tabs, it needs a way back.
pub fn strip(state: &State, home: View, shell: &Shell) -> Tag {
    let words = &text().page;
    let full = Link { display: Display { is_embedded: false, ..state.display }, ..state.link() };
    let link = tag("a")
        .attr("href", address::with_fragment(&full.fragment()))
        .attr("target", "_blank")
        .child(rook())
        .child(words.open_full);
    tag("header")
        .class("strip quiet")
        .child(
            (state.view != home)
                .then(|| button(words.go_back, shell.on_action(Action::Show(home)))),
        )
        .child(tag("h1").child(link))
        .child(Help)
}
