//! The results: the count, the chart of all counts, and the placements.

pub mod answer;
pub mod browse;
pub mod chart;
pub mod counting;
pub mod gallery;
pub mod heat;
mod waiting;
