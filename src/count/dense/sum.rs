//! Adds up, over many sets of columns, the product of one linear factor for each row.
//!
//! The product depends only on the histogram of the rows' values, and the rows come in two groups
//! with few histograms each. The inner group's product is cached by its histogram, and added to an
//! accumulator for the outer group's. Each accumulator is multiplied out once, at the end.

use rustc_hash::FxHashMap;

use super::histogram::{self, Group};
use super::wide::{LIMIT, Wide};
use crate::job::Pace;

/// The most that a store holds, in limits that tests make small.
#[derive(Clone, Copy)]
pub struct Limits {
    /// Numbers in one store, counting `MAP_OVERHEAD` for each entry.
    pub numbers: usize,
    /// The bound on a cached product, and on an accumulator before one more is added to it.
    pub magnitude: u64,
}

impl Limits {
    /// Two stores of 16 MiB.
    pub const REAL: Self = Self { numbers: 2 << 20, magnitude: LIMIT / 2 };
}

const MAP_OVERHEAD: usize = 6;
/// In place of a position in a store: this set must be done the slow way.
const NOWHERE: u32 = u32::MAX;

/// Short polynomials by histogram. Each is a bound on its coefficients, then the coefficients.
struct Store {
    positions: FxHashMap<u64, u32>,
    numbers: Vec<i64>,
}

pub struct Sum {
    inner: Group,
    outer: Group,
    /// An inner row with value v has the factor `z + v`, and an outer one `2z + 2v - outer_shift`.
    outer_shift: i64,
    limits: Limits,
    stride: usize,
    products: Store,
    accumulators: Store,
    term: Wide,
    total: Wide,
    keys: Vec<u64>,
    positions: [Vec<u32>; 2],
    /// Effort that has not yet been reported.
    effort: usize,
}

impl Sum {
    /// Keeps the first `length` coefficients.
    pub fn new(
        inner: Group,
        outer: Group,
        outer_shift: i64,
        length: usize,
        limits: Limits,
    ) -> Self {
        let store = || Store { positions: FxHashMap::default(), numbers: Vec::new() };
        Self {
            stride: 1 + length.min(inner.len() + 1),
            inner,
            outer,
            outer_shift,
            limits,
            products: store(),
            accumulators: store(),
            term: Wide::new(length),
            total: Wide::new(length),
            keys: Vec::new(),
            positions: Default::default(),
            effort: 0,
        }
    }

    /// Adds the sets made of `high` and each of `lows`, which start at position `first` of all lows.
    ///
    /// Each stage runs over the whole batch, so that the processor can overlap its cache misses.
    pub async fn add(&mut self, high: u64, first: usize, lows: &[u64], pace: &Pace) {
        let is_full = |store: &Store| {
            (store.positions.len() + lows.len()) * (self.stride + MAP_OVERHEAD)
                > self.limits.numbers
        };
        let products_are_full = is_full(&self.products);
        let accumulators_are_full = is_full(&self.accumulators);
        if products_are_full {
            self.products.positions.clear();
            self.products.numbers.clear();
        }
        if accumulators_are_full {
            self.empty_accumulators(pace).await;
        }
        self.keys.resize(lows.len(), 0);
        self.find_products(high, first);
        self.find_accumulators(high, first);
        self.accumulate(high, lows);
        pace.spend(
            std::mem::take(&mut self.effort) + lows.len() * (self.inner.len() + self.outer.len()),
        )
        .await;
    }

    pub async fn finish(mut self, pace: &Pace) -> Wide {
        self.empty_accumulators(pace).await;
        self.total
    }

    fn find_products(&mut self, high: u64, first: usize) {
        self.inner.keys(high, first, &mut self.keys);
        self.products.find(
            &self.keys,
            &mut self.positions[0],
            self.stride,
            self.limits,
            |key, product| {
                self.effort += self.stride * self.stride;
                let bound = histogram::values(key)
                    .try_fold(1_u64, |bound, value| bound.checked_mul(1 + value.unsigned_abs()));
                let Some(bound) = bound
                    .filter(|&bound| bound <= self.limits.magnitude && self.inner.is_sound(key))
                else {
                    return false;
                };
                product[0] = bound as i64;
                product[1] = 1;
                for (degree, value) in histogram::values(key).enumerate() {
                    let mut higher = 0;
                    for coefficient in product[1..].iter_mut().take(degree + 2) {
                        let old = *coefficient;
                        *coefficient += value * higher;
                        higher = old;
                    }
                }
                true
            },
        );
    }

