//! Seeded randomness. A seed gives the same values on every platform.

use num_bigint::BigUint;

/// A stream of random choices.
#[derive(Clone, Debug)]
pub struct Random(oorandom::Rand32);

impl Random {
    /// The stream for `seed`.
    pub fn new(seed: u64) -> Self {
        Self(oorandom::Rand32::new(seed))
    }

    /// True `percent` times in a hundred.
    pub fn chance(&mut self, percent: u32) -> bool {
        self.0.rand_range(0..100) < percent
    }

    /// A uniform choice from `0..limit`, or `None` if there is nothing to choose from.
    pub fn big_below(&mut self, limit: &BigUint) -> Option<BigUint> {
        let bits = Some(limit.bits()).filter(|&bits| bits > 0)?;
        let words = bits.div_ceil(32);
        // Drawing again, rather than taking a remainder, keeps every value equally likely.
        loop {
            let digits = (0..words).map(|_| self.0.rand_u32()).collect();
            let choice = BigUint::new(digits) >> (words * 32 - bits);
            if choice < *limit {
                return Some(choice);
            }
        }
    }
}
