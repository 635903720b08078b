//! Boards and counts, written for other programs.

use num_bigint::BigUint;

use crate::board::Board;

/// One case in the judge's format. Holes pad a rectangle to a square, which changes no count.
pub fn judge_case(board: &Board, k: usize) -> String {
    let side = board.longer_side();
    format!("{side} {k}\n{}\n", Board::clamped(side, side, |square| board.is_tile(square)))
}

/// A whole input for the judge.
pub fn judge_input<'a>(cases: impl IntoIterator<Item = (&'a Board, usize)>) -> String {
    cases.into_iter().map(|(board, k)| judge_case(board, k)).collect::<String>() + "-1 -1\n"
}

/// A table of the counts from k = 0 up.
pub fn csv(counts: &[BigUint]) -> String {
    let mut text = "k,count\n".to_owned();
    for (k, count) in counts.iter().enumerate() {
        text += &format!("{k},{count}\n");
    }
    text
}

/// The rook polynomial, in the syntax that computer algebra systems share.
pub fn polynomial(counts: &[BigUint]) -> String {
    let mut terms = Vec::new();
    for (k, count) in counts.iter().enumerate() {
        if *count == BigUint::ZERO {
            continue;
        }
        let factor =
            if *count == BigUint::from(1_u8) { String::new() } else { format!("{count}*") };
        terms.push(match k {
            0 => count.to_string(),
            1 => format!("{factor}x"),
            _ => format!("{factor}x^{k}"),
        });
    }
    terms.join(" + ")
}
