//! The memoised search for wide boards, which remembers as little as it can.
//!
//! A column with no tile in any later row is forgotten, and of interchangeable columns only the
//! number in use is kept. A state is then a number of rooks for each group of open columns. It
//! holds the ways to reach it, for each number of rooks in closed columns.

mod layer;
mod order;
mod table;

use std::ops::RangeInclusive;

use num_bigint::BigUint;

use self::layer::Layer;
pub use self::order::arranged;
use self::table::Table;
use super::limbs;
use crate::board::{Board, LineSet};
use crate::job::Pace;

/// The effort of finding a state in a table.
const LOOKUP: usize = 12;

/// A count that is ready to run, from the top row down.
pub struct Sweep {
    rows: Vec<LineSet>,
    ks: RangeInclusive<usize>,
    layers: Vec<Layer>,
    /// A bound on the states in each layer.
    states: Vec<f64>,
    /// The limbs in each number.
    width: usize,
}

impl Sweep {
    /// Prepares to count the placements of `ks` rooks, where the largest k is at least 1.
    pub fn new(board: &Board, ks: RangeInclusive<usize>) -> Self {
        let layers = Layer::all(board.tiles_by_row(), &ks);
        Self {
            rows: board.tiles_by_row().to_vec(),
            width: limbs::needed(board, *ks.end()),
            states: layers.iter().map(Layer::states).collect(),
            layers,
            ks,
        }
    }

    /// An estimate of the effort.
    pub fn cost(&self) -> f64 {
        (0..self.rows.len()).map(|row| self.states[row] * self.effort_per_state(row) as f64).sum()
    }

    /// A bound on the memory in use at any time.
    pub fn bytes(&self) -> f64 {
        (0..self.rows.len())
            .map(|row| self.table_bytes(row) + self.table_bytes(row + 1))
            .fold(0.0, f64::max)
    }

    fn table_bytes(&self, index: usize) -> f64 {
        Table::bytes(self.states[index], self.stride(index))
    }

    fn stride(&self, index: usize) -> usize {
        self.layers[index].numbers() * self.width
    }

    fn effort_per_state(&self, row: usize) -> usize {
        let groups = &self.layers[row].groups;
        let moves = groups.iter().filter(|group| group.columns.overlaps(self.rows[row])).count();
        groups.len() + (1 + moves) * (LOOKUP + self.stride(row))
    }

    /// The counts from k = 0, of which those below the wanted range may be wrong.
    pub async fn count(&self, pace: &Pace) -> Vec<BigUint> {
        let most = *self.ks.end();
        let mut complete = vec![0; self.width];
        let mut table = Table::new(1, self.stride(0));
        if self.layers[0].closed.contains(&0) {
            table.entry(0)[0] = 1;
        }
        for row in 0..self.rows.len() {
            table.seal();
            let mut next = Table::new(self.states[row + 1] as usize, self.stride(row + 1));
            let crossing = Crossing::new(self, row);
            let effort = self.effort_per_state(row);
            // There may be fewer states than the bound that the cost goes by.
            let share = self.states[row] * effort as f64 / table.states().len() as f64;
            for (key, ways) in table.states() {
                pace.gain(share);
                crossing.branch(key, ways, &mut next, &mut complete);
                pace.spend(effort).await;
            }
            table = next;
        }

        // Every column is closed now, so one state is left.
        let mut counts = vec![BigUint::ZERO; most + 1];
        let closed = self.layers[self.rows.len()].closed.clone();
        for (k, ways) in closed.zip(table.entry(0).chunks(self.width)) {
            counts[k] = limbs::value(ways);
        }
        counts[most] = limbs::value(&complete);
        counts
    }
}

/// What becomes of one group as the sweep crosses a row.
struct Fate {
    shift: u32,
    mask: u64,
    /// How many of the group's columns have a tile in this row: all of them or none.
    tiles: u64,
    /// What each of its rooks adds to the next key, or `None` if the group closes.
    unit: Option<u64>,
}

/// The move from one layer to the next.
struct Crossing<'a> {
    from: &'a Layer,
    to: &'a Layer,
    fates: Vec<Fate>,
    width: usize,
    most: usize,
}

impl<'a> Crossing<'a> {
    fn new(sweep: &'a Sweep, row: usize) -> Self {
        let from = &sweep.layers[row];
        let to = &sweep.layers[row + 1];
        let mut fates = Vec::with_capacity(from.groups.len());
        for group in &from.groups {
            let successor = to.groups.iter().find(|next| next.columns.overlaps(group.columns));
            fates.push(Fate {
                shift: group.shift.min(63),
                mask: group.mask(),
                tiles: (group.columns & sweep.rows[row]).len() as u64,
                unit: successor.map(|next| next.unit()),
            });
        }
        Self { from, to, fates, width: sweep.width, most: *sweep.ks.end() }
    }

    /// Makes every move from one state. Placements that reach the largest k go to `complete`.
    fn branch(&self, key: u64, ways: &[u64], next: &mut Table, complete: &mut [u64]) {
        // The next key if this row is skipped.
        let mut skipped = 0;
        // The rooks in columns that stay open, and in those that close after this row.
        let mut open = 0;
        let mut closing = 0;
        // This row's tiles in columns with no rook.
        let mut free = 0;
        for fate in &self.fates {
            let used = key >> fate.shift & fate.mask;
            free += fate.tiles.saturating_sub(used);
            match fate.unit {
                Some(unit) => {
                    skipped += used * unit;
                    open += used as usize;
                }
                None => closing += used as usize,
            }
        }

        let one_short = self.most - 1 - open - closing;
        if self.from.closed.contains(&one_short) {
            let start = (one_short - self.from.closed.start()) * self.width;
            limbs::add_multiple(complete, &ways[start..][..self.width], free);
        }

        self.carry(ways, 1, next, skipped, open, closing);
        if one_short == 0 {
            return;
        }
        for fate in &self.fates {
            let choices = fate.tiles.saturating_sub(key >> fate.shift & fate.mask);
            match fate.unit {
                _ if choices == 0 => {}
                Some(unit) => self.carry(ways, choices, next, skipped + unit, open + 1, closing),
                None => self.carry(ways, choices, next, skipped, open, closing + 1),
            }
        }
    }

    /// Adds `ways`, `choices` times, to the state `key`. That state has `open` rooks in open
    /// columns, and `closing` more in closed columns than the one it came from.
    fn carry(
        &self,
        ways: &[u64],
        choices: u64,
        next: &mut Table,
        key: u64,
        open: usize,
        closing: usize,
    ) {
        if !self.to.open.contains(&open) {
            return;
        }
        let from_start = self.from.closed.start() + closing;
        let to_start = *self.to.closed.start();
        let first = from_start.max(to_start);
        let last =
            (self.from.closed.end() + closing).min(*self.to.closed.end()).min(self.most - 1 - open);
        if first <= last {
            let from =
                &ways[(first - from_start) * self.width..][..(last + 1 - first) * self.width];
            limbs::add_multiple(
                &mut next.entry(key)[(first - to_start) * self.width..],
                from,
                choices,
            );
        }
    }
}
