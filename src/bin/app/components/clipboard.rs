//! Copying, with a confirmation. Where the clipboard is out of bounds, the text is shown selected.

use crate::markup::*;
use gloo::timers::callback::Timeout;
use wasm_bindgen_futures::{JsFuture, spawn_local};

use super::dialog::Dialog;
use super::fields::select_all;
use crate::callbacks::setter;
use crate::text::text;

/// The action, and what it shows.
#[hook]
pub fn use_clipboard() -> (Callback<(String, &'static str)>, Html) {
    let toast = use_state(|| None::<&'static str>);
    let by_hand = use_state(|| None::<String>);
    let timer = use_mut_ref(|| None);
    let setters = (toast.setter(), by_hand.setter());
    let copy = use_callback((), move |(content, done): (String, &'static str), ()| {
        let ((toast, by_hand), timer) = (setters.clone(), timer.clone());
        // Safari allows the write only during the click itself.
        let writing = write(&content);
        spawn_local(async move {
            if let Some(writing) = writing
                && writing.await.is_ok()
            {
                toast.set(Some(done));
                *timer.borrow_mut() = Some(Timeout::new(2000, move || toast.set(None)));
            } else {
                by_hand.set(Some(content));
            }
        });
    });
    let dialog = (*by_hand).clone().map(|content| {
        let title = text().page.copy_by_hand;
        let area = tag("textarea").class("wrapped").attr("readonly", "").attr("rows", "6");
        let area = area.label(title).value(content).onfocus(Callback::from(select_all));
        Dialog::new(title, setter(&by_hand, None), area)
    });
    (copy, fragment(tag("p").class("toast").role("status").child(*toast), dialog))
}

fn write(content: &str) -> Option<JsFuture> {
    // It is undefined on plain http.
    let clipboard =
        Some(gloo::utils::window().navigator().clipboard()).filter(|c| c.is_truthy())?;
    Some(clipboard.write_text(content).into())
}
