//! Hooks that several components share.

mod events;
mod late;
mod long_press;
mod reply;
mod runner;
mod state;
mod stray_clicks;
mod task;

pub use self::events::{use_early_window_event, use_undo_keys, use_window_event};
pub use self::late::{use_is_late, use_is_settled};
pub use self::long_press::{HOLD_MS, LongPress, is_finger, use_long_press};
pub use self::reply::{INSTANT_SIDE, use_reply};
pub use self::runner::{Runner, use_runner};
pub use self::state::{KeyedState, use_keyed_state, use_latest, use_toggle};
pub use self::stray_clicks::{swallow, use_stray_click_guard};
pub use self::task::use_task;
