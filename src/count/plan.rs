//! A way to count one board, with what it is expected to cost.

use std::ops::RangeInclusive;

use num_bigint::BigUint;

use super::queens::Forecast;
use super::sweep::Sweep;
use super::task::{count_dense, count_queens};
use super::{complement, flat, split};
use crate::board::Board;
use crate::job::Pace;

/// The methods that do the counting itself.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "worker", derive(serde::Serialize, serde::Deserialize))]
pub enum Engine {
    /// Nothing was left to search.
    #[default]
    None,
    /// The memoised search in `dfs.rs`.
    Dfs,
    Flat,
    Sweep,
    Dense,
    /// The plain search in `dfs.rs`, which counts queens.
    PlainDfs,
    Queens,
    FewestFirst,
}

/// How a count is found, following the costliest part at each split.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "worker", derive(serde::Serialize, serde::Deserialize))]
pub struct Method {
    pub engine: Engine,
    pub uses_holes: bool,
    /// The number of parts at the first split, or 0 if there is none.
    pub parts: usize,
}

impl Method {
    /// `engine` on the whole board.
    pub(super) fn by(engine: Engine) -> Self {
        Self { engine, ..Self::default() }
    }
}

/// What a plan does. The last two combine the counts of other plans.
pub enum Step {
    Flat(Board),
    Sweep(Sweep),
    Dense(Board),
    Queens { board: Board, least: usize, forecast: Forecast },
    Product(Vec<Plan>),
    Complement { rows: usize, columns: usize, holes: Box<Plan> },
}

pub struct Plan {
    pub step: Step,
    /// The largest k that is wanted.
    pub most: usize,
    /// The estimated effort, that of the plans within it included.
    pub cost: f64,
}

impl Plan {
    /// The count for each of `ks`, which are those that the plan was made for.
    pub async fn counts(&self, ks: RangeInclusive<usize>, pace: &Pace) -> Vec<BigUint> {
        pace.expect(self.cost);
        let counts = self.run(pace).await;
        ks.map(|k| counts.get(k).cloned().unwrap_or_default()).collect()
    }

    /// The counts from k = 0. Those below the wanted range may be wrong, and zeros at the end of
    /// it may be missing.
    async fn run(&self, pace: &Pace) -> Vec<BigUint> {
        let most = self.most;
        match &self.step {
            Step::Flat(board) => {
                let counts = flat::count(board, pace).await;
                pace.gain(self.cost);
                counts
            }
            Step::Sweep(sweep) => sweep.count(pace).await,
            Step::Dense(board) => count_dense(board, most, self.cost, pace).await,
            Step::Queens { board, least, forecast } => {
                count_queens(board, *least..=most, *forecast, pace).await
            }
            Step::Product(parts) => {
                let mut product = vec![BigUint::from(1_u8)];
                for part in parts {
                    let counts = Box::pin(part.run(pace)).await;
                    pace.spend(product.len() * counts.len() * 50).await;
                    product = split::multiply(&product, &counts, most);
                }
                product
            }
            Step::Complement { rows, columns, holes } => {
                let holes = Box::pin(holes.run(pace)).await;
                pace.spend(holes.len() * most * 80).await;
                complement::from_holes(*rows, *columns, &holes, most)
            }
        }
    }

    /// The effort that one would wait for, with `helpers` sharing what can be shared.
    pub fn wait(&self, helpers: usize) -> f64 {
        match &self.step {
            Step::Dense(_) | Step::Queens { .. } => self.cost / helpers as f64,
            Step::Product(parts) => parts.iter().map(|part| part.wait(helpers)).sum(),
            Step::Complement { holes, .. } => holes.wait(helpers),
            Step::Flat(_) | Step::Sweep(_) => self.cost,
        }
    }

    pub fn method(&self) -> Method {
        match &self.step {
            Step::Flat(_) => Method::by(Engine::Flat),
            Step::Sweep(_) => Method::by(Engine::Sweep),
            Step::Dense(_) => Method::by(Engine::Dense),
            Step::Queens { forecast, .. } if forecast.is_fewest_first => {
                Method::by(Engine::FewestFirst)
            }
            Step::Queens { .. } => Method::by(Engine::Queens),
            Step::Product(parts) => {
                let costliest = parts.iter().max_by_key(|part| part.cost as u64);
                let main = costliest.map(Self::method).unwrap_or_default();
                Method { parts: parts.len(), ..main }
            }
            Step::Complement { holes, .. } => Method { uses_holes: true, ..holes.method() },
        }
    }
}
