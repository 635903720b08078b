//! The parts of the lesson.

pub mod exhibit;
pub mod question;
