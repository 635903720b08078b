//! The page's language: a link's, or else the person's choice, or else the browser's.

use rookery::state::Action;
use rookery::state::link::Locale;
use yew::prelude::*;

use crate::browser::preferences;
use crate::context::Store;
use crate::hooks::use_window_event;

/// The language, and the way to choose another. A choice is the person's own, so it goes into
/// storage and not into the links that they share.
#[hook]
pub fn use_language(store: &Store, of_link: Option<Locale>) -> (Locale, Callback<Locale>) {
    let preferred = use_state_eq(preferences::locale);
    let choose = use_callback((store.clone(), preferred.setter()), |locale, (store, preferred)| {
        preferences::save_locale(locale);
        preferred.set(locale);
        store.dispatch(Action::ForgetLinkLocale);
    });
    let follow_other_tab = use_callback(preferred.setter(), |_: Event, preferred| {
        if let Some(locale) = preferences::saved_locale() {
            preferred.set(locale);
        }
    });
    use_window_event("storage", follow_other_tab);
    (of_link.unwrap_or(*preferred), choose)
}
