//! The controls for the board and k.

mod k_stepper;
mod top_tools;

pub use self::k_stepper::KStepper;
pub use self::top_tools::TopTools;
