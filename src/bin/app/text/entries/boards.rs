//! The entries for My boards.

use rookery::state::{NotLoaded, Origin};

pub struct Boards {
    pub title: &'static str,
    pub empty: &'static str,
    /// From the number of drawings that are kept without a name.
    pub how_many: fn(usize) -> String,
    /// For a board with no name, from its place in the list.
    pub numbered: fn(usize) -> String,
    pub name: &'static str,
    pub name_of: fn(usize) -> String,
    pub delete: fn(&str) -> String,
    pub deleted: &'static str,
    pub undelete: fn(&str) -> String,
    pub backup_hint: &'static str,
    pub save: &'static str,
    pub load: &'static str,
    /// From the number of boards that were added, and of those that were there already.
    pub loaded: fn(usize, usize) -> String,
    pub cut_short: &'static str,
    /// From the first such line, and the number of others.
    pub damaged_lines: fn(usize, usize) -> String,
    pub not_loaded: fn(NotLoaded) -> &'static str,
    pub origin: fn(Origin) -> &'static str,
    pub is_yours: &'static str,
    pub earlier_is_kept: &'static str,
    pub back_to_own: &'static str,
    pub hide_origin: &'static str,
}
