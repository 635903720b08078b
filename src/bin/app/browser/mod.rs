//! The browser's services. Any of them may be missing or blocked, and the app carries on.

pub mod address;
pub mod clock;
pub mod dom;
pub mod files;
pub mod jobs;
pub mod offline;
pub mod preferences;
pub mod storage;
pub mod toolchain;
pub mod workbench;
mod worker;
