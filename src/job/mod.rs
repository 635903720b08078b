//! Long work that advances by a budget.
//!
//! Such work is written as an `async` function that reports its effort to a [`Pace`]. It reads as
//! plain loops, yet a caller can run it a slice at a time, or drop it half way. There is no
//! executor and no clock. A unit of effort is roughly a nanosecond of native code.

mod pace;
mod slices;
mod threads;

pub use self::pace::{Pace, Progress, Task};
pub use self::slices::Job;
pub use self::threads::{Cores, finish, finish_on};
