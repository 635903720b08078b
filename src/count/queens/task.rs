//! One independent part of the search for queens.

use std::collections::VecDeque;
use std::ops::RangeInclusive;

use super::EFFORT_PER_STEP;
use super::fewest::{self, FewestFirst, Halt};
use super::tree::{Call, Tree};
use crate::board::{Attacked, Board};
use crate::job::Pace;

/// A call that cannot take more steps than this runs without a pause.
const MAX_UNBROKEN_STEPS: f64 = 2e6;
/// The search is dealt out as about this many calls, so that the pieces come out alike in size.
const CALLS_TO_DEAL: usize = 500;

/// Every `pieces`th of the calls near the top of the tree.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "worker", derive(serde::Serialize, serde::Deserialize))]
pub struct QueenTask {
    pub(super) board: Board,
    pub(super) ks: RangeInclusive<usize>,
    pub(super) is_fewest_first: bool,
    /// The effort that the whole search is expected to take.
    pub(super) whole_cost: u64,
    pub(super) piece: usize,
    pub(super) pieces: usize,
}

impl QueenTask {
    pub fn cost(&self) -> f64 {
        self.whole_cost as f64 / self.pieces as f64
    }

    /// This piece's share of the count, for each k from 0.
    pub async fn run(&self, pace: &Pace) -> Vec<u64> {
        let mut meter = Meter { pace, cost: self.cost(), cost_left: self.cost() };
        let counts = if self.is_fewest_first {
            self.count_fewest_first(&mut meter).await
        } else {
            self.count_row_by_row(&mut meter).await
        };
        pace.gain(meter.cost_left);
        counts
    }

    async fn count_fewest_first(&self, meter: &mut Meter<'_>) -> Vec<u64> {
        let k = *self.ks.end();
        let calls = fewest::deal(&self.board, k, if self.pieces > 1 { CALLS_TO_DEAL } else { 1 });
        let mut count = 0;
        for call in calls.into_iter().skip(self.piece).step_by(self.pieces) {
            let mut search = FewestFirst::below(Some(call));
            loop {
                match search.advance() {
                    Halt::Found => count += 1,
                    Halt::Paused => meter.spend(search.take_effort()).await,
                    Halt::Ended => break meter.spend(search.take_effort()).await,
                }
            }
        }
        let mut counts = vec![0; k.min(Board::MAX_SIDE)];
        counts.push(count);
        counts
    }

    async fn count_row_by_row(&self, meter: &mut Meter<'_>) -> Vec<u64> {
        let tree = Tree::new(&self.board, &self.ks);
        let mut counter =
            Counter { tree: &tree, counts: vec![0; tree.most + 1], copies: 1, steps: 0 };
        let mut calls = VecDeque::from([Call::default()]);
        while self.pieces > 1
            && calls.len() < CALLS_TO_DEAL
            && let Some(call) = calls.pop_front()
        {
            // Every piece opens these calls, and only one may count them.
            if self.piece == 0 {
                counter.count_call(call);
            }
            calls.extend(tree.children(call));
        }

        let mut waiting: Vec<Call> =
            calls.into_iter().skip(self.piece).step_by(self.pieces).collect();
        while let Some(call) = waiting.pop() {
            counter.count_call(call);
            if tree.bound(call.row, call.placed) > MAX_UNBROKEN_STEPS {
                waiting.extend(tree.children(call));
                counter.steps += tree.rows.len();
            } else if tree.needs_every_row && call.placed < tree.most {
                counter.fill(&tree.rows[call.row..], call.attacked);
            } else {
                counter.dfs(call.row, call.placed, call.attacked);
            }
            meter.spend(std::mem::take(&mut counter.steps) * EFFORT_PER_STEP).await;
        }
        counter.counts
    }
}

/// Turns effort into progress.
struct Meter<'a> {
    pace: &'a Pace,
    cost: f64,
    cost_left: f64,
}

impl Meter<'_> {
    /// The cost is a guess, so progress slows down near its end and never passes it.
    async fn spend(&mut self, effort: usize) {
        let speed = (10.0 * self.cost_left / self.cost).min(1.0);
        let gain = (effort as f64 * speed).min(self.cost_left);
        self.cost_left -= gain;
        self.pace.gain(gain);
        self.pace.spend(effort).await;
    }
}

struct Counter<'a> {
    tree: &'a Tree,
    counts: Vec<u64>,
    /// How many placements each one that is found stands for.
    copies: u64,
    /// The rows that have been looked at since the last pause.
    steps: usize,
}

impl Counter<'_> {
    /// Counts the placement that `call` starts from, and gets ready for those below it.
    fn count_call(&mut self, call: Call) {
        self.copies = if call.counts_twice { 2 } else { 1 };
        self.counts[call.placed] += self.copies;
    }

    /// Counts each way to stand more queens from `first_row` down.
    fn dfs(&mut self, first_row: usize, placed: usize, mut attacked: Attacked) {
        for row in first_row..self.tree.ends[placed] {
            self.steps += 1;
            let mut free = attacked.free(self.tree.rows[row]);
            self.counts[placed + 1] += self.copies * u64::from(free.count_ones());
            while free != 0 && placed + 1 < self.tree.most {
                let queen = free & free.wrapping_neg(); // The lowest bit.
                free -= queen;
                self.dfs(row + 1, placed + 1, attacked.below(queen));
            }
            attacked = attacked.below(0);
        }
    }

    /// The same where no row may stay empty, as for n queens on n × n. This is a third quicker.
    fn fill(&mut self, rows: &[u64], attacked: Attacked) {
        let mut free = attacked.free(rows[0]);
        let Some(&next_row) = rows.get(1) else {
            self.counts[self.tree.most] += self.copies * u64::from(free.count_ones());
            return;
        };
        while free != 0 {
            self.steps += 1;
            let queen = free & free.wrapping_neg();
            free -= queen;
            let below = attacked.below(queen);
            if below.free(next_row) != 0 {
                self.fill(&rows[1..], below);
            }
        }
    }
}
