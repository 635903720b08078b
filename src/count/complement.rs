//! The counts of a board from those of its holes, by inclusion and exclusion.
//!
//! ```text
//! count(k) = sum over j of (-1)^j * holes(j) * (ways to put k - j rooks on a full board with
//!                                               j fewer rows and j fewer columns)
//! ```

use num_bigint::{BigInt, BigUint};

/// The counts for k = 0 to `most` on a board of this size, where `holes` has them for its inverse.
pub fn from_holes(rows: usize, columns: usize, holes: &[BigUint], most: usize) -> Vec<BigUint> {
    let mut counts = vec![BigInt::ZERO; most + 1];
    for (j, ways) in holes.iter().enumerate().take(most + 1) {
        let mut term = BigInt::from(ways.clone()) * if j % 2 == 0 { 1 } else { -1 };
        for (k, count) in counts.iter_mut().enumerate().skip(j) {
            *count += &term;
            term = term * ((rows - k) * (columns - k)) / (k - j + 1);
        }
    }
    counts.into_iter().map(|count| count.into_parts().1).collect()
}
