//! Notices about the visit as a whole: a bad link, trouble with storage, a new release.

use rookery::state::Action;
use rookery::state::link::BadKey;
use yew::prelude::*;

use super::saving::{self, Unsaved};
use crate::context::{use_store, use_text};
use crate::hooks::use_window_event;
use crate::ui::button::Button;
use crate::ui::notice::Notice;

#[derive(Properties, PartialEq)]
pub struct PageNoticesProps {
    pub bad_link: Vec<BadKey>,
    pub unsaved: Unsaved,
    /// In someone else's page nothing is expected to be kept.
    pub is_embedded: bool,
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
        <>
            <div class="notices">
                if !link_faults.is_empty() {
                    <Notice message={link_faults.join(" ")} on_dismiss={store.callback(|()| Action::DismissBadLink)} />
                }
                if *has_unreadable {
                    <NoticeOnce message={words.unreadable_save} />
                }
                if props.unsaved.judge_texts && !props.is_embedded {
                    <NoticeOnce message={words.texts_not_kept} />
                }
                if *is_outdated {
                    <Notice message={words.new_release} on_dismiss={move |()| is_outdated.set(false)}>
                        <Button on_click={|()| reload()}>{ words.reload }</Button>
                    </Notice>
                }
            </div>
            // This comes in the middle of drawing, so it floats rather than moving the board.
            if props.unsaved.boards_or_progress && !props.is_embedded {
                <div class="floating"><NoticeOnce message={words.not_kept} /></div>
            }
        </>
    }
}

#[derive(Properties, PartialEq)]
struct NoticeOnceProps {
    message: &'static str,
}

/// A notice that stays away once it has been dismissed.
#[component]
fn NoticeOnce(props: &NoticeOnceProps) -> Html {
    let is_dismissed = use_state(|| false);
    html! {
        if !*is_dismissed {
            <Notice message={props.message} on_dismiss={move |()| is_dismissed.set(true)} />
        }
    }
}

fn reload() {
    let _ = gloo::utils::window().location().reload();
}
