//! Boards with no structure, by Glynn's formula for the permanent, extended to every k.
//!
//! Let A be the board as a 0/1 matrix with n columns, and e_k the elementary symmetric polynomial.
//! Over the vectors d of n signs, taking one of each opposite pair,
//!
//! ```text
//! 2^(n-1) * count(k) = sum of e_k(d) * e_k(Ad)
//! ```
//!
//! e_k(d) depends only on the number of plus signs, so the sum is taken one such number at a time.

mod histogram;
mod sum;
mod task;
mod wide;

use num_bigint::{BigInt, BigUint};

pub use self::task::DenseTask;
#[cfg(test)]
pub use self::task::binomial;
use self::task::cost_per_vector;
use crate::board::Board;

const MAX_COLUMNS: usize = 32;

/// The effort of the [`tasks`], or `None` if the board is too wide. It has no more columns than rows.
pub fn cost(board: &Board) -> Option<f64> {
    if board.columns() > MAX_COLUMNS {
        return None;
    }
    let set_up = (board.rows() * board.columns() * 9000) as f64;
    let vectors = (1_u64 << (board.columns() - 1)) as f64;
    Some(set_up + vectors * cost_per_vector(board))
}

/// The tasks, longest first. Pieces of one task repeat each other's tables, so they are few.
pub fn tasks(board: &Board, most: usize, helpers: usize) -> Vec<DenseTask> {
    let wholes: Vec<DenseTask> = (0..=board.columns() / 2)
        .map(|plus| DenseTask { board: board.clone(), most, plus, piece: 0, pieces: 1 })
        .collect();
    let longest = wholes.iter().map(DenseTask::cost).sum::<f64>() / helpers as f64 * 0.7;
    let mut tasks = Vec::new();
    for whole in wholes {
        let pieces = (whole.cost() / longest).ceil() as usize;
        for piece in 0..pieces {
            tasks.push(DenseTask { piece, pieces, ..whole.clone() });
        }
    }
    tasks.sort_by_key(|task| std::cmp::Reverse(task.cost() as u64));
    tasks
}

/// The counts for k = 0 to `most`, which is at most the number of columns.
pub fn combine(board: &Board, most: usize, results: &[Vec<BigInt>]) -> Vec<BigUint> {
    let mut counts = Vec::new();
    for k in 0..=most {
        let total: BigInt = results.iter().map(|sums| &sums[k]).sum();
        counts.push(total.magnitude() >> (board.columns() - 1));
    }
    counts
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::sum::Limits;
    use super::*;
    use crate::count::flat;
    use crate::job::finish;
    use crate::testing::{boards, seeded};

    proptest! {
        #![proptest_config(seeded(100))]

        /// Tiny limits reach the paths for full stores, large products and full accumulators.
        #[test]
        fn any_limits_and_any_number_of_pieces_give_the_same_counts(
            board in boards(11),
            numbers in prop::sample::select(vec![1, 500, 100_000]),
            magnitude in prop::sample::select(vec![0, 8, 1000, Limits::REAL.magnitude]),
            helpers in 1..=8_usize,
        ) {
            let most = board.shorter_side();
            let run = |task: &DenseTask| finish(async |pace| task.run_within(Limits { numbers, magnitude }, pace).await);
            let results: Vec<_> = tasks(&board, most, helpers).iter().map(run).collect();
            prop_assert_eq!(combine(&board, most, &results), &finish(async |pace| flat::count(&board, pace).await)[..=most]);
        }
    }
}
