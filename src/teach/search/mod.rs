//! One model of a search, and the steps of a run, which can be visited in any order.
//!
//! The model has three parts: the `constraint`, the `strategy` and the `faults`. The stepper in
//! `machine` and the fast `runner` both read it. No trace is stored: a summary of each kind of
//! call lets a run leap over whole calls, so any step is one short walk down from the first call.

pub mod audit;
mod constraint;
mod faults;
pub mod listing;
mod machine;
mod marking;
mod moment;
pub mod narration;
mod prepare;
mod program;
mod runner;
mod seek;
mod strategy;
pub mod syntax;
pub mod tree;

pub use self::constraint::{Constraint, Line, LineKind, Regions, Used};
pub use self::faults::{Bug, Cause};
pub use self::machine::Search;
pub use self::moment::{Branch, Event, Frame, Moment, Stop, Tally};
pub use self::program::{MAX_SIDE, Program, Rung};
pub use self::runner::Runner;
pub use self::seek::{Move, Position};
pub use self::strategy::{Key, MemoKey, Model, OpenTiles, Pruning, Rules, Shape, Strategy};
