//! Wide unsigned numbers packed side by side in a slice, with no allocation per number.
//!
//! A limb holds 57 bits, so that a limb times 64, plus another limb and a carry, fits a `u64`.
//! That matters in wasm, which has no wide multiplication.

use num_bigint::BigUint;

use crate::{Board, bits};

const BITS: usize = 57;

/// Enough limbs for the count of any k up to `most`, on this board or any part of it.
pub fn needed(board: &Board, most: usize) -> usize {
    // Letting rooks share columns gives one upper bound, and filling the holes gives another.
    let mut sharing = vec![0.0; most + 1];
    sharing[0] = 1.0;
    for &row in board.masks() {
        for k in (0..most).rev() {
            sharing[k + 1] += sharing[k] * bits::len(row) as f64;
        }
    }
    let (mut full, mut largest) = (1.0, 1.0_f64);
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
        *to = sum & bits::first(BITS);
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
        let top = bits::first(BITS);
        let (mut to, from) = ([top, top, 0], [top, top, 0]);
        add_multiple(&mut to, &from, 64);
        assert_eq!(value(&to), value(&from) * 65_u32);
    }
}
