//! Boards as text: reading it, writing it, and links.

pub mod export;
pub mod fragment;
pub mod link_board;
pub mod reader;
