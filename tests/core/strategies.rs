//! Looking ahead, fewest first, stopping at the first placement, and regions.

use std::collections::BTreeSet;

use proptest::prelude::*;
use rookery::dfs::{Queens, count_with};
use rookery::job::finish;
use rookery::random::Random;
use rookery::state::link::{BadKey, View};
use rookery::state::{Action, Edit, State};
use rookery::teach::examples::full;
use rookery::teach::search::listing::{Language, function};
use rookery::teach::search::syntax::{Token, tokens};
use rookery::teach::search::tree::{self, Kind};
use rookery::teach::search::{Moment, Position, Program, Regions, Rung, Search};
use rookery::{Board, Piece, Pins, Placement, count_plain, placements};
use strum::IntoEnumIterator;

use crate::search::trace;
use crate::testing::{boards, seeded};
use crate::walk::is_true_of;

fn prepare(board: &Board, regions: Option<&Regions>, k: usize, program: Program) -> Search {
    let program = program.with_regions(regions.is_some());
    finish(async |pace| Search::prepare_part(board, regions.cloned(), k, program, pace).await)
        .unwrap()
}

fn programs() -> impl Strategy<Value = Program> {
    let rungs = prop::sample::select(Vec::from_iter(Rung::iter()));
    (rungs, any::<bool>(), any::<bool>()).prop_map(|(rung, is_queen, stops_at_first)| {
        let piece = if is_queen { Piece::Queen } else { Piece::Rook };
        Program { stops_at_first, ..Program::default() }.on(rung).for_piece(piece)
    })
}

fn random_regions(board: &Board, seed: u64) -> Regions {
    let mut random = Random::new(seed);
    let numbers: Vec<usize> = board.squares().map(|_| random.below(5)).collect();
    Regions::new(board.rows(), board.columns(), |at| numbers[at.row * board.columns() + at.column])
}

#[test]
fn known_numbers_of_calls_match() {
    let calls = |side, stops_at_first, rung| {
        let program = Program { stops_at_first, ..Program::default() }.on(rung);
        prepare(&full(side), None, side, program.for_piece(Piece::Queen)).total().calls
    };
    let ladder = [Rung::Prune, Rung::Lookahead, Rung::Fewest];
    assert_eq!(ladder.map(|rung| calls(8, false, rung)), [4022, 2530, 2052]);
    assert_eq!(ladder.map(|rung| calls(8, true, rung)), [219, 109, 101]);
    assert_eq!(ladder.map(|rung| calls(20, true, rung)), [399_251, 145_276, 149]);
    assert_eq!(calls(30, true, Rung::Fewest), 555);
}

#[test]
fn the_call_below_the_largest_board_has_no_branch_to_come() {
    let column = Board::clamped(Board::MAX_SIDE, 1, |_| true);
    let search = prepare(&column, None, 1, Program::default().on(Rung::Lookahead));
    let below = trace(&search).into_iter().filter(|moment| moment.frame.row == Board::MAX_SIDE);
    let upcoming: Vec<_> = below.map(|moment| search.upcoming_branch(&moment)).collect();
    // Two calls, each of which enters, stops and returns.
    assert_eq!(upcoming, [None; 6]);
}

#[test]
fn a_line_of_code_is_coloured_and_loses_nothing() {
    let code = "if not dfs(1) == \"#\": # Leave it.";
    let all = Vec::from_iter(tokens(code, Language::Python));
    assert_eq!(String::from_iter(all.iter().map(|&(_, piece)| piece)), code);
    let coloured = Vec::from_iter(all.into_iter().filter(|&(token, _)| token != Token::Other));
    let expected = [
        (Token::Keyword, "if"),
        (Token::Keyword, "not"),
        (Token::Function, "dfs"),
        (Token::Literal, "1"),
        (Token::Literal, "\"#\""),
        (Token::Comment, "# Leave it."),
    ];
    assert_eq!(coloured, expected);
}

