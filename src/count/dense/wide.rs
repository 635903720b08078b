//! Polynomials with coefficients of any size, built from 64-bit operations that cannot overflow.
//!
//! A coefficient is the sum of its entry in each plane, times 2^32 for each plane before it. Entries
//! may be negative or exceed 32 bits, so the planes can be worked on separately with no carries. A
//! bound on the entries is kept, and they are carried before any operation that might pass `LIMIT`.

use num_bigint::BigInt;

/// No entry is ever larger than this in magnitude.
pub const LIMIT: u64 = 1 << 62;
const PLANE_BITS: u32 = 32;

/// The leading coefficients of a polynomial, highest power first.
pub struct Wide {
    /// Each plane has `length` entries.
    planes: Vec<i64>,
    length: usize,
    /// How many entries of a plane may be other than zero.
    filled: usize,
    bound: u64,
}

impl Wide {
    /// Zero, keeping `length` coefficients.
    pub fn new(length: usize) -> Self {
        Self { planes: vec![0; length], length, filled: length, bound: 0 }
    }

    /// Becomes `coefficients`, none of which exceeds `bound`, which is at most [`LIMIT`].
    pub fn set(&mut self, coefficients: &[i64], bound: u64) {
        self.planes.clear();
        self.planes.extend(coefficients);
        self.planes.resize(self.length, 0);
        self.filled = coefficients.len();
        self.bound = bound;
    }

    /// Multiplies by `lead * z + constant`, where both are small.
    pub fn multiply(&mut self, lead: i64, constant: i64) {
        let growth = lead.unsigned_abs() + constant.unsigned_abs();
        // Comparing lengths in bits is a little cautious, and saves a division.
        if self.bound.leading_zeros() + growth.leading_zeros() < 66 {
            self.carry();
        }
        self.bound *= growth;
        self.filled = self.length.min(self.filled + 1);
        for plane in self.planes.chunks_mut(self.length) {
            let mut higher = 0;
            for entry in &mut plane[..self.filled] {
                let old = *entry;
                *entry = lead * old + constant * higher;
                higher = old;
            }
        }
    }

    pub fn add(&mut self, other: &mut Self) {
        if self.bound + other.bound > LIMIT {
            self.carry();
            other.carry();
        }
        self.bound += other.bound;
        self.planes.resize(self.planes.len().max(other.planes.len()), 0);
        for (sum, entry) in self.planes.iter_mut().zip(&other.planes) {
            *sum += entry;
        }
    }

    /// Brings every entry down to 31 bits and a sign, adding a plane if that takes one.
    fn carry(&mut self) {
        let used = self.planes.len();
        self.planes.resize(used + self.length, 0);
        for index in 0..used {
            let high = (self.planes[index] + (1 << (PLANE_BITS - 1))) >> PLANE_BITS;
            self.planes[index] -= high << PLANE_BITS;
            self.planes[index + self.length] += high;
        }
        if self.planes[used..].iter().all(|&entry| entry == 0) {
            self.planes.truncate(used);
        }
        self.bound = 1 << (PLANE_BITS - 1);
    }

    pub fn coefficients(&self) -> impl Iterator<Item = BigInt> {
        (0..self.length).map(|index| {
            let entries = self.planes.chunks(self.length).rev().map(|plane| plane[index]);
            entries.fold(BigInt::ZERO, |high, entry| (high << PLANE_BITS) + entry)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn entries_at_the_limit_survive_every_operation() {
        for (sign, constant) in [(1, 64), (1, -64), (-1, 64), (-1, 0)] {
            let start = sign * LIMIT as i64;
            let mut sum = Wide::new(2);
            let mut term = Wide::new(2);
            let mut expected = [BigInt::from(start), start.into()];
            let mut total = [BigInt::ZERO, BigInt::ZERO];
            term.set(&[start, start], LIMIT);
            for _ in 0..70 {
                sum.add(&mut term);
                total = [&total[0] + &expected[0], &total[1] + &expected[1]];
                term.multiply(2, constant);
                expected = [&expected[0] * 2, &expected[1] * 2 + &expected[0] * constant];
            }
            assert!(term.coefficients().eq(expected) && sum.coefficients().eq(total));
        }
    }
}
