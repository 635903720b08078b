//! Picks the cheapest way to count a board, by estimated effort.

use std::ops::RangeInclusive;

use super::plan::{Plan, Step};
use super::sweep::{Sweep, arranged};
use super::{dense, flat, split};
use crate::job::Pace;
use crate::{Board, max_rooks};

/// The page may hold two sweeps and four dense tasks at once, all within 512 MiB.
const MAX_BYTES: f64 = (160 << 20) as f64;
/// Boards nested more deeply than this in complements are like staircases, which the sweep handles.
const MAX_COMPLEMENTS: usize = 6;

/// A plan for `ks` rooks, or `None` if no method fits.
pub async fn plan(board: &Board, ks: RangeInclusive<usize>, pace: &Pace) -> Option<Plan> {
    plan_parts(split::parts(board), ks, MAX_COMPLEMENTS, pace).await
}

async fn plan_parts(
    parts: Vec<Board>,
    ks: RangeInclusive<usize>,
    complements: usize,
    pace: &Pace,
) -> Option<Plan> {
    let capacities: Vec<usize> = parts.iter().map(max_rooks).collect();
    let capacity: usize = capacities.iter().sum();
    let mut plans = Vec::new();
    if *ks.end() > 0 && *ks.start() <= capacity {
        for (part, own) in parts.into_iter().zip(capacities) {
            // A part must hold the rooks that the others have no room for.
            let part_ks = ks.start().saturating_sub(capacity - own)..=own.min(*ks.end());
            plans.push(plan_part(part, part_ks, complements, pace).await?);
        }
    }
    if plans.len() == 1 {
        return plans.pop();
    }
    Some(Plan { cost: plans.iter().map(|plan| plan.cost).sum(), step: Step::Product(plans), ks })
}

async fn plan_part(
    board: Board,
    ks: RangeInclusive<usize>,
    complements: usize,
    pace: &Pace,
) -> Option<Plan> {
    let (rows, columns, most) = (board.rows(), board.columns(), *ks.end());
    let mut best =
        Best { plan: None, ks: ks.clone(), effort_of_looking: 50_000 + rows * columns * 100 };
    best.offer(flat::cost(&board), || Step::Flat(board.clone()));
    best.offer(dense::cost(&board), || Step::Dense(board.clone()));

    // Whichever is fewer, tiles or holes, is the likelier to be cheap, and so goes first.
    let is_mostly_tiles = || 3 * board.tiles().count() > 2 * rows * columns;
    let holes_first = best.is_worth_improving() && is_mostly_tiles();
    for tries_holes in [holes_first, !holes_first] {
        if !tries_holes {
            best.try_sweeps(&board, pace).await;
        } else if complements > 0 && best.is_worth_improving() {
            let parts = split::parts(&board.inverted());
            // Unless something fell away, the holes of the holes are this board again.
            let is_whole =
                matches!(&parts[..], [part] if part.rows() + part.columns() == rows + columns);
            let complements = if is_whole { 0 } else { complements - 1 };
            if let Some(holes) = Box::pin(plan_parts(parts, 0..=most, complements, pace)).await {
                let cost = holes.cost + (most * most * 40) as f64;
                best.offer(Some(cost), || Step::Complement {
                    rows,
                    columns,
                    holes: Box::new(holes),
                });
            }
        }
    }
    best.plan
}

struct Best {
    plan: Option<Plan>,
    ks: RangeInclusive<usize>,
    effort_of_looking: usize,
}

impl Best {
    fn offer(&mut self, cost: Option<f64>, step: impl FnOnce() -> Step) {
        if let Some(cost) =
            cost.filter(|&cost| self.plan.as_ref().is_none_or(|best| cost < best.cost))
        {
            self.plan = Some(Plan { step: step(), ks: self.ks.clone(), cost });
        }
    }

    fn is_worth_improving(&self) -> bool {
        self.plan.as_ref().is_none_or(|best| best.cost > 2.0 * self.effort_of_looking as f64)
    }

    async fn try_sweeps(&mut self, board: &Board, pace: &Pace) {
        for is_turned in [false, true] {
            if self.is_worth_improving() {
                let board = if is_turned { arranged(&board.transposed()) } else { arranged(board) };
                let sweep = Sweep::new(&board, self.ks.clone());
                self.offer((sweep.bytes() <= MAX_BYTES).then(|| sweep.cost()), || {
                    Step::Sweep(sweep)
                });
                pace.spend(self.effort_of_looking).await;
            }
        }
    }
}
