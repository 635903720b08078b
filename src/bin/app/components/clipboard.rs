//! Copying, with a confirmation. Where the clipboard is out of bounds, the text is shown selected.

use gloo::timers::callback::Timeout;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use super::dialog::Dialog;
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
    let select = |event: FocusEvent| event.target_unchecked_into::<HtmlTextAreaElement>().select();
    let view = html! {
        <>
            <p class="toast" role="status">{toast.unwrap_or_default()}</p>
            if let Some(content) = (*by_hand).clone() {
                <Dialog title={text().page.copy_by_hand} on_close={setter(&by_hand, None)}>
                    <textarea class="wrapped" readonly=true rows="6" value={content} aria-label={text().page.copy_by_hand} onfocus={select} />
                </Dialog>
            }
        </>
    };
    (copy, view)
}

fn write(content: &str) -> Option<JsFuture> {
    // It is undefined on plain http.
    let clipboard =
        Some(gloo::utils::window().navigator().clipboard()).filter(|c| c.is_truthy())?;
    Some(clipboard.write_text(content).into())
}
