//! The parts of the Bug lab.

pub mod audit;
pub mod outcome;
pub mod picker;
pub mod story;
