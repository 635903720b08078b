//! What the page gets back.

use num_bigint::BigUint;

use crate::count::{Method, Sums, TooHard};
use crate::estimate::Estimate;
use crate::placements::Placement;

/// The answer to a count.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "worker", derive(serde::Serialize, serde::Deserialize))]
pub struct Counted {
    /// The one that was asked for, or all of them.
    pub counts: Vec<BigUint>,
    pub method: Method,
    /// The wait that was expected, in units of effort.
    pub wait: u64,
    /// How long it did take, if whoever ran it had a clock.
    pub microseconds: u64,
}

/// Consecutive placements.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "worker", derive(serde::Serialize, serde::Deserialize))]
pub struct Page {
    pub placements: Vec<Placement>,
    pub is_last: bool,
    /// Whether the search for queens gave up before the page was full.
    pub is_cut_short: bool,
    /// Whether these are just some placements, since reading order was out of reach.
    pub is_unordered: bool,
}

/// The answer to the request of the same name.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "worker", derive(serde::Serialize, serde::Deserialize))]
pub enum Answer {
    Page(Page),
    Count(Counted),
    /// For each cell, the placements that use it. `None` if that would take too long.
    Heat(Option<Vec<BigUint>>),
    /// `None` if the count is 0.
    Estimate(Option<Estimate>),
    Factors(Vec<Vec<BigUint>>),
    Task(Sums),
    /// The count was not started, and would mean this long a wait.
    Slow(u64),
    TooHard(TooHard),
}

impl Answer {
    /// The same, noting how long a count took.
    pub fn timed(self, milliseconds: f64) -> Self {
        match self {
            Self::Count(counted) => {
                Self::Count(Counted { microseconds: (milliseconds * 1000.0) as u64, ..counted })
            }
            other => other,
        }
    }
}
