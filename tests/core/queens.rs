//! Counting, listing, pinning and estimating queens.

use std::collections::BTreeSet;

use proptest::prelude::*;
use rookery::dfs::{Queens, count_with};
use rookery::estimate::estimate;
use rookery::job::{Cores, Job, finish, finish_on};
use rookery::random::Random;
use rookery::state::link::{BadKey, View};
use rookery::state::work::{Anchor, Answer, Page, Request};
use rookery::state::{Action, Edit, State};
use rookery::teach::examples::full;
use rookery::teach::guess::{Walk, true_size};
use rookery::teach::search::Bug;
use rookery::teach::search::listing::Style;
use rookery::{
    BigUint, Board, Engine, Piece, Pins, Placement, Planned, Square, count_one, count_range, heat,
    placements, queens_in_no_order,
};

use crate::testing::{boards, seeded};

/// Those placements of rooks that have no two on a diagonal. This shares no code with the queens.
fn by_filtering(board: &Board, k: usize) -> Vec<Placement> {
    let is_diagonal =
        |a: &Square, b: &Square| a != b && a.row.abs_diff(b.row) == a.column.abs_diff(b.column);
    let is_safe = |all: &[Square]| !all.iter().any(|a| all.iter().any(|b| is_diagonal(a, b)));
    placements(board, k).filter(|placement| is_safe(placement.squares())).collect()
}

fn count(board: &Board, k: usize) -> BigUint {
    finish(async |pace| count_one(board, Piece::Queen, k, pace).await).unwrap()
}

fn page(board: &Board, k: usize, anchor: Anchor, size: usize) -> Page {
    let request = Request::Page { board: board.clone(), piece: Piece::Queen, k, anchor, size };
    let Some(Answer::Page(page)) = request.job(1).advance(u64::MAX) else { panic!() };
    page
}

fn mirrored(board: &Board) -> Board {
    board.redrawn(|at| {
        board.is_tile(Square { column: at.column.min(board.columns() - 1 - at.column), ..at })
    })
}

#[test]
fn n_queens_have_their_known_counts_on_one_core_and_on_several() {
    let known = [1_u32, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14_200, 73_712, 365_596];
    for (n, ways) in (1..).zip(known) {
        let cores = Cores(if n == 13 { 1 } else { 3 });
        let counted = finish_on(cores, &|_| (), async |pace| {
            count_one(&full(n), Piece::Queen, n, pace).await
        });
        assert_eq!(counted.unwrap(), ways.into());
    }
}

#[test]
fn a_long_count_pauses_and_its_progress_follows_the_work() {
    let mut job = Job::new(async |pace| count_range(&full(11), Piece::Queen, 0..=11, pace).await);
    let mut shares = Vec::new();
    while job.advance(2_000_000).is_none() {
        shares.push(job.progress().share(0.0));
    }
    assert!(shares.len() > 10 && shares.is_sorted(), "{shares:?}");
    assert!((0.3..0.7).contains(&shares[shares.len() / 2]), "{shares:?}");
}

#[test]
fn a_count_out_of_reach_names_a_k_that_is_within_it() {
    let plan = |k| finish(async |pace| Planned::new(&full(64), Piece::Queen, k..=k, pace).await);
    let error = plan(64).err().unwrap();
    assert!(error.to_string().contains("queens"));
    assert!(plan(error.reachable_k()).is_ok() && plan(error.reachable_k() + 1).is_err());
    // The formula for two queens on n × n is n(n − 1)(n − 2)(3n − 1) / 6.
    assert_eq!(count(&full(64), 2), (64_u32 * 63 * 62 * 191 / 6).into());
}

fn is_placement(board: &Board, k: usize, placement: &Placement) -> bool {
    placement.squares().len() == k && Pins::on(board, Piece::Queen, placement.squares()).is_some()
}

#[test]
fn where_reading_order_is_out_of_reach_some_placements_are_given_in_no_order() {
    let page = page(&full(64), 64, Anchor::First, 6);
    assert!(page.is_unordered && !page.is_last);
    assert_eq!(BTreeSet::from_iter(&page.placements).len(), 6);
    assert!(page.placements.iter().all(|placement| is_placement(&full(64), 64, placement)));
}

#[test]
fn a_hunt_that_reaches_the_end_of_the_search_has_found_them_all() {
    let found = finish(async |pace| queens_in_no_order(&full(7), 7, 100, pace).await);
    assert_eq!(found, by_filtering(&full(7), 7));
}

/// About eight tiles in a row, as on the boards that solvers are tested with.
fn sparse(side: usize, seed: u64) -> Board {
    let mut random = Random::new(seed);
    Board::clamped(side, side, |_| random.below(side) < 8)
}

#[test]
fn sparse_boards_are_counted_fewest_first_and_listed_in_reading_order() {
    let engine = |board: &Board, k| {
        let planned = finish(async |pace| Planned::new(board, Piece::Queen, k..=k, pace).await);
        planned.unwrap().method().engine
    };
    assert_eq!(engine(&full(14), 14), Engine::Queens);

    let board =
        (0..).map(|seed| sparse(32, seed)).find(|board| count(board, 32) > 6_u8.into()).unwrap();
    assert_eq!(engine(&board, 32), Engine::FewestFirst);
    let on_three_cores =
        finish_on(Cores(3), &|_| (), async |pace| count_one(&board, Piece::Queen, 32, pace).await);
    let all = page(&board, 32, Anchor::First, usize::MAX).placements;
    assert_eq!(on_three_cores.unwrap(), all.len().into());
    assert!(all.is_sorted_by(|a, b| a < b) && all.iter().all(|one| is_placement(&board, 32, one)));
    assert_eq!(page(&board, 32, Anchor::After(all[1].clone()), 3).placements, all[2..5]);
    assert_eq!(page(&board, 32, Anchor::Before(all[5].clone()), 3).placements, all[2..5]);
    assert_eq!(page(&board, 32, Anchor::Index(2_u8.into()), 3).placements, all[2..5]);

    let uses = finish(async |pace| heat(&board, Piece::Queen, 32, pace).await).unwrap();
    let having = |square| all.iter().filter(|one| one.squares().contains(&square)).count().into();
    assert_eq!(uses, board.squares().map(having).collect::<Vec<BigUint>>());
}

