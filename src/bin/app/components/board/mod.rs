//! The board, and the tools for changing it.

pub mod grid;
pub mod input;
mod run;
pub mod text_panel;
pub mod tools;
mod zoom;