    fn find_accumulators(&mut self, high: u64, first: usize) {
        self.outer.keys(high, first, &mut self.keys);
        let is_sound = |key, _: &mut [i64]| self.outer.is_sound(key);
        self.accumulators.find(
            &self.keys,
            &mut self.positions[1],
            self.stride,
            self.limits,
            is_sound,
        );
    }

    fn accumulate(&mut self, high: u64, lows: &[u64]) {
        for (index, low) in lows.iter().enumerate() {
            let from = self.positions[0][index];
            let to = self.positions[1][index];
            if from == NOWHERE || to == NOWHERE {
                self.add_slowly(high | low);
                continue;
            }
            let accumulator = &mut self.accumulators.numbers[to as usize..][..self.stride];
            for (sum, number) in
                accumulator.iter_mut().zip(&self.products.numbers[from as usize..][..self.stride])
            {
                *sum += number;
            }
            if accumulator[0] as u64 > self.limits.magnitude {
                self.multiply_out(self.keys[index], to);
            }
        }
    }

    /// Glynn's formula as it stands, for a set that the stores cannot take.
    #[cold]
    fn add_slowly(&mut self, set: u64) {
        self.term.set(&[1], 1);
        for value in self.inner.values_for(set) {
            self.term.multiply(1, value);
        }
        for value in self.outer.values_for(set) {
            self.term.multiply(2, 2 * value - self.outer_shift);
        }
        self.total.add(&mut self.term);
        self.effort += 60 * (self.inner.len() + self.outer.len());
    }

    /// Moves one accumulator into the total.
    #[cold]
    fn multiply_out(&mut self, key: u64, position: u32) {
        let accumulator = &mut self.accumulators.numbers[position as usize..][..self.stride];
        self.term.set(&accumulator[1..], accumulator[0] as u64);
        accumulator.fill(0);
        for value in histogram::values(key) {
            self.term.multiply(2, 2 * value - self.outer_shift);
        }
        self.total.add(&mut self.term);
        self.effort += 60 * self.outer.len();
    }

    async fn empty_accumulators(&mut self, pace: &Pace) {
        let mut positions = std::mem::take(&mut self.accumulators.positions);
        for (key, position) in positions.drain() {
            self.multiply_out(key, position);
            pace.spend(std::mem::take(&mut self.effort)).await;
        }
        self.accumulators.positions = positions;
        self.accumulators.numbers.clear();
    }
}

impl Store {
    /// Writes the position of each key. For a new one, `fill` is given zeros and may refuse it.
    fn find(
        &mut self,
        keys: &[u64],
        found: &mut Vec<u32>,
        stride: usize,
        limits: Limits,
        mut fill: impl FnMut(u64, &mut [i64]) -> bool,
    ) {
        found.resize(keys.len(), NOWHERE);
        for (found, &key) in found.iter_mut().zip(keys) {
            *found = match self.positions.get(&key) {
                Some(&position) => position,
                None => self.insert(key, stride, limits, &mut fill),
            };
        }
    }

    #[cold]
    fn insert(
        &mut self,
        key: u64,
        stride: usize,
        limits: Limits,
        fill: &mut dyn FnMut(u64, &mut [i64]) -> bool,
    ) -> u32 {
        let position = self.numbers.len();
        // Growing by doubling would leave holes in wasm's memory, which never shrinks.
        if position == 0 {
            self.numbers.reserve_exact(limits.numbers);
        }
        self.numbers.resize(position + stride, 0);
        if !fill(key, &mut self.numbers[position..]) {
            self.numbers.truncate(position);
            return NOWHERE;
        }
        self.positions.insert(key, position as u32);
        position as u32
    }
}
