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
    pub notice: fn(&Notice) -> String,
    pub more_notices: fn(usize) -> String,
    pub choose_case: fn(&str) -> String,
    pub case: fn(&str) -> String,
    pub page: &'static str,
}
