//! The saved board: a link's fragment behind a version number.

use super::editor::Setup;
use super::link::Link;

const PREFIX: &str = "version=1&";

/// The text to store for `setup`.
pub fn write(setup: &Setup) -> String {
    let link = Link { board: Some((*setup.board).clone()), k: Some(setup.k), ..Link::default() };
    format!("{PREFIX}{}", link.fragment())
}

/// The setup in stored `text`, or `None` if it is damaged or from a later release.
pub fn read(text: &str) -> Option<Setup> {
    let (link, bad) = Link::parse(text.strip_prefix(PREFIX)?);
    bad.is_empty().then_some(Setup::from((link.board?, link.k?)))
}
