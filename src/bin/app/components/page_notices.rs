//! Notices about the visit as a whole: a bad link, unreadable saved data, a new release.

use rookery::state::Action;
use rookery::state::link::BadKey;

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

    let bad_link = (!bad_link.is_empty()).then(|| {
        let faults: Vec<_> = bad_link.iter().map(|&key| (words.bad_link)(key)).collect();
        dismissible(faults.join(" "), shell.on_action(Action::DismissBadLink))
    });
    let unreadable =
        has_unreadable.then(|| dismissible(words.unreadable_save, setter(&has_unreadable, false)));
    let outdated = is_outdated.then(|| {
        let reload = Callback::from(|_| _ = gloo::utils::window().location().reload());
        let message = fragment(words.new_release, button(words.reload, reload));
        dismissible(message, setter(&is_outdated, false))
    });
    div("notices").child(bad_link).child(unreadable).child(outdated)
}
