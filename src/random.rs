//! Seeded randomness. A seed gives the same values on every platform.

use num_bigint::BigUint;

use crate::board::Board;
use crate::board::LineSet;

/// A stream of random choices.
#[derive(Clone, Debug)]
pub struct Random(oorandom::Rand32);

impl Random {
    /// The stream for `seed`.
    pub fn new(seed: u64) -> Self {
        Self(oorandom::Rand32::new(seed))
    }

    /// The stream for any text.
    pub fn from_text(seed: &str) -> Self {
        // FNV-1a. Links rely on it, so it cannot be a hasher that may change between releases.
        let mut hash: u64 = 0xcbf2_9ce4_8422_2325;
        for byte in seed.bytes() {
            hash = (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        }
        Self::new(hash)
    }

    /// A uniform choice from `0..limit`, which must not be empty.
    pub fn below(&mut self, limit: usize) -> usize {
        self.0.rand_range(0..limit as u32) as usize
    }

    /// A uniform choice from `lines`, which must not be empty.
    pub fn one_of(&mut self, lines: LineSet) -> usize {
        lines.iter().nth(self.below(lines.len())).expect("the index is below the length")
    }

    /// `0..length` in a random order.
    pub fn shuffled(&mut self, length: usize) -> Vec<usize> {
        let mut order: Vec<usize> = (0..length).collect();
        for index in 1..length {
            order.swap(index, self.below(index + 1));
        }
        order
    }

    /// A uniform choice from 0 up to, but not including, 1.
    pub fn fraction(&mut self) -> f64 {
        f64::from(self.0.rand_u32()) / (f64::from(u32::MAX) + 1.0)
    }

    /// True `percent` times in a hundred.
    pub fn chance(&mut self, percent: u32) -> bool {
        self.0.rand_range(0..100) < percent
    }

    /// A uniform choice from `0..limit`, or `None` if there is nothing to choose from.
    pub fn big_below(&mut self, limit: &BigUint) -> Option<BigUint> {
        let bits = limit.bits();
        if bits == 0 {
            return None;
        }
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

/// A square board with this many `tiles`, unless that left a row or column empty.
pub fn scatter(side: usize, tiles: usize, random: &mut Random) -> Option<Board> {
    let order = random.shuffled(side * side);
    let board =
        Board::clamped(side, side, |square| order[square.row * side + square.column] < tiles);
    board.has_no_empty_line().then_some(board)
}
