//! The parts of a long count that other threads or workers can take.

use std::ops::RangeInclusive;

use num_bigint::{BigInt, BigUint};

use super::dense::{self, DenseTask};
use super::queens::{self, Forecast, QueenTask};
use crate::board::Board;
use crate::job::{Pace, Task};

/// Below this effort, starting helpers costs more than it saves.
const WORTH_SHARING: f64 = 3e7;

/// A task's share of a sum, for each k from 0.
pub type Sums = Vec<BigInt>;

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "worker", derive(serde::Serialize, serde::Deserialize))]
pub enum CountTask {
    Dense(DenseTask),
    Queens(QueenTask),
}

impl Task for CountTask {
    type Output = Sums;

    fn cost(&self) -> f64 {
        match self {
            Self::Dense(task) => task.cost(),
            Self::Queens(task) => task.cost(),
        }
    }

    async fn run(&self, pace: &Pace) -> Sums {
        match self {
            Self::Dense(task) => task.run(pace).await,
            Self::Queens(task) => task.run(pace).await.into_iter().map(BigInt::from).collect(),
        }
    }
}

/// The counts for k = 0 to `most`, by the dense method.
pub async fn count_dense(board: &Board, most: usize, cost: f64, pace: &Pace) -> Vec<BigUint> {
    let helpers = helpers_for(cost, pace);
    let tasks = dense::tasks(board, most, helpers).into_iter().map(CountTask::Dense);
    dense::combine(board, most, &run_all(tasks.collect(), helpers, pace).await)
}

/// The counts of queens from k = 0. Those below `ks` may be wrong, and zeros at the end may be missing.
pub async fn count_queens(
    board: &Board,
    ks: RangeInclusive<usize>,
    forecast: Forecast,
    pace: &Pace,
) -> Vec<BigUint> {
    let helpers = helpers_for(forecast.cost, pace);
    let tasks = queens::tasks(board, ks, forecast, helpers).into_iter().map(CountTask::Queens);
    let results = run_all(tasks.collect(), helpers, pace).await;
    let total = |k: usize| results.iter().map(|sums| &sums[k]).sum::<BigInt>().into_parts().1;
    (0..results[0].len()).map(total).collect()
}

fn helpers_for(cost: f64, pace: &Pace) -> usize {
    if cost > WORTH_SHARING { pace.helpers() } else { 1 }
}

/// The results of `tasks`, in any order. They are handed out if there are `helpers` to take them.
async fn run_all(tasks: Vec<CountTask>, helpers: usize, pace: &Pace) -> Vec<Sums> {
    if helpers > 1 {
        return pace.hand_out(tasks).await;
    }
    let mut results = Vec::new();
    for task in tasks {
        results.push(task.run(pace).await);
    }
    results
}
