//! Wide unsigned numbers packed side by side in a slice, with no allocation per number.
//!
//! A limb holds 57 bits, so that a limb times 64, plus another limb and a carry, fits a `u64`.
//! That matters in wasm, which has no wide multiplication.

use num_bigint::BigUint;

use crate::board::Board;

const BITS: usize = 57;
const LARGEST_LIMB: u64 = (1 << BITS) - 1;

/// Enough limbs for the count of any k up to `most`, on this board or any part of it.
pub fn needed(board: &Board, most: usize) -> usize {
    // Letting rooks share columns gives one upper bound, and filling the holes gives another.
    let mut sharing = vec![0.0; most + 1];
    sharing[0] = 1.0;
    for tiles in board.tiles_by_row() {
        for k in (0..most).rev() {
            sharing[k + 1] += sharing[k] * tiles.len() as f64;
        }
    }
    let mut full = 1.0;
    let mut largest = 1.0_f64;
    for k in 0..most.min(board.shorter_side()) {
        full *= ((board.rows() - k) * (board.columns() - k)) as f64 / (k + 1) as f64;
        largest = largest.max(sharing[k + 1].min(full));
    }
    // The margin is far more than the rounding in a few hundred operations.
    let mut room = largest * 1.001;
    let mut limbs = 0;
    while room >= 1.0 {
        room /= (1_u64 << BITS) as f64;
        limbs += 1;
    }
    limbs
}

/// Adds `from` times `factor`, which is at most 64, to `to`. No sum may outgrow its limbs.
///
/// The slices may hold several numbers each, since no carry passes from one to the next.
pub fn add_multiple(to: &mut [u64], from: &[u64], factor: u64) {
    let mut carry = 0;
    for (to, from) in to.iter_mut().zip(from) {
        let sum = *to + from * factor + carry;
        *to = sum & LARGEST_LIMB;
        carry = sum >> BITS;
    }
    debug_assert_eq!(carry, 0);
}

/// The value of one number.
pub fn value(limbs: &[u64]) -> BigUint {
    limbs.iter().rev().fold(BigUint::ZERO, |high, &limb| (high << BITS) + limb)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_largest_limbs_and_factor_do_not_wrap() {
        let from = [LARGEST_LIMB, LARGEST_LIMB, 0];
        let mut to = from;
        add_multiple(&mut to, &from, 64);
        assert_eq!(value(&to), value(&from) * 65_u32);
    }
}
