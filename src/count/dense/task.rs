//! One independent part of the dense method's sum.

use num_bigint::BigInt;

use super::histogram::Group;
use super::sum::{Limits, Sum};
use crate::board::{Board, LineSet};
use crate::job::Pace;

/// A set of columns is split here. The sets that share a high part make one batch.
const LOW_COLUMNS: usize = 12;

/// The sign vectors with `plus` plus signs, or every `pieces`th batch of them.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "worker", derive(serde::Serialize, serde::Deserialize))]
pub struct DenseTask {
    pub(super) board: Board,
    pub(super) most: usize,
    pub(super) plus: usize,
    pub(super) piece: usize,
    pub(super) pieces: usize,
}

/// The effort for one vector of signs.
///
/// Fitted to random boards. Larger ones have more histograms, which outgrow the processor's cache
/// and at last the stores.
pub fn cost_per_vector(board: &Board) -> f64 {
    let extra_rows = board.rows().saturating_sub(26) as f64;
    let extra_columns = board.columns().saturating_sub(26) as f64;
    (1.25 * board.rows() as f64 + 0.22 * extra_rows.powi(2)) * (1.0 + 0.16 * extra_columns)
}

impl DenseTask {
    pub fn cost(&self) -> f64 {
        binomial(self.free_columns(), self.plus) as f64 * cost_per_vector(&self.board)
            / self.pieces as f64
    }

    /// Its share of `2^(columns - 1)` times each count.
    pub async fn run(&self, pace: &Pace) -> Vec<BigInt> {
        self.run_within(Limits::REAL, pace).await
    }

    /// Of two opposite sign vectors only one is wanted. With as many plus as minus signs, that is
    /// the one whose last sign is minus.
    fn free_columns(&self) -> usize {
        self.board.columns() - usize::from(2 * self.plus == self.board.columns())
    }

    pub(super) async fn run_within(&self, limits: Limits, pace: &Pace) -> Vec<BigInt> {
        let low_columns = LOW_COLUMNS.min((self.free_columns() * 2).div_ceil(3));
        let mut by_size = vec![Vec::new(); self.plus + 1];
        for low in 0..1_u64 << low_columns {
            if let Some(sets) = by_size.get_mut(low.count_ones() as usize) {
                sets.push(low);
            }
        }
        let lows = by_size.concat();

        let (inner, outer) = self.groups();
        let centre = self.centre(&inner);
        // A row's sum of signs is 2 * overlap - tiles. Less the centre, that is twice its value,
        // less 1 in a group of the other parity.
        let shift =
            outer.first().map_or(0, |row| (i64::from(row.count_ones()) + centre).rem_euclid(2));
        let group = |rows: &[u64]| {
            let offset = |row: u64| (i64::from(row.count_ones()) + centre).div_euclid(2);
            Group::new(rows.iter().map(|&row| (row, offset(row))).collect(), self.plus, &lows)
        };
        let mut sum = Sum::new(group(&inner), group(&outer), shift, self.most + 1, limits);
        pace.spend(lows.len() * self.board.rows() * 2).await;

        let highs = (0..1_u64 << (self.free_columns() - low_columns)).filter_map(|high| {
            let size = self
                .plus
                .checked_sub(high.count_ones() as usize)
                .filter(|&size| size <= low_columns)?;
            Some((high << low_columns, size))
        });
        let effort = cost_per_vector(&self.board);
        for (high, size) in highs.skip(self.piece).step_by(self.pieces) {
            let first = by_size[..size].iter().map(Vec::len).sum();
            sum.add(high, first, &by_size[size], pace).await;
            pace.gain(by_size[size].len() as f64 * effort);
        }

        // Undo the halving, which took 2^j from coefficient j and gave 2 for each outer row.
        let total = sum.finish(pace).await;
        let centred: Vec<BigInt> =
            (total.coefficients().enumerate()).map(|(j, sum)| sum << j >> outer.len()).collect();
        self.weighted(&centred, centre)
    }

    /// The inner and outer rows. Within each, the numbers of tiles have one parity, which makes for
    /// few histograms. The smaller group is the inner one, since its product is added for every set.
    fn groups(&self) -> (Vec<u64>, Vec<u64>) {
        let (even, odd): (Vec<u64>, Vec<u64>) = self
            .board
            .tiles_by_row()
            .iter()
            .copied()
            .map(LineSet::bits)
            .partition(|row| row.count_ones() % 2 == 0);
        let (mut inner, mut outer) =
            if even.len() <= odd.len() { (even, odd) } else { (odd, even) };
        if inner.is_empty() {
            inner = outer.split_off(outer.len() / 2);
        }
        (inner, outer)
    }

    /// Near the mean of the rows' sums of signs, and of the same parity as the inner rows'.
    fn centre(&self, inner: &[u64]) -> i64 {
        let columns = self.board.columns() as i64;
        let tiles = self.board.tiles().count() as i64;
        let mean = tiles * (2 * self.plus as i64 - columns) / (columns * self.board.rows() as i64);
        mean - (mean + i64::from(inner[0].count_ones())).rem_euclid(2)
    }

    /// From the sums of e_j(Ad - centre), those of e_k(d) * e_k(Ad).
    fn weighted(&self, centred: &[BigInt], centre: i64) -> Vec<BigInt> {
        let mut of_signs = vec![0_i64; self.most + 1];
        of_signs[0] = 1;
        for column in 0..self.board.columns() {
            let sign = if column < self.plus { 1 } else { -1 };
            for k in (0..self.most).rev() {
                of_signs[k + 1] += sign * of_signs[k];
            }
        }
        let uncentred = |k: usize| {
            (0..=k).fold(BigInt::ZERO, |sum, j| {
                sum * centre + &centred[j] * binomial(self.board.rows() - j, k - j)
            })
        };
        of_signs.iter().enumerate().map(|(k, weight)| uncentred(k) * weight).collect()
    }
}

/// The ways to choose `k` things from `n`, for `n` up to 64.
pub fn binomial(n: usize, k: usize) -> u64 {
    let mut ways: u128 = 1;
    for chosen in 0..k {
        ways = ways * n.saturating_sub(chosen) as u128 / (chosen as u128 + 1);
    }
    ways as u64
}
