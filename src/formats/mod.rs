//! Boards as text: reading it, writing it, and links.

pub mod export;
pub mod link;
pub mod reader;
