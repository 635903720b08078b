//! Text and files that come into the page or leave it.

use gloo::file::{Blob, ObjectUrl};
use gloo::timers::callback::Timeout;
use js_sys::JsString;
use rookery::formats::fragment::escaped;
use wasm_bindgen::prelude::*;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{CanvasRenderingContext2d, HtmlAnchorElement, HtmlCanvasElement, HtmlImageElement};
use web_sys::{ClipboardEvent, Event};

pub fn download(name: &str, media_type: &str, contents: &str) {
    let address = ObjectUrl::from(Blob::new_with_options(contents, Some(media_type)));
    follow(name, &address);
    // The address has to outlive the browser's question of where to save.
    Timeout::new(60_000, move || drop(address)).forget();
}

pub async fn download_as_png(name: &'static str, svg: String) {
    if let Ok(address) = png_address(&svg).await {
        follow(name, &address);
    }
}

async fn png_address(svg: &str) -> Result<String, JsValue> {
    let image = HtmlImageElement::new()?;
    image.set_src(&format!("data:image/svg+xml,{}", escaped(svg)));
    JsFuture::from(image.decode()).await?;
    let canvas: HtmlCanvasElement =
        gloo::utils::document().create_element("canvas")?.unchecked_into();
    canvas.set_width(image.natural_width());
    canvas.set_height(image.natural_height());
    let pen: CanvasRenderingContext2d =
        canvas.get_context("2d")?.ok_or(JsValue::NULL)?.unchecked_into();
    pen.draw_image_with_html_image_element(&image, 0.0, 0.0)?;
    canvas.to_data_url()
}

fn follow(name: &str, address: &str) {
    let Ok(link) = gloo::utils::document().create_element("a") else { return };
    let link: HtmlAnchorElement = link.unchecked_into();
    link.set_href(address);
    link.set_download(name);
    link.click();
}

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
