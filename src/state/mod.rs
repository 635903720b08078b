//! Everything that the app remembers: its state, links, stored data and the worker's messages.

mod action;
mod editor;
mod judge_texts;
mod layout;
pub mod link;
mod progress;
mod reducer;
pub mod saved;
pub mod work;

pub use self::action::Action;
pub use self::editor::{Edit, Editor, Setup};
pub use self::judge_texts::{JudgeEdit, JudgeTexts};
pub use self::layout::{Layout, Panel};
pub use self::progress::Progress;
pub use self::reducer::State;
