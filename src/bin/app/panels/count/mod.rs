//! The count for the board on screen, and the wait for it.

mod cancelled;
mod counting;
mod panel;
mod waiting;

pub use self::counting::{Permission, SECOND, Wait, use_counting};
pub use self::panel::CountPanel;
pub use self::waiting::{Waiting, WaitingFor};
