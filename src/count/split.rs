//! Parts that share no row or column are counted separately, and their polynomials multiplied.

use num_bigint::BigUint;

use crate::{Board, bits};

/// The parts of `board`, each with no empty row or column, and no wider than tall.
pub fn parts(board: &Board) -> Vec<Board> {
    let mut parts = Vec::new();
    let mut unclaimed = bits::union(board.masks());
    while unclaimed != 0 {
        let rows_in =
            |columns: u64| board.masks().iter().copied().filter(move |row| row & columns != 0);
        let (mut columns, mut grown) = (0, 1 << unclaimed.trailing_zeros());
        while grown != columns {
            columns = grown;
            // A column that is found counts at once, so that a long chain takes few passes.
            let both_ways = board.masks().iter().chain(board.masks().iter().rev());
            grown = both_ways
                .fold(columns, |found, row| if row & found != 0 { found | row } else { found });
        }
        unclaimed &= !columns;
        let rows: Vec<u64> = rows_in(columns).map(|row| packed(row, columns)).collect();
        let part = Board::from_masks(&rows, bits::len(columns));
        parts.push(if part.columns() > part.rows() { part.transposed() } else { part });
    }
    parts
}

/// `row`, with the columns that are not in `kept` closed up.
fn packed(row: u64, kept: u64) -> u64 {
    if kept == bits::first(bits::len(kept)) {
        return row;
    }
    bits::members(row).fold(0, |packed, column| packed | 1 << bits::len(kept & bits::first(column)))
}

/// The product of two polynomials, up to the power `most`.
pub fn multiply(a: &[BigUint], b: &[BigUint], most: usize) -> Vec<BigUint> {
    let mut product = vec![BigUint::ZERO; (a.len() + b.len() - 1).min(most + 1)];
    for (i, a) in a.iter().enumerate().take(product.len()) {
        for (sum, b) in product[i..].iter_mut().zip(b) {
            *sum += a * b;
        }
    }
    product
}
