//! Larger parts that more than one view shows.

pub mod bug_options;
pub mod cases;
pub mod count;
pub mod editor;
pub mod explanation;
pub mod read_notices;
pub mod reveal;
pub mod save_board;
pub mod search;
pub mod workshop;
