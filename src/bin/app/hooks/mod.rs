//! Hooks that several components share.

mod events;
mod reply;
mod state;
mod task;

pub use self::events::{use_undo_keys, use_window_event};
pub use self::reply::{INSTANT_SIDE, use_reply};
pub use self::state::{KeyedState, use_keyed_state, use_latest, use_toggle};
pub use self::task::use_task;
