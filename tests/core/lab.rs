use proptest::prelude::*;
use rookery::job::finish;
use rookery::teach::examples::Example;
use rookery::teach::judge::is_within_limits;
use rookery::teach::lab::{Profile, Trial, exposing, prints};
use rookery::teach::search::audit::Fault;
use rookery::teach::search::listing::{Language, function};
use rookery::teach::search::{Bug, Event, Moment, Move, Position, Stop, tree};
use rookery::{Board, count_plain};
use strum::IntoEnumIterator;

use crate::search::trace;
use crate::testing::{boards, seeded};
use crate::{board, data};

fn trial(bug: Bug, board: &Board, k: usize) -> Trial {
    finish(async |pace| Trial::run(bug, board, k, pace).await).unwrap()
}

#[test]
fn each_bug_prints_its_known_figures() {
    let rows = data::table("bugs.tsv");
    assert_eq!(
        rows.iter().map(|row| row[0].clone()).collect::<Vec<_>>(),
        Vec::from_iter(Bug::iter().map(|bug| bug.to_string()))
    );
    let (diagnostic, k) = Example::Diagnostic.setup();
    for (row, bug) in rows.iter().zip(Bug::iter()) {
        let profile = finish(async |pace| Profile::of(bug, pace).await);
        let trial = trial(bug, &diagnostic, k);
        let figures = [profile.sample[0].0, profile.sample[1].0, trial.broken.answer().unwrap()];
        assert_eq!(figures.map(|figure| figure.to_string()), row[1..], "{bug:?}");
        assert_eq!(profile.passes_sample(), row[1..3] == ["2", "1"]);
        assert_eq!(trial.correct.answer(), Some(45));
    }
}

#[test]
fn the_smallest_exposing_board_is_fair_and_has_no_tile_to_spare() {
    for bug in Bug::iter() {
        let exposes = |board: &Board, k| {
            is_within_limits(&(board.clone(), k))
                && finish(async |pace| prints(bug, board, k, pace).await)
                    != Some(count_plain(board, k))
        };
        let (smallest, k) = finish(async |pace| Profile::of(bug, pace).await).smallest.unwrap();
        assert!(exposes(&smallest, k), "{bug:?}");
        for tile in smallest.tiles() {
            let less = smallest.redrawn(|square| smallest.is_tile(square) && square != tile);
            assert!((1..=3).all(|k| !exposes(&less, k)), "{bug:?}");
        }
    }
}

#[test]
fn the_audit_names_each_kind_of_mistake() {
    let first = |bug, rows, k| {
        let audit = trial(bug, &board(rows), k).audit;
        let (rooks, fault) = [audit.missed, audit.repeated, audit.invalid]
            .map(|group| group.examples)
            .concat()
            .remove(0);
        (rooks.iter().map(ToString::to_string).collect::<Vec<_>>().join(" "), fault)
    };
    assert_eq!(first(Bug::NoSkip, "#./.#", 1), ("2,2".into(), Fault::Missed));
    assert_eq!(first(Bug::Ordered, "#./.#", 2), ("1,1 2,2".into(), Fault::Repeated(2)));
    assert_eq!(first(Bug::Swapped, "../..", 1), ("1,1".into(), Fault::OnHole));
    assert_eq!(first(Bug::NoColumnCheck, "#./##", 2), ("1,1 2,1".into(), Fault::SharedColumn));
    assert_eq!(first(Bug::WrongNextRow, "../##", 2), ("2,1 2,2".into(), Fault::SharedRow));
    assert_eq!(first(Bug::RowEqualsK, "#./.#", 2), ("1,1".into(), Fault::WrongNumber(1)));
    assert_eq!(first(Bug::MemoWithoutColumns, "##/.#", 2), ("1,2 2,2".into(), Fault::SharedColumn));
}

#[test]
fn a_program_that_reaches_its_budget_gives_no_answer_and_can_still_be_followed() {
    let full = Board::clamped(12, 12, |_| true);
    for bug in [Bug::Ordered, Bug::SkipInLoop, Bug::WrongNextRow] {
        let Trial { broken, audit, first_divergence, .. } = trial(bug, &full, 12);
        assert_eq!(
            (broken.answer(), audit.is_partial, first_divergence.is_some()),
            (None, true, true)
        );
        let last = broken.at(&Position::End);
        assert_eq!(last.tally, broken.total());
        assert!(
            [Move::Forward, Move::Out, Move::Over]
                .iter()
                .all(|&go| broken.after(&last, go).is_none())
        );
        assert_eq!(tree::folded(&broken, last.tally.step)[0].ways, last.tally.found);
    }
    assert!(trial(Bug::NoReturn, &full, 6).broken.answer().is_some());
}

#[test]
fn a_bug_that_never_shows_is_compared_to_the_end_of_a_vast_search() {
    let board = Board::clamped(12, 12, |square| square.row < 11);
    let trial = trial(Bug::BaseOrder, &board, 11);
    assert!(trial.first_divergence.is_none() && trial.broken.total().calls > 1_000_000_000);
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn leaps_agree_with_single_steps(board in boards(4), k in 0..5_usize, bug in prop::sample::select(Vec::from_iter(Bug::iter()))) {
        let Trial { broken, correct, first_divergence, .. } = trial(bug, &board, k);
        let (moments, right) = (trace(&broken), trace(&correct));
        prop_assert_eq!(moments.last().unwrap().frame.ways, broken.answer().unwrap());
        let listings: Vec<_> = Language::iter().map(|language| function(language.into(), bug.program(), true)).collect();
        for moment in moments.iter().step_by(1 + moments.len() / 60) {
            prop_assert_eq!(&broken.at_step(moment.tally.step), moment);
            prop_assert!(listings.iter().all(|lines| lines.iter().any(|line| line.runs(moment))), "{:?}", moment.event);
        }
        let differs = moments.iter().zip(&right).position(|(a, b)| {
            (a.event, a.used.columns, a.frame.row) != (b.event, b.used.columns, b.frame.row)
        });
        prop_assert_eq!(first_divergence.map(|[moment, _]| moment.tally.step as usize), differs);
    }

    #[test]
    fn the_audit_accounts_for_the_whole_difference(board in boards(5), k in 0..5_usize, bug in prop::sample::select(Vec::from_iter(Bug::iter()))) {
        let Trial { broken, audit, .. } = trial(bug, &board, k);
        prop_assume!(!audit.is_partial);
        let added = audit.repeated.effect + audit.invalid.effect;
        prop_assert_eq!(count_plain(&board, k) + added - audit.missed.effect, broken.answer().unwrap());
        prop_assert_eq!(audit.missed.examples.len() as u64, audit.missed.size.min(6));
        for (rooks, _) in &audit.missed.examples {
            let finds = |moment: &Moment| {
                moment.event == Event::Stop(Stop::Found) && moment.rooks().eq(rooks.iter().copied())
            };
            prop_assert!(!trace(&broken).iter().any(finds));
        }
    }
}

#[test]
fn the_lab_is_opened_on_a_case_that_shows_the_bug() {
    let shown = |case| finish(async |pace| exposing(Bug::NoUnmark, case, pace).await);
    let (large, tiny) = ((crate::board("###/###/###"), 3), (crate::board("#"), 1));
    assert_eq!(shown(large.clone()), large);
    assert_eq!(shown(tiny), (crate::board("##/#."), 1));
}
