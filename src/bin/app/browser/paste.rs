//! The text that a paste brings.

use js_sys::JsString;
use wasm_bindgen::prelude::*;
use web_sys::{ClipboardEvent, Event};

// `web-sys` copies a string a character at a time, which is too slow for megabytes of text.
#[wasm_bindgen]
extern "C" {
    type DataTransfer;
    #[wasm_bindgen(method, js_name = getData)]
    fn get_data(this: &DataTransfer, format: &str) -> JsString;

    type TextEncoder;
    #[wasm_bindgen(constructor)]
    fn new() -> TextEncoder;
    #[wasm_bindgen(method)]
    fn encode(this: &TextEncoder, text: &JsString) -> Vec<u8>;
}

/// The text that a paste event brings, unless there is none.
pub fn pasted_text(event: &Event) -> Option<String> {
    let transfer: DataTransfer =
        event.dyn_ref::<ClipboardEvent>()?.clipboard_data()?.unchecked_into();
    let bytes = TextEncoder::new().encode(&transfer.get_data("text/plain"));
    String::from_utf8(bytes).ok().filter(|text| !text.is_empty())
}
