//! Places in long lists, which outlast a reload or a visit to another view.

use rookery::BigUint;
use rookery::state::Bookmark;

use super::storage::Area;

/// The index under this `name`, if it was saved for this same `list`.
pub fn load(name: &str, list: &str) -> Option<BigUint> {
    let bookmark = Area::Tab.load(name, Bookmark::read)?;
    (bookmark.list == list).then_some(bookmark.index)
}

pub fn save(name: &str, bookmark: &Bookmark) {
    // A lost place is not worth a message.
    let _ = Area::Tab.save(name, &bookmark.write(), Bookmark::read);
}
