//! Local storage, where a value that cannot be read is never overwritten.
//!
//! Each name has numbered slots, and the first that is empty or readable is used. So data from a
//! later release is still there when that release runs again.

use gloo::utils::window;
use web_sys::Storage;

/// Gives `None` for text that is damaged, or from a later release.
type Reader<T> = fn(&str) -> Option<T>;

const SLOTS: usize = 100;

struct Slot<T> {
    key: String,
    index: usize,
    value: Option<T>,
}

fn local_storage() -> Option<Storage> {
    window().local_storage().ok().flatten()
}

fn first_usable_slot<T>(name: &str, read: Reader<T>) -> Option<Slot<T>> {
    let storage = local_storage()?;
    // Copies of the app under different paths of one host share its storage.
    let path = window().location().pathname().ok()?;
    let folder = path.rsplit_once('/').map_or("", |(folder, _)| folder);
    for index in 0..SLOTS {
        let key = format!("rookery:{folder}/:{name}:{index}");
        let text = storage.get_item(&key).ok()?;
        let value = text.as_deref().and_then(read);
        if text.is_none() || value.is_some() {
            return Some(Slot { key, index, value });
        }
    }
    None
}

pub fn load<T>(name: &str, read: Reader<T>) -> Option<T> {
    first_usable_slot(name, read)?.value
}

/// Whether something is stored under `name`, but nothing that can be read.
pub fn is_unreadable<T>(name: &str, read: Reader<T>) -> bool {
    first_usable_slot(name, read).is_some_and(|slot| slot.index > 0 && slot.value.is_none())
}

pub fn save<T>(name: &str, text: &str, read: Reader<T>) {
    if let Some(storage) = local_storage()
        && let Some(slot) = first_usable_slot(name, read)
    {
        // When storage is full or blocked, the address still holds the state.
        let _ = storage.set_item(&slot.key, text);
    }
}
