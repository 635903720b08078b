//! The choice of a bug.

use rookery::state::Action;
use rookery::teach::search::Bug;
use strum::IntoEnumIterator;

use crate::callbacks::Pick;
use crate::components::buttons::{icon_button, toggle};
use crate::components::fields::{Select, option};
use crate::components::icon::Icon;
use crate::markup::*;
use crate::shell::Shell;
use crate::text::text;

/// A button for each bug, and a list that takes their place on a narrow screen.
pub fn picker(chosen: Bug, shell: &Shell) -> Tag {
    let words = &text().lab;
    let pick = |bug| shell.on_action(Action::SetBug(bug));
    let buttons = Bug::iter().map(|bug| toggle((words.bug)(bug).0, bug == chosen, pick(bug)));
    let neighbour =
        |ahead: usize| pick(Bug::iter().cycle().nth(chosen as usize + ahead).unwrap_or(chosen));
    let on_change = shell.act.pick(|name: String| name.parse::<Bug>().ok().map(Action::SetBug));
    let compact = div("row bug-select")
        .child(icon_button(Icon::LEFT, words.previous, neighbour(Bug::iter().len() - 1)))
        .child(Select {
            label: words.pick,
            value: <&str>::from(chosen),
            options: bug_options(),
            on_change,
        })
        .child(icon_button(Icon::RIGHT, words.next, neighbour(1)));
    section("card bug-picker", words.pick)
        .child(div("bug-list").child(tag("h2").child(words.pick)).children(buttons))
        .child(compact)
}

pub fn bug_options() -> Html {
    list(Bug::iter().map(|bug| option(<&str>::from(bug), (text().lab.bug)(bug).0)))
}
