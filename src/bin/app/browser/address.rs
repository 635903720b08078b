//! The address bar.

use std::cell::RefCell;

use gloo::timers::callback::Timeout;
use gloo::utils::window;
use wasm_bindgen::JsValue;

use super::clock::now;

// Safari throws after 100 writes in 30 s. A burst and then two a second stays under that, while
// a click still reaches the address before a reload can.
const BURST: f64 = 30.0;
const INTERVAL_MS: f64 = 500.0;

/// What the browser's history remembers of a screen.
#[derive(Clone, PartialEq)]
pub struct Entry {
    pub fragment: String,
    pub is_own_board: bool,
}

#[derive(Default)]
struct Writer {
    /// When the writes so far would have ended, had they been spread out one an interval.
    busy_until: f64,
    delayed: Option<Timeout>,
    /// The fragment as the page last wrote it, or heard of it.
    known: Option<String>,
}

thread_local! {
    static WRITER: RefCell<Writer> = RefCell::default();
}

pub fn fragment() -> String {
    window().location().hash().unwrap_or_default()
}

/// `None` unless this page wrote the address, which means that Back or Forward has led to it.
pub fn was_own_board() -> Option<bool> {
    window().history().ok()?.state().ok()?.as_bool()
}

/// Whether the page was opened from a disk, so that its address means nothing to anyone else.
pub fn is_local_file() -> bool {
    window().location().protocol().is_ok_and(|protocol| protocol == "file:")
}

/// This page's address with another fragment.
pub fn with_fragment(fragment: &str) -> String {
    let address = window().location().href().unwrap_or_default();
    format!("{}#{fragment}", address.split('#').next().unwrap_or_default())
}

/// The same, to pass on to others. A file's address would only give away the person's folders.
pub fn to_pass_on(fragment: &str) -> String {
    if is_local_file() { format!("#{fragment}") } else { with_fragment(fragment) }
}

/// Makes the Back button return to the address as it is now.
pub fn remember() {
    let _ = window().history().and_then(|history| history.push_state(&JsValue::NULL, ""));
}

/// The fragment that a link, Back or Forward has just led to.
pub fn take_in_change() -> String {
    WRITER.with_borrow_mut(|writer| writer.known.insert(fragment()).clone())
}

/// Puts the `wanted` entry in the address, now or very soon. `None` calls off a write that is waiting.
pub fn show(wanted: Option<Entry>) {
    WRITER.with_borrow_mut(|writer| {
        writer.delayed = None;
        let Some(wanted) = wanted else { return };
        let wait = writer.busy_until - now() - BURST * INTERVAL_MS;
        if wait <= 0.0 {
            writer.write(&wanted);
            return;
        }
        writer.delayed = Some(Timeout::new(wait as u32, move || {
            WRITER.with_borrow_mut(|writer| writer.write(&wanted));
        }));
    });
}

impl Writer {
    fn write(&mut self, entry: &Entry) {
        // The address has changed, and the page is about to hear of it. That change wins.
        if self.known.as_ref().is_some_and(|known| *known != fragment()) {
            return;
        }
        self.busy_until = self.busy_until.max(now()) + INTERVAL_MS;
        if let Ok(history) = window().history() {
            let address = with_fragment(&entry.fragment);
            // Share builds its link from the state, so a refusal here loses nothing.
            let _ = history.replace_state_with_url(&entry.is_own_board.into(), "", Some(&address));
        }
        self.known = Some(fragment());
    }
}
