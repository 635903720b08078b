//! The browser's storage, where a value that cannot be read is never overwritten.
//!
//! Each name has numbered slots, and the first that is empty or readable is used. So data from a
//! later release is still there when that release runs again.

use gloo::utils::window;
use rookery::BigUint;
use rookery::state::Bookmark;
use web_sys::Storage;

/// Gives `None` for text that is damaged, or from a later release.
type Reader<T> = fn(&str) -> Option<T>;

const SLOTS: usize = 100;

#[derive(Clone, Copy)]
pub enum Area {
    /// Lasts between visits, and every tab shares it.
    Browser,
    /// Lasts as long as this tab. It has room of its own, so a long text cannot crowd out a board.
    Tab,
}

/// Storage is full or blocked.
pub struct NotKept;

struct Slot<T> {
    storage: Storage,
    key: String,
    /// What the slots before this one hold.
    passed_over: Vec<String>,
    value: Option<T>,
}

impl Area {
    pub fn load<T>(self, name: &str, read: Reader<T>) -> Option<T> {
        self.first_usable_slot(name, read)?.value
    }

    /// Whether something is stored under `name`, but nothing that can be read.
    pub fn is_unreadable<T>(self, name: &str, read: Reader<T>) -> bool {
        let slot = self.first_usable_slot(name, read);
        slot.is_some_and(|slot| !slot.passed_over.is_empty() && slot.value.is_none())
    }

    /// The texts under `name` that cannot be read, the oldest first.
    pub fn unreadable<T>(self, name: &str, read: Reader<T>) -> Vec<String> {
        self.first_usable_slot(name, read).map(|slot| slot.passed_over).unwrap_or_default()
    }

    pub fn save<T>(self, name: &str, text: &str, read: Reader<T>) -> Result<(), NotKept> {
        let slot = self.first_usable_slot(name, read).ok_or(NotKept)?;
        slot.storage.set_item(&slot.key, text).or(Err(NotKept))
    }

    pub fn remove<T>(self, name: &str, read: Reader<T>) {
        if let Some(slot) = self.first_usable_slot(name, read) {
            let _ = slot.storage.remove_item(&slot.key);
        }
    }

    fn first_usable_slot<T>(self, name: &str, read: Reader<T>) -> Option<Slot<T>> {
        let storage = match self {
            Self::Browser => window().local_storage(),
            Self::Tab => window().session_storage(),
        };
        let storage = storage.ok().flatten()?;
        // Copies of the app under different paths of one host share its storage.
        let path = window().location().pathname().ok()?;
        let folder = path.rsplit_once('/').map_or("", |(folder, _)| folder);
        let mut passed_over = Vec::new();
        for index in 0..SLOTS {
            let key = format!("rookery:{folder}/:{name}:{index}");
            let text = storage.get_item(&key).ok()?;
            let value = text.as_deref().and_then(read);
            if text.is_none() || value.is_some() {
                return Some(Slot { storage, key, passed_over, value });
            }
            passed_over.extend(text);
        }
        None
    }
}

/// The place in a long list under this `name`, if it was saved for this same `list`.
pub fn load_bookmark(name: &str, list: &str) -> Option<BigUint> {
    let bookmark = Area::Tab.load(name, Bookmark::read)?;
    (bookmark.list == list).then_some(bookmark.index)
}

pub fn save_bookmark(name: &str, bookmark: &Bookmark) {
    // A lost place is not worth a message.
    let _ = Area::Tab.save(name, &bookmark.write(), Bookmark::read);
}
