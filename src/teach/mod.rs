//! What Rookery teaches with: a search to step through, broken programs, puzzles and a course.

pub mod blame;
pub mod class_list;
pub mod course;
pub mod examples;
pub mod guess;
pub mod judge;
pub mod lab;
pub mod marks;
pub mod puzzle;
pub mod search;
pub mod source;
pub mod trace;
pub mod worksheet;
