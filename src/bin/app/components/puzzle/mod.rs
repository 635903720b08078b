//! The parts of a puzzle.

pub mod board;
pub mod chooser;
pub mod panel;
pub mod shelf;
