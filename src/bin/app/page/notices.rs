//! Notices about the visit as a whole: a bad link, unreadable saved data, a new release.

use rookery::state::Action;
use rookery::state::link::BadKey;
use yew::prelude::*;

use super::saving;
use crate::context::{use_store, use_text};
use crate::hooks::use_window_event;
use crate::ui::button::Button;
use crate::ui::notice::Notice;

#[derive(Properties, PartialEq)]
pub struct PageNoticesProps {
    pub bad_link: Vec<BadKey>,
}

#[component]
pub fn PageNotices(props: &PageNoticesProps) -> Html {
    let words = &use_text().page;
    let store = use_store();
    let link_faults: Vec<&str> = props.bad_link.iter().copied().map(words.bad_link).collect();
    let has_unreadable = use_state(saving::has_unreadable);
    let is_outdated = use_state(|| false);
    let on_outdated =
        use_callback(is_outdated.setter(), |_: Event, is_outdated| is_outdated.set(true));
    use_window_event("rookery-outdated", on_outdated);

    html! {
        <div class="notices">
            if !link_faults.is_empty() {
                <Notice message={link_faults.join(" ")} on_dismiss={store.callback(|()| Action::DismissBadLink)} />
            }
            if *has_unreadable {
                <Notice message={words.unreadable_save} on_dismiss={move |()| has_unreadable.set(false)} />
            }
            if *is_outdated {
                <Notice message={words.new_release} on_dismiss={move |()| is_outdated.set(false)}>
                    <Button on_click={|()| reload()}>{ words.reload }</Button>
                </Notice>
            }
        </div>
    }
}

fn reload() {
    let _ = gloo::utils::window().location().reload();
}
