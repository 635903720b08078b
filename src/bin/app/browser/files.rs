//! Saving files.

use gloo::file::{Blob, ObjectUrl};
use gloo::timers::callback::Timeout;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

pub fn download(name: &str, media_type: &str, contents: &str) -> Option<()> {
    let address = ObjectUrl::from(Blob::new_with_options(contents, Some(media_type)));
    let link: HtmlElement = gloo::utils::document().create_element("a").ok()?.dyn_into().ok()?;
    link.set_attribute("href", &address).ok()?;
    link.set_attribute("download", name).ok()?;
    link.click();
    // The address has to outlive the browser's question of where to save.
    Timeout::new(60_000, move || drop(address)).forget();
    Some(())
}
