//! Picks the cheapest way to count a board, by estimated effort.

use std::ops::RangeInclusive;

use super::matching::max_rooks;
use super::plan::{Plan, Step};
use super::sweep::{Sweep, arranged};
use super::{dense, flat, split};
use crate::board::Board;
use crate::job::Pace;

/// The page may hold two sweeps and four dense tasks at once, all within 512 MiB.
const MAX_BYTES: f64 = (160 << 20) as f64;
/// Boards nested more deeply than this in complements are like staircases, which the sweep handles.
const MAX_COMPLEMENTS: usize = 6;

/// A plan for `ks` rooks, or `None` if no method fits.
pub async fn plan(board: &Board, ks: RangeInclusive<usize>, pace: &Pace) -> Option<Plan> {
    plan_parts(split::parts(board), ks, MAX_COMPLEMENTS, pace).await
}

/// A plan for the board that is made of `parts`. It may turn to the holes `complements` more times.
async fn plan_parts(
    parts: Vec<Board>,
    ks: RangeInclusive<usize>,
    complements: usize,
    pace: &Pace,
) -> Option<Plan> {
    let least = *ks.start();
    let most = *ks.end();
    let capacities: Vec<usize> = parts.iter().map(max_rooks).collect();
    let total_capacity: usize = capacities.iter().sum();
    let mut plans = Vec::new();
    if most > 0 && least <= total_capacity {
        for (part, capacity) in parts.iter().zip(capacities) {
            // A part must hold the rooks that the others have no room for.
            let part_ks = least.saturating_sub(total_capacity - capacity)..=capacity.min(most);
            plans.push(plan_part(part, part_ks, complements, pace).await?);
        }
    }
    if plans.len() == 1 {
        return plans.pop();
    }
    let cost = plans.iter().map(|plan| plan.cost).sum();
    Some(Plan { step: Step::Product(plans), most, cost })
}

/// A plan for a board that cannot be split.
async fn plan_part(
    board: &Board,
    ks: RangeInclusive<usize>,
    complements: usize,
    pace: &Pace,
) -> Option<Plan> {
    let mut choice = Choice { board, ks, best: None };
    if let Some(cost) = flat::cost(board) {
        choice.offer(Step::Flat(board.clone()), cost);
    }
    if let Some(cost) = dense::cost(board) {
        choice.offer(Step::Dense(board.clone()), cost);
    }
    if !choice.is_worth_improving() {
        return choice.best;
    }
    // Whichever is fewer, tiles or holes, is the likelier to be cheap, and so goes first.
    let is_mostly_tiles = 3 * board.tiles().count() > 2 * board.rows() * board.columns();
    if is_mostly_tiles {
        choice.try_holes(complements, pace).await;
        choice.try_sweeps(pace).await;
    } else {
        choice.try_sweeps(pace).await;
        choice.try_holes(complements, pace).await;
    }
    choice.best
}

/// The cheapest plan so far for one part.
struct Choice<'a> {
    board: &'a Board,
    ks: RangeInclusive<usize>,
    best: Option<Plan>,
}

impl Choice<'_> {
    fn offer(&mut self, step: Step, cost: f64) {
        if self.best.as_ref().is_none_or(|best| cost < best.cost) {
            self.best = Some(Plan { step, most: *self.ks.end(), cost });
        }
    }

    /// What it takes to work out the cost of one more plan.
    fn effort_of_looking(&self) -> usize {
        50_000 + self.board.rows() * self.board.columns() * 100
    }

    fn is_worth_improving(&self) -> bool {
        self.best.as_ref().is_none_or(|best| best.cost > 2.0 * self.effort_of_looking() as f64)
    }

    /// Offers a sweep along the rows, and one along the columns.
    async fn try_sweeps(&mut self, pace: &Pace) {
        for is_turned in [false, true] {
            if !self.is_worth_improving() {
                return;
            }
            let board = if is_turned { &self.board.transposed() } else { self.board };
            let sweep = Sweep::new(&arranged(board), self.ks.clone());
            if sweep.bytes() <= MAX_BYTES {
                let cost = sweep.cost();
                self.offer(Step::Sweep(sweep), cost);
            }
            pace.spend(self.effort_of_looking()).await;
        }
    }

    /// Offers to count the holes instead of the tiles.
    async fn try_holes(&mut self, complements: usize, pace: &Pace) {
        if complements == 0 || !self.is_worth_improving() {
            return;
        }
        let rows = self.board.rows();
        let columns = self.board.columns();
        let most = *self.ks.end();
        let parts = split::parts(&self.board.inverted());
        // Unless something fell away, the holes of the holes are this board again.
        let is_whole = parts.len() == 1 && parts[0].rows() + parts[0].columns() == rows + columns;
        let complements = if is_whole { 0 } else { complements - 1 };
        if let Some(holes) = Box::pin(plan_parts(parts, 0..=most, complements, pace)).await {
            let cost = holes.cost + (most * most * 40) as f64;
            self.offer(Step::Complement { rows, columns, holes: Box::new(holes) }, cost);
        }
    }
}
