use proptest::prelude::*;
use rookery::internal::examples::Example;
use rookery::internal::formats::export;
use rookery::{BigUint, Board, Square, count, count_all, count_plain, max_rooks};

use crate::testing::{boards, seeded};
use crate::{board, data};

/// These need a method that takes the rows in another order, or one for dense boards.
const OUT_OF_REACH: [&str; 8] = [
    "band-64-shuffled",
    "staircase-64-shuffled",
    "menage-64-shuffled",
    "bishops-17",
    "prime-pairs-24",
    "prime-pairs-28",
    "random-24",
    "random-26",
];

#[test]
fn known_counts_match() {
    let rows = data::table("counts.tsv");
    assert_eq!(rows.len(), 25);
    for row in rows.iter().filter(|row| !OUT_OF_REACH.contains(&row[0].as_str())) {
        let board = data::board(&row[0]);
        let counts = match row[1].as_str() {
            "all" => count_all(&board),
            k => count(&board, k.parse().unwrap()).map(|count| vec![count]),
        };
        let counts: Vec<String> = counts.expect(&row[0]).iter().map(BigUint::to_string).collect();
        assert_eq!(counts.join(" "), row[2], "{}", row[0]);
    }
}

#[test]
fn examples_count_what_their_captions_say() {
    for (example, expected) in [
        (Example::Starter, "197"),
        (Example::FirstSample, "2"),
        (Example::SecondSample, "1"),
        (Example::Chessboard, "40320"),
        (Example::Staircase, "350"),    // Stirling number S(7, 4)
        (Example::Derangements, "265"), // OEIS A000166
        (Example::Menage, "579"),       // OEIS A000179
        (Example::Bishops, "22522960"), // OEIS A002465
        (Example::Dominoes, "6728"),    // OEIS A004003
    ] {
        let (board, k) = example.setup();
        assert_eq!(count(&board, k).unwrap().to_string(), expected, "{example:?}");
    }
    let (largest, k) = Example::Largest.setup();
    assert_eq!(count(&largest, k).unwrap(), (1..=64_u32).product());
}

#[test]
fn edges_of_k_and_empty_boards() {
    assert_eq!(count(&board("../.."), 0), Ok(1_u8.into()));
    assert_eq!(count(&board("../.."), 1), Ok(BigUint::ZERO));
    assert_eq!(count(&board("##/##"), usize::MAX), Ok(BigUint::ZERO));
    assert_eq!(count_all(&board(".../...")).unwrap(), [1_u8, 0, 0].map(BigUint::from));
}

#[test]
fn a_board_that_is_too_hard_says_which_k_would_work() {
    let board = data::board("random-64");
    let error = count_all(&board).unwrap_err();
    assert!(error.reachable_k() >= 3, "{error}");
    assert_eq!(count(&board, 30), Err(error));
    assert_eq!(count(&board, 3).unwrap(), count(&board.transposed(), 3).unwrap());
}

#[test]
fn counts_export_as_a_table_and_a_polynomial() {
    let counts = count_all(&board("#./##")).unwrap();
    assert_eq!(export::csv(&counts), "k,count\n0,1\n1,3\n2,1\n");
    assert_eq!(export::polynomial(&counts), "1 + 3*x + x^2");
    assert_eq!(export::polynomial(&count_all(&board("#./..")).unwrap()), "1 + x");
}

fn shuffles(side: usize) -> impl Strategy<Value = (Board, Board)> {
    let order = |length: usize| Just((0..length).collect::<Vec<_>>()).prop_shuffle();
    boards(side)
        .prop_flat_map(move |board| (order(board.rows()), order(board.columns()), Just(board)))
        .prop_map(|(rows, columns, board)| {
            let shuffled = board.redrawn(|at| {
                board.is_tile(Square { row: rows[at.row], column: columns[at.column] })
            });
            (board, shuffled)
        })
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn memoised_equals_plain(board in boards(7)) {
        let all = count_all(&board).unwrap();
        prop_assert_eq!(all.len(), board.shorter_side() + 1);
        for (k, ways) in all.iter().enumerate() {
            prop_assert_eq!(ways, &count_plain(&board, k).into());
            prop_assert_eq!(ways, &count(&board, k).unwrap());
            prop_assert_eq!(*ways > BigUint::ZERO, k <= max_rooks(&board));
        }
    }

    #[test]
    fn counts_survive_transposing_and_permuting((board, shuffled) in shuffles(15)) {
        let all = count_all(&board);
        prop_assert_eq!(&all, &count_all(&shuffled));
        prop_assert_eq!(&all, &count_all(&board.transposed()));
    }
}
