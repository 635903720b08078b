//! The pieces that views are made of.

pub mod board;
pub mod buttons;
pub mod cases;
pub mod clipboard;
pub mod count;
pub mod dialog;
pub mod fields;
pub mod header;
pub mod help;
pub mod icon;
pub mod import;
pub mod judge;
pub mod lab;
pub mod lesson;
pub mod menu;
pub mod notice;
pub mod page_notices;
pub mod puzzle;
pub mod reveal;
pub mod search;
pub mod share;
pub mod stepper;
pub mod thumbnail;
