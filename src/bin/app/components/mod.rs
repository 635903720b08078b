//! The pieces that views are made of.

pub mod board;
pub mod buttons;
pub mod cases;
pub mod clipboard;
pub mod count;
pub mod dialog;
pub mod fields;
pub mod header;
pub mod icon;
pub mod import;
pub mod judge;
pub mod lab;
pub mod menu;
pub mod notice;
pub mod search;
pub mod stepper;
pub mod thumbnail;
