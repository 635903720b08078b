//! The choice of a bug.

use rookery::internal::search::Bug;
use rookery::internal::state::Action;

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
    let buttons =
        Bug::ALL.into_iter().map(|bug| toggle((words.bug)(bug).0, bug == chosen, pick(bug)));
    let neighbour = |ahead: usize| pick(Bug::ALL[(chosen as usize + ahead) % Bug::ALL.len()]);
    let on_change = shell.act.pick(|name: String| Bug::named(&name).map(Action::SetBug));
    let compact = div("row bug-select")
        .child(icon_button(Icon::LEFT, words.previous, neighbour(Bug::ALL.len() - 1)))
        .child(Select {
            label: words.pick,
            value: chosen.name(),
            options: bug_options(),
            on_change,
        })
        .child(icon_button(Icon::RIGHT, words.next, neighbour(1)));
    section("card bug-picker", words.pick)
        .child(div("bug-list").child(tag("h2").child(words.pick)).children(buttons))
        .child(compact)
}

pub fn bug_options() -> Html {
    list(Bug::ALL.into_iter().map(|bug| option(bug.name(), (text().lab.bug)(bug).0)))
}
