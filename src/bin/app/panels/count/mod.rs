//! The count for the board on screen, and the wait for it.

mod counting;
mod estimating;
mod panel;
mod quick;
mod waiting;

pub use self::counting::{Permission, SECOND, Wait, use_counting};
pub use self::estimating::EstimateFigure;
pub use self::estimating::use_estimates;
pub use self::panel::CountPanel;
pub use self::quick::use_quick_count;
pub use self::waiting::{Waiting, WaitingFor};
