//! What Rookery teaches with: a search to step through, broken programs, puzzles and a lesson.

pub mod blame;
pub mod class_list;
pub mod examples;
pub mod guess;
pub mod judge;
pub mod lab;
pub mod lesson;
pub mod marks;
pub mod puzzle;
pub mod search;
pub mod source;
pub mod trace;
pub mod worksheet;
