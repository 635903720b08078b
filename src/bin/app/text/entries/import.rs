//! The entries for reading a text.

use rookery::{Notice, ReadError};

pub struct Import {
    pub open: &'static str,
    pub drop_here: &'static str,
    pub reading: &'static str,
    pub too_large: &'static str,
    pub unreadable: &'static str,
    pub lone_word: &'static str,
    pub no_cases: &'static str,
    pub error: fn(&ReadError) -> String,
    pub unchanged: &'static str,
    pub which_tile: &'static str,
    pub is_tile: fn(char) -> String,
    /// From whether labels were left out, and whether anything else was.
    pub left_out: fn(bool, bool) -> &'static str,
    /// From whether a cross was read as a tile.
    pub cross: fn(bool) -> &'static str,
    pub counts_queens: &'static str,
    pub count_rooks: &'static str,
    pub notice: fn(&Notice) -> String,
    pub more_notices: fn(usize) -> String,
    pub choose_case: fn(&str) -> String,
    pub case: fn(&str) -> String,
    pub page: &'static str,
}