#[test]
fn estimates_cover_the_truth_and_are_blank_where_no_walk_finds_anything() {
    let estimate =
        |side, k| finish(async |pace| estimate(&full(side), Piece::Queen, k, 0, pace).await);
    for (side, k) in [(12, 12), (10, 5)] {
        let estimate = estimate(side, k).unwrap();
        let truth: f64 = count(&full(side), k).to_string().parse().unwrap();
        assert!(
            !estimate.is_rough()
                && (estimate.value() / truth - 1.0).abs() < 2.0 * estimate.margin()
        );
    }
    assert!(estimate(3, 3).unwrap().is_blank());
    assert_eq!(estimate(3, 4), None);
}

#[test]
fn the_mean_guess_of_random_walks_is_the_size_of_the_search() {
    assert_eq!([4, 8].map(|side| true_size(&full(side))), [16, 2056]);
    let mut random = Random::new(1);
    let sum: u64 = (0..5000).map(|_| Walk::new(&full(8), &mut random).guess()).sum();
    assert!((2000..2120).contains(&(sum / 5000)));
}

#[test]
fn the_piece_goes_into_links_undo_and_my_boards() {
    let mut state = State::new(None, "board=111-111-111&k=2&pins=1.1-2.2");
    state.apply(Edit::SetPiece(Piece::Queen).into());
    assert_eq!(state.link().fragment(), "board=111-111-111&k=2&piece=queen&pins=1.1");
    state.apply(Edit::Invert.into());
    let kept = crate::through_backup(&state.kept);
    let piece_at = |link| State::resume(kept.clone(), link).setup().piece;
    assert_eq!(["", "k=1", "board=1"].map(piece_at), [Piece::Queen, Piece::Queen, Piece::Rook]);
    state.apply(Edit::Undo.into());
    state.apply(Edit::Undo.into());
    assert_eq!(state.link().fragment(), "board=111-111-111&k=2&pins=1.1-2.2");
    assert_eq!(State::new(None, "piece=king").bad_link, [BadKey::Piece]);
    assert_eq!(State::new(None, "board=11-11&piece=queen&pins=1.1-2.2").bad_link, [BadKey::Pins]);
}

#[test]
fn bugs_stay_with_rooks_and_the_style_goes_into_links() {
    let mut state = State::new(None, "board=11&k=1&piece=queen&view=search&memo=1&style=counter");
    assert_eq!((state.watched_program().memo, state.layout.style), (false, Style::Counter));
    state.apply(Action::SetProgram(Bug::NoSkip.program()));
    assert_eq!(state.piece_in_view(), Piece::Rook);
    state.apply(Edit::SetPiece(Piece::Queen).into());
    assert_eq!(state.link().fragment(), "board=11&k=1&piece=queen&view=search&style=counter");
    assert_eq!(state.link_to(View::Count).fragment(), "board=11&k=1&piece=queen");
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn the_tuned_search_agrees_with_the_plain_one(board in boards(10), is_mirrored: bool, k in 0..=10_usize) {
        let board = if is_mirrored { mirrored(&board) } else { board };
        let all = finish(async |pace| count_range(&board, Piece::Queen, 0..=10, pace).await).unwrap();
        let plain = BigUint::from(count_with(Queens::default(), &board, k));
        prop_assert_eq!(&all[k], &plain);
        prop_assert_eq!(count(&board, k), plain);
    }

    #[test]
    fn counts_pages_heat_and_pins_agree_with_filtered_rooks(board in boards(6), k in 0..=5_usize, index in 0..40_usize) {
        let all = by_filtering(&board, k);
        prop_assert_eq!(count(&board, k), all.len().into());
        let whole = page(&board, k, Anchor::First, usize::MAX);
        prop_assert_eq!((&whole.placements, whole.is_last), (&all, true));

        let uses = finish(async |pace| heat(&board, Piece::Queen, k, pace).await).unwrap();
        let having = |pins: &[Square]| all.iter().filter(|one| pins.iter().all(|pin| one.squares().contains(pin))).count();
        prop_assert_eq!(uses, Vec::from_iter(board.squares().map(|square| BigUint::from(having(&[square])))));

        let Some(chosen) = all.get(index % all.len().max(1)) else { return Ok(()) };
        let index = index % all.len();
        let from = |first: usize| &all[first..all.len().min(first + 3)];
        prop_assert_eq!(page(&board, k, Anchor::Index(index.into()), 3).placements, from(index));
        prop_assert_eq!(page(&board, k, Anchor::After(chosen.clone()), 3).placements, from(index + 1));
        prop_assert_eq!(page(&board, k, Anchor::Before(chosen.clone()), 3).placements, &all[index.saturating_sub(3)..index]);

        let pins = &chosen.squares()[k / 2..];
        let (rest, left) = Pins::on(&board, Piece::Queen, pins).unwrap().remainder(&board, Piece::Queen, k);
        prop_assert_eq!(count(&rest, left), having(pins).into());
    }
}
