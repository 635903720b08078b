//! Notices about the visit as a whole: a bad link, unreadable saved data, a new release.

use rookery::internal::formats::link::BadKey;
use rookery::internal::state::Action;

use super::buttons::button;
use super::notice::dismissible;
use crate::callbacks::setter;
use crate::hooks::use_window_event;
use crate::markup::*;
use crate::saving;
use crate::shell::Shell;
use crate::text::text;

#[hook]
pub fn use_page_notices(bad_link: &[BadKey], shell: &Shell) -> Tag {
    let words = &text().page;
    let (has_unreadable, is_outdated) = (use_state(saving::has_unreadable), use_state(|| false));
    use_window_event("rookery-outdated", setter(&is_outdated, true));

    let faults: Vec<_> = bad_link.iter().map(|&key| (words.bad_link)(key)).collect();
    let bad_link = dismissible(faults.join(" "), shell.on_action(Action::DismissBadLink));
    let unreadable = dismissible(words.unreadable_save, setter(&has_unreadable, false));
    let reload =
        button(words.reload, Callback::from(|_| _ = gloo::utils::window().location().reload()));
    let outdated = dismissible(fragment(words.new_release, reload), setter(&is_outdated, false));
    div("notices")
        .child((!faults.is_empty()).then_some(bad_link))
        .child(has_unreadable.then_some(unreadable))
        .child(is_outdated.then_some(outdated))
}
