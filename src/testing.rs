//! Generators for property tests. The integration tests include this file too.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

// Not `crate::board`, which the integration tests do not have.
use super::Board;

/// The same cases on every run.
pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1321),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// Boards of every shape up to `side` × `side`, from nearly empty to nearly full.
pub fn boards(side: usize) -> impl Strategy<Value = Board> {
    (1..=side, 1..=side, 0.05..0.98).prop_flat_map(|(rows, columns, density)| {
        prop::collection::vec(prop::bool::weighted(density), rows * columns).prop_map(
            move |cells| {
                Board::from_fn(rows, columns, |square| cells[square.row * columns + square.column])
                    .unwrap()
            },
        )
    })
}
