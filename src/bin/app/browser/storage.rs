//! Local storage, where a value that cannot be read is never overwritten.
//!
//! Each name has numbered slots, and the first that is empty or readable is used. So data from a
//! later release is still there when that release runs again.

use gloo::utils::window;
use web_sys::Storage;

type Reader<T> = fn(&str) -> Option<T>;

const SLOTS: usize = 100;

struct Slot {
    storage: Storage,
    key: String,
    index: usize,
    text: Option<String>,
}

fn slot(name: &str, is_readable: &dyn Fn(&str) -> bool) -> Option<Slot> {
    let storage = window().local_storage().ok()??;
    // Copies of the app under different paths of one host share its storage.
    let path = window().location().pathname().ok()?;
    let folder = path.rsplit_once('/').map_or("", |(folder, _)| folder);
    (0..SLOTS).find_map(|index| {
        let key = format!("rookery:{folder}/:{name}:{index}");
        let text = storage.get_item(&key).ok()?;
        text.as_deref().is_none_or(is_readable).then(|| Slot {
            storage: storage.clone(),
            key,
            index,
            text,
        })
    })
}

pub fn load<T>(name: &str, read: Reader<T>) -> Option<T> {
    read(&slot(name, &|text| read(text).is_some())?.text?)
}

/// Whether something is stored under `name`, but nothing that can be read.
pub fn is_unreadable<T>(name: &str, read: Reader<T>) -> bool {
    slot(name, &|text| read(text).is_some())
        .is_some_and(|slot| slot.index > 0 && slot.text.is_none())
}

pub fn save<T>(name: &str, text: &str, read: Reader<T>) {
    if let Some(slot) = slot(name, &|text| read(text).is_some()) {
        // When storage is full or blocked, the address still holds the state.
        let _ = slot.storage.set_item(&slot.key, text);
    }
}
