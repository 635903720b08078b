//! The entries for My boards.

use rookery::state::Origin;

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
    /// From the number of boards in the file.
    pub loaded: fn(usize) -> String,
    pub not_a_backup: &'static str,
    pub origin: fn(Origin) -> &'static str,
    pub is_yours: &'static str,
    pub back_to_own: &'static str,
    pub hide_origin: &'static str,
}
