//! Everything that the app remembers: its state, links, stored data and the worker's messages.

mod action;
mod backup;
mod begun_puzzles;
mod bookmark;
mod collected;
mod drafts;
mod editor;
mod judge_texts;
mod keeper;
mod kept;
mod layout;
pub mod link;
mod my_boards;
mod origin;
mod progress;
mod reducer;
mod setup;
mod stored;
pub mod work;

pub use self::action::Action;
pub use self::backup::{Backup, NotLoaded};
pub use self::begun_puzzles::BegunPuzzles;
pub use self::bookmark::Bookmark;
pub use self::collected::Collected;
pub use self::drafts::{Draft, DraftEdit, Drafts};
pub use self::editor::{Edit, Editor};
pub use self::judge_texts::{JudgeEdit, JudgeTexts};
pub use self::kept::Kept;
pub use self::layout::Handout;
pub use self::layout::{Layout, Panel};
pub use self::my_boards::{MAX_UNNAMED, MyBoards, SavedBoard};
pub use self::origin::Origin;
pub use self::progress::Progress;
pub use self::reducer::State;
pub use self::setup::Setup;
pub use self::stored::{Salvage, Stored};
