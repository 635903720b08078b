//! The screens of the app.

pub mod count;
pub mod search;
