use std::collections::{BTreeMap, BTreeSet};

use proptest::prelude::*;
use rookery::{
    BigUint, Board, Placement, count, count_plain, nth_placement, placements, random_placement,
};

use crate::testing::{boards, seeded};
use crate::{board, data};

fn is_valid(board: &Board, k: usize, placement: &Placement) -> bool {
    let squares = placement.squares();
    let columns: BTreeSet<_> = squares.iter().map(|square| square.column).collect();
    squares.len() == k
        && columns.len() == k
        && squares.is_sorted_by(|a, b| a.row < b.row)
        && squares.iter().all(|&square| board.is_tile(square))
}

#[test]
fn no_rooks_make_one_empty_placement() {
    let board = board("..");
    assert_eq!(placements(&board, 0).collect::<Vec<_>>(), [Placement::default()]);
    assert_eq!(placements(&board, usize::MAX).count(), 0);
}

#[test]
fn the_nth_is_found_on_large_boards() {
    for (name, k) in [("random-16", 9), ("random-16", 16), ("full-64", 64), ("band-26", 20)] {
        let board = data::board(name);
        let total = count(&board, k).unwrap();
        let at = |index: &BigUint| nth_placement(&board, k, index).unwrap();
        let middle = &total / 3_u8;
        let (a, b, last) =
            (at(&middle).unwrap(), at(&(middle + 1_u8)).unwrap(), at(&(&total - 1_u8)).unwrap());
        assert!(a < b && b < last, "{name}");
        assert!([a, b, last].iter().all(|placement| is_valid(&board, k, placement)), "{name}");
        assert_eq!(at(&500_u32.into()), placements(&board, k).nth(500), "{name}");
        assert_eq!(at(&total), None);
    }
}

#[test]
fn listing_does_not_wander_into_dead_branches() {
    // The last row needs the first column. The plain search would try 62! arrangements first.
    let board = Board::from_fn(64, 64, |at| at.row < 63 || at.column == 0).unwrap();
    let first = placements(&board, 64).next().unwrap();
    assert!(first.to_string().starts_with("1,2 2,3") && is_valid(&board, 64, &first));
}

#[test]
fn random_placements_are_uniform() {
    // The first rook has 3, 1 and 1 completions, so choosing rook by rook would be lopsided.
    let board = board("#../###/.#.");
    let mut seen = BTreeMap::new();
    for seed in 0..5000 {
        *seen.entry(random_placement(&board, 2, seed).unwrap().unwrap()).or_insert(0) += 1;
    }
    assert!(seen.keys().cloned().eq(placements(&board, 2)));
    assert!(seen.values().all(|times| (900..1100).contains(times)), "{seen:?}");
    assert_eq!(random_placement(&board, 4, 0), Ok(None));
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_list_is_complete_valid_distinct_and_in_order(board in boards(6), k in 0..=6_usize) {
        let list: Vec<_> = placements(&board, k).collect();
        prop_assert_eq!(list.len() as u64, count_plain(&board, k));
        prop_assert!(list.iter().all(|placement| is_valid(&board, k, placement)));
        prop_assert!(list.is_sorted_by(|a, b| a.squares() < b.squares()));
    }

    #[test]
    fn the_nth_is_the_nth_of_the_list(board in boards(6), k in 0..=5_usize, choice: prop::sample::Index) {
        let list: Vec<_> = placements(&board, k).collect();
        let index = choice.index(list.len() + 1);
        prop_assert_eq!(nth_placement(&board, k, &index.into()), Ok(list.get(index).cloned()));
    }
}
