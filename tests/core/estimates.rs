use rookery::Piece;
use rookery::estimate::{Estimate, Estimates, Round, estimate, walk};
use rookery::job::finish;
use rookery::random::Random;
use rookery::{Board, count_all, max_rooks};

use crate::{board, data};

fn walked(board: &Board, k: usize, seed: u64, effort: usize) -> Option<Estimate> {
    finish(async |pace| walk(board, Piece::Rook, Round { k, seed, effort }, pace).await)
}

#[test]
fn the_margin_covers_the_count_about_19_times_in_20_and_zero_is_exact() {
    let (mut estimates, mut covered) = (0, 0);
    for seed in 0..80 {
        let mut random = Random::new(seed);
        let percent = 15 + random.below(70) as u32;
        let board =
            Board::clamped(1 + random.below(14), 1 + random.below(14), |_| random.chance(percent));
        for (k, count) in count_all(&board).unwrap().iter().enumerate() {
            let count: f64 = count.to_string().parse().unwrap();
            let estimate = walked(&board, k, seed, 1_000_000);
            assert_eq!(estimate.is_none(), count == 0.0, "k = {k}\n{board}");
            let Some(estimate) = estimate else { continue };
            let error = (count / estimate.value() - 1.0).abs();
            assert!(error < 3.0 * estimate.margin(), "k = {k}\n{board}");
            estimates += 1;
            covered += usize::from(error <= estimate.margin());
        }
    }
    assert!(estimates > 400 && covered * 100 >= estimates * 92, "{covered} of {estimates}");
}

#[test]
fn a_rare_heavy_path_and_a_shuffled_cycle_are_found() {
    let arrow = Board::clamped(64, 64, |at| at.row == at.column || at.row == 0 || at.column == 0);
    let order = Random::new(1).shuffled(64);
    let cycle = Board::clamped(64, 64, |at| (order[at.row] + 64 - at.column) % 64 < 2);
    for (board, count) in [(arrow, 64.0), (cycle, 2.0)] {
        let estimate =
            finish(async |pace| estimate(&board, Piece::Rook, 64, 0, pace).await).unwrap();
        assert!((count / estimate.value() - 1.0).abs() < 2.0 * estimate.margin(), "{estimate:?}");
        assert!(estimate.margin() < 0.05, "{estimate:?}");
    }
}

#[test]
fn where_rows_nearly_own_their_columns_the_margin_still_holds() {
    let arrow = data::board("arrow-32");
    let covers = |seed: &u64| {
        let estimate = walked(&arrow, 32, *seed, 4_000_000).unwrap();
        assert!(!estimate.is_rough() && estimate.margin() < 0.1, "{estimate:?}");
        (146_688.0 / estimate.value() - 1.0).abs() <= estimate.margin()
    };
    assert!((0..20).filter(covers).count() >= 17);
}

#[test]
fn a_seed_gives_one_estimate() {
    let board = data::board("random-64");
    assert_eq!(walked(&board, 30, 1, 100_000), walked(&board, 30, 1, 100_000));
    assert_ne!(walked(&board, 30, 1, 100_000), walked(&board, 30, 2, 100_000));
}

#[test]
fn a_few_walks_are_called_rough() {
    let board = data::board("random-64");
    assert!(walked(&board, 30, 1, 10_000).unwrap().is_rough());
    assert!(!walked(&board, 30, 1, 8_000_000).unwrap().is_rough());
}

#[test]
fn the_walks_find_their_way_on_every_drawn_board() {
    let files = data::files("drawn");
    assert_eq!(files.len(), 56);
    for (name, text) in files {
        let board: Board = String::from_utf8(text).unwrap().parse().unwrap();
        let half = walked(&board, max_rooks(&board) / 2, 0, 8_000_000).unwrap();
        assert!(half.margin() < 0.1, "{name}");
        assert!(
            walked(&board, max_rooks(&board), 0, 8_000_000).unwrap().margin().is_finite(),
            "{name}"
        );
    }
}

#[test]
fn the_chosen_k_goes_first_and_the_rounds_come_to_an_end() {
    let board = board("###./.###/##.#/#.##");
    let mut estimates = Estimates::new(0);
    let mut ks = Vec::new();
    while let Some(round) = estimates.next_round(Some(3), 5) {
        estimates.add(round.k, finish(async |pace| walk(&board, Piece::Rook, round, pace).await));
        ks.push(round.k);
        assert!(ks.len() < 50);
    }
    assert_eq!(ks[..5], [3, 0, 1, 2, 4]);
    assert_eq!(
        estimates.get(3).cloned(),
        finish(async |pace| estimate(&board, Piece::Rook, 3, 0, pace).await)
    );
}
