//! Counting, with a progress bar on a terminal once it has taken a while.

use std::ops::RangeInclusive;
use std::sync::OnceLock;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use rookery::job::{Cores, finish_on};
use rookery::{BigUint, Case, TooHard, count_range};

/// A count that ends sooner than this shows no bar.
const DELAY: Duration = Duration::from_millis(400);
/// The number of positions along the bar.
const LENGTH: u64 = 1_000_000;

pub fn count(case: &Case, ks: RangeInclusive<usize>) -> Result<Vec<BigUint>, TooHard> {
    let start = Instant::now();
    let bar = OnceLock::new();
    let report = |share: f64| {
        if start.elapsed() > DELAY {
            let position = (share * LENGTH as f64) as u64;
            let bar = bar.get_or_init(|| new_bar(case.line, position));
            // Reports from several threads can overtake each other.
            bar.set_position(position.max(bar.position()));
        }
    };
    finish_on(Cores::available(), &report, async |pace| count_range(&case.board, ks, pace).await)
}

/// It draws on standard error, and only if that is a terminal.
fn new_bar(line: u64, position: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{msg} {wide_bar} {percent}%, about {eta} left");
    let bar =
        ProgressBar::new(LENGTH).with_position(position).with_finish(ProgressFinish::AndClear);
    bar.reset_eta();
    bar.with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
        .with_message(format!("Counting the board on line {line}"))
}
