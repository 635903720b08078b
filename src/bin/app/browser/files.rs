//! Saving files.

use gloo::file::{Blob, ObjectUrl};
use gloo::timers::callback::Timeout;
use wasm_bindgen::JsCast;
use web_sys::HtmlAnchorElement;

pub fn download(name: &str, media_type: &str, contents: &str) {
    let Ok(link) = gloo::utils::document().create_element("a") else { return };
    let link: HtmlAnchorElement = link.unchecked_into();
    let address = ObjectUrl::from(Blob::new_with_options(contents, Some(media_type)));
    link.set_href(&address);
    link.set_download(name);
    link.click();
    // The address has to outlive the browser's question of where to save.
    Timeout::new(60_000, move || drop(address)).forget();
}