#[test]
fn a_strategy_outranks_the_switches_in_a_link_and_a_bug_outranks_it() {
    let fragment = |keys: &str| {
        let state = State::new(None, &format!("board=11-11&k=2&view=search&{keys}"));
        assert_eq!(state.bad_link, []);
        state.link().fragment().replace("board=11-11&k=2&view=search&", "")
    };
    assert_eq!(fragment("strategy=fewest&prune=1&memo=1&program=next"), "strategy=fewest");
    assert_eq!(fragment("first=1&strategy=lookahead"), "strategy=lookahead&first=1");
    assert_eq!(fragment("strategy=fewest&first=1&regions=ab-ba&bug=no-skip"), "bug=no-skip");
    assert_eq!(fragment("regions=xy-yx&step=3"), "regions=ab-ba&step=3");
    for (keys, bad) in [
        ("strategy=best", BadKey::Program),
        ("first=2", BadKey::Program),
        ("regions=ab-b", BadKey::Regions),
        ("regions=", BadKey::Regions),
        ("regions=a1-ba", BadKey::Regions),
        ("board=111-111&regions=ab-ba", BadKey::Regions),
    ] {
        assert_eq!(State::new(None, keys).bad_link, [bad], "{keys}");
    }
}

#[test]
fn regions_bring_their_own_board_and_go_with_it() {
    let mut state = State::new(None, "view=search&regions=aab-abb-ccc");
    assert_eq!((&*state.setup().board, state.setup().k), (&full(3), 3));
    assert!(state.watched_program().has_regions);
    assert!(!state.link_to(View::Count).fragment().contains("regions"));
    state.apply(Action::Edit(Edit::Load((crate::board("##./###/###"), 3).into())));
    assert_eq!(state.watched_regions(), None);
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn every_strategy_finds_what_the_textbook_does(board in boards(5), k in 0..=5_usize, program in programs(), seed: Option<u64>) {
        let regions = seed.map(|seed| random_regions(&board, seed));
        let is_right = |one: &Placement| {
            let is_apart = |regions: &Regions| BTreeSet::from_iter(one.squares().iter().map(|&at| regions.of(at))).len() == k;
            Pins::on(&board, program.piece, one.squares()).is_some() && regions.as_ref().is_none_or(is_apart)
        };
        let all: BTreeSet<Placement> = placements(&board, k).filter(is_right).collect();
        if regions.is_none() {
            let textbook = if program.piece == Piece::Rook { count_plain(&board, k) } else { count_with(Queens::default(), &board, k) };
            prop_assert_eq!(all.len() as u64, textbook);
        }

        let search = prepare(&board, regions.as_ref(), k, program);
        let wanted = if program.stops_at_first { all.len().min(1) } else { all.len() };
        prop_assert_eq!(search.answer(), Some(wanted as u64));
        let found: Vec<Placement> = trace(&search).iter().filter_map(Moment::placement).collect();
        prop_assert!(found.iter().all(|one| all.contains(one)));
        prop_assert!(search.program().memo || BTreeSet::from_iter(&found).len() == wanted);
    }

    #[test]
    fn every_step_can_be_reached_told_and_shown(board in boards(4), k in 0..=4_usize, program in programs(), seed: Option<u64>) {
        let regions = seed.map(|seed| random_regions(&board, seed));
        let search = prepare(&board, regions.as_ref(), k, program);
        let listings = Vec::from_iter(Language::iter().map(|language| function(language.into(), search.program(), true)));
        let trace = trace(&search);
        for moment in &trace {
            prop_assert_eq!(&search.at_step(moment.tally.step), moment);
            prop_assert!(is_true_of(search.narration(moment), &search, moment), "{:?}", search.narration(moment));
            prop_assert!(listings.iter().all(|lines| lines.iter().any(|line| line.runs(moment))));
            prop_assert!(search.marks(moment).cells.iter().all(|&(square, _)| board.is_tile(square)));
        }
        prop_assert_eq!(trace.last().unwrap(), &search.at(&Position::End));
        prop_assert_eq!(tree::whole(&search).len() as u64, search.total().calls);

        let outline = finish(async |pace| tree::outline(&search, 10, pace).await);
        let calls = outline.iter().map(|node| if node.kind == Kind::Folded { node.calls } else { 1 });
        prop_assert_eq!(calls.sum::<u64>(), search.total().calls);
    }
}
