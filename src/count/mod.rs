//! Exact counts. One k on a board within the judge's limits goes to the search in `dfs.rs`. The rest
//! go to the shortcuts here: one method a file, and a planner that picks among them.

mod complement;
mod dense;
mod exact;
mod flat;
mod heat;
mod limbs;
mod matching;
mod plan;
mod planned;
mod planner;
mod queens;
mod small_heat;
mod split;
mod sweep;
mod task;
#[cfg(test)]
mod tests;
mod usable;

pub use self::exact::{count, count_all, count_one, count_range};
pub use self::heat::heat;
pub use self::matching::{fits, max_rooks};
pub use self::plan::{Engine, Method};
pub use self::planned::{Planned, TooHard};
pub(crate) use self::queens::{FewestFirst, Halt};
pub use self::split::{parts, separate_parts};
pub use self::task::{CountTask, Sums};
pub use self::usable::usable_tiles;
