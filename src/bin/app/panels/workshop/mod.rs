//! Running a person's program in the page, and showing what came of it. Debug and the course share it.

pub mod checking;
pub mod editor;
pub mod jobs;
pub mod loading;
pub mod own_board;
pub mod program;
pub mod report;
pub mod session;
mod shown;
pub mod story;
pub mod work;
