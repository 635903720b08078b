//! Each method, forced to run on boards where the planner would pick another.

use std::ops::RangeInclusive;

use num_bigint::BigUint;
use proptest::prelude::*;

use super::dense::binomial;
use super::exact::{count, count_all};
use super::plan::{Plan, Step};
use super::sweep::{Sweep, arranged};
use super::{complement, flat, planner, split};
use crate::board::Board;
use crate::dfs::count_plain;
use crate::job::finish;
use crate::testing::{boards, seeded};

/// Every way to count `board`, each with the wanted counts that it gives.
fn by_every_method(board: &Board, ks: RangeInclusive<usize>) -> Vec<(&'static str, Vec<BigUint>)> {
    let holes = Box::new(swept(&arranged(&board.inverted())));
    let mut steps = vec![
        ("sweep", Step::Sweep(Sweep::new(&arranged(board), ks.clone()))),
        ("turned sweep", Step::Sweep(Sweep::new(&arranged(&board.transposed()), ks.clone()))),
        ("dense", Step::Dense(board.clone())),
        ("parts", Step::Product(split::parts(board).iter().map(swept).collect())),
        ("holes", Step::Complement { rows: board.rows(), columns: board.columns(), holes }),
    ];
    if flat::cost(board).is_some() {
        steps.push(("flat", Step::Flat(board.clone())));
    }
    let mut results = Vec::new();
    for (name, step) in steps {
        let plan = Plan { step, most: *ks.end(), cost: 0.0 };
        results.push((name, finish(async |pace| plan.counts(ks.clone(), pace).await)));
    }
    results
}

/// A plan to count every k by a sweep.
fn swept(board: &Board) -> Plan {
    let most = board.shorter_side();
    Plan { step: Step::Sweep(Sweep::new(board, 0..=most)), most, cost: 0.0 }
}

/// On a full board the counts have a formula, and are as large as they can be.
#[test]
fn full_boards_are_exact_on_both_sides_of_each_integer_width() {
    // A flat entry passes 64 bits from 64 × 10 to 64 × 11, and from 21 × 19 to 22 × 19.
    for (rows, columns) in [(64, 10), (64, 11), (21, 19), (22, 19), (64, 1), (1, 1), (63, 18)] {
        let board = Board::clamped(rows, columns, |_| true);
        let formula = |k| {
            BigUint::from(binomial(rows, k)) * binomial(columns, k) * (1..=k).product::<BigUint>()
        };
        let results = by_every_method(&board, 0..=columns);
        for (name, counts) in &results {
            assert_eq!(
                *counts,
                (0..=columns).map(formula).collect::<Vec<_>>(),
                "{name} on {rows} × {columns}"
            );
        }
    }
    assert!(flat::cost(&Board::clamped(64, 10, |_| true)).is_some());
    assert!(flat::cost(&Board::clamped(64, 11, |_| true)).is_none());
    // These pass each number of limbs from one to six.
    for side in 1..=64 {
        let board = Board::clamped(side, side, |_| true);
        let counts = finish(async |pace| Sweep::new(&board, 0..=side).count(pace).await);
        assert_eq!(counts, complement::from_holes(side, side, &[1_u8.into()], side), "{side}");
    }
}

#[test]
fn the_dense_method_takes_rows_of_one_parity_and_of_very_different_lengths() {
    let one_parity = Board::clamped(40, 16, |at| (at.row * 7 + at.column) % 16 < 6);
    let lopsided = Board::clamped(64, 18, |at| at.row % 5 == 0 || at.column == at.row % 3);
    for board in [one_parity, lopsided] {
        let results = by_every_method(&board, 0..=board.columns());
        assert!(results.iter().all(|(_, counts)| *counts == results[0].1), "{board}");
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn every_method_equals_the_plain_search(board in boards(7), a in 0..=7_usize, b in 1..=7_usize) {
        let a = a.min(board.shorter_side());
        let b = b.min(board.shorter_side());
        let ks = a.min(b)..=a.max(b);
        let plain: Vec<BigUint> = ks.clone().map(|k| count_plain(&board, k).into()).collect();
        for (name, counts) in by_every_method(&board, ks) {
            prop_assert_eq!(&counts, &plain, "{}", name);
        }
    }

    /// `count` gives these boards to `dfs.rs`, but the parts of a large board can be as small.
    #[test]
    fn a_plan_for_one_k_equals_the_plain_search(board in boards(7), k in 0..=8_usize) {
        let plan = finish(async |pace| planner::plan(&board, k..=k, pace).await).unwrap();
        let counts = finish(async |pace| plan.counts(k..=k, pace).await);
        prop_assert_eq!(counts, [count_plain(&board, k).into()]);
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn the_planner_equals_every_method_on_boards_that_are_worth_planning(board in boards(17), k in 1..=17_usize) {
        let all = count_all(&board).unwrap();
        let k = k.min(board.shorter_side());
        prop_assert_eq!(&count(&board, k).unwrap(), &all[k]);
        for (name, counts) in by_every_method(&board, 0..=board.shorter_side()) {
            prop_assert_eq!(&counts, &all, "{}", name);
        }
    }
}
