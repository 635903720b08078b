//! The editor, and reading files for it. They are fetched when first wanted, and
//! `workbench/index.js` is the other side.

use futures::channel::oneshot;
use futures::future::{Either, select};
use gloo::events::EventListener;
use gloo::utils::{document, head, window};
use js_sys::{Array, Reflect};
use rookery::teach::source::{Language, is_made_by_a_tool};
use wasm_bindgen::prelude::*;
use web_sys::{DataTransfer, Element, FileList};

use super::dom;

#[wasm_bindgen(js_namespace = RookeryWorkbench)]
extern "C" {
    pub type Editor;
    pub fn editor() -> Editor;
    #[wasm_bindgen(method)]
    pub fn attach(
        this: &Editor,
        parent: &Element,
        label: &str,
        invitation: &str,
        on_type: &Closure<dyn Fn(String)>,
        on_run: &Closure<dyn Fn()>,
    );
    #[wasm_bindgen(method)]
    pub fn detach(this: &Editor);
    #[wasm_bindgen(method)]
    pub fn show(this: &Editor, key: &str, text: &str, is_python: bool);
    #[wasm_bindgen(method, js_name = markLine)]
    pub fn mark_line(this: &Editor, number: usize, class: &str);

    pub type ReadFile;
    /// Its path within what was dropped.
    #[wasm_bindgen(method, getter)]
    pub fn name(this: &ReadFile) -> String;
    /// `None` if it was skipped.
    #[wasm_bindgen(method, getter)]
    pub fn text(this: &ReadFile) -> Option<String>;
    #[wasm_bindgen(js_name = readFiles)]
    async fn read_wanted(items: &Array, is_wanted: &JsValue) -> JsValue;
}

/// The files could not be fetched, or this device could not run them.
#[derive(Clone, Copy, PartialEq)]
pub struct Unavailable;

/// Where the files are. A copy of the app that has none, or may not fetch them, has no such folder.
pub fn folder() -> Option<String> {
    let can_fetch = window().origin().starts_with("http");
    dom::find("meta[name=rookery-workbench]")?.get_attribute("content").filter(|_| can_fetch)
}

/// Neither the editor nor a toolchain may be used until this has succeeded.
pub async fn load() -> Result<(), Unavailable> {
    if Reflect::has(&window(), &"RookeryWorkbench".into()) == Ok(true) {
        return Ok(());
    }
    let script = document().create_element("script").or(Err(Unavailable))?;
    let event = |name: &'static str| {
        let (sender, receiver) = oneshot::channel();
        // It fails only if nobody is waiting any more.
        EventListener::once(&script, name, move |_| _ = sender.send(())).forget();
        receiver
    };
    let first_event = select(event("load"), event("error"));
    let address = format!("{}index.js", folder().ok_or(Unavailable)?);
    script.set_attribute("src", &address).or(Err(Unavailable))?;
    head().append_child(&script).or(Err(Unavailable))?;
    match first_event.await {
        Either::Left(_) => Ok(()),
        Either::Right(_) => Err(Unavailable),
    }
}

/// Files and folders that a person has dropped or chosen.
pub struct Handed(Array);

impl Handed {
    pub fn chosen(files: &FileList) -> Self {
        Self(Array::from(files))
    }

    /// A browser lets go of these as soon as the event is over.
    pub fn dropped(transfer: &DataTransfer) -> Self {
        let list = transfer.items();
        let items = (0..list.length()).filter_map(|index| list.get(index));
        let handles = items.filter_map(|item| -> Option<JsValue> {
            let entry = item.webkit_get_as_entry().ok().flatten().map(JsValue::from);
            entry.or(item.get_as_file().ok().flatten().map(JsValue::from))
        });
        Self(handles.collect())
    }

    pub async fn read(self) -> Result<Vec<ReadFile>, Unavailable> {
        load().await?;
        let is_wanted = Closure::<dyn Fn(String, bool) -> bool>::new(|path: String, is_folder| {
            let is_junk = |name: &str| name.starts_with('.') || is_made_by_a_tool(name);
            !path.split('/').any(is_junk) && (is_folder || Language::may_be_program(&path))
        });
        let files = read_wanted(&self.0, &is_wanted.into_js_value()).await;
        Ok(Array::from(&files).iter().map(JsCast::unchecked_into).collect())
    }
}
