use proptest::prelude::*;
use rookery::Board;
use rookery::state::link::{BadKey, Link, View};
use rookery::state::{Action, Edit, MyBoards, Setup, State, Stored};
use rookery::teach::examples::Example;
use rookery::teach::search::{Bug, Position, Program, Shape};

use crate::testing::{boards, seeded};
use crate::{board, data};

#[test]
fn only_a_first_visitor_who_asks_for_no_search_is_shown_the_small_one() {
    let [tiny, starter] = [Example::Tiny, Example::Starter].map(Setup::from);
    let go_to = |state: &mut State, view| state.apply(Action::Open(state.link_to(view).fragment()));
    let mut state = State::new(None, "view=search");
    assert_eq!(state.setup(), &tiny);
    state.apply(Action::Seek(Position::Step(5)));
    go_to(&mut state, View::Count);
    assert_eq!((state.setup(), state.editor.can_undo()), (&starter, false));
    go_to(&mut state, View::Watch);
    assert_eq!((state.setup(), &state.position), (&tiny, &Position::Step(5)));
    assert_eq!(state.own(), None);

    for fragment in ["view=search&step=5", "view=search&prune=1", "view=search&k=3"] {
        assert_eq!(State::new(None, fragment).setup(), &starter, "{fragment}");
    }
    assert_eq!(State::new(Some(starter.clone()), "view=search").setup(), &starter);
    let mut sent = State::new(None, "board=100-011-001&k=2&view=search");
    go_to(&mut sent, View::Count);
    assert_eq!(sent.setup(), &tiny);
    let mut edited = State::new(None, "");
    edited.apply(Edit::SetK(2).into());
    go_to(&mut edited, View::Watch);
    assert_eq!(edited.setup().board, starter.board);
}

#[test]
fn links_are_read_leniently_and_bad_values_are_named() {
    let (link, bad) = Link::parse("#future=1&board=10%2D01&&k=2&view=count");
    assert_eq!((link.board, link.k, bad), (Some(board("#./.#")), Some(2), vec![]));
    let (link, bad) = Link::parse("day=2026-02-30");
    assert_eq!((link.view, link.puzzle, bad), (View::Puzzles, None, vec![BadKey::Puzzle]));
    for (fragment, key) in [
        ("board=10-0", BadKey::Board),
        ("board=", BadKey::Board),
        ("board=12", BadKey::Board),
        ("packed=2x2.", BadKey::Board),
        ("packed=0x0.", BadKey::Board),
        ("packed=999999999999x9.AA", BadKey::BoardTooLarge),
        (&format!("board={}", "1".repeat(65)), BadKey::BoardTooLarge),
        ("k=-1", BadKey::K),
        ("view=nowhere", BadKey::View),
        ("program=best", BadKey::Program),
        ("memo=yes", BadKey::Program),
        ("step=-1", BadKey::Step),
    ] {
        assert_eq!(Link::parse(fragment), (Link::default(), vec![key]), "{fragment}");
    }
}

fn first_release_board(text: &str) -> Option<Setup> {
    MyBoards::from_first_release(text)?.latest().cloned()
}

#[test]
fn every_stored_version_opens_and_unknown_ones_do_not() {
    assert_eq!(
        first_release_board(&data::text("stored/board-v1.txt")),
        Some((board("#../.##/..#"), 2).into())
    );
    let staircase = Board::from_fn(25, 30, |at| at.column <= at.row).unwrap();
    assert_eq!(
        first_release_board(&data::text("stored/board-v1-packed.txt")),
        Some((staircase, 7).into())
    );
    for text in ["version=2&board=1&k=1", "version=1&board=x&k=1", "version=1&k=1", ""] {
        assert_eq!(first_release_board(text), None, "{text}");
    }
}

#[test]
fn a_link_outranks_the_saved_board_without_destroying_it() {
    let mine = Setup::from((board("#./##"), 2));
    let mut state = State::new(Some(mine.clone()), "#board=111&k=1");
    assert_eq!(*state.setup(), (board("###"), 1).into());
    state.apply(Action::Edit(Edit::SetK(0)));
    assert_eq!(state.own(), Some(&mine));

    let mut edited = state.clone();
    edited.apply(Action::Edit(Edit::Clear));
    assert_eq!(edited.own(), Some(&(board("..."), 0).into()));
    edited.apply(Action::Edit(Edit::Undo));
    assert_eq!(edited.own(), Some(&mine));
    edited.apply(Action::Open("board=1-1".to_owned()));
    edited.apply(Action::Edit(Edit::Undo));
    assert_eq!(edited.own(), Some(&mine));

    state.apply(Action::Edit(Edit::Undo));
    state.apply(Action::Edit(Edit::Undo));
    assert_eq!(*state.setup(), mine);
}

#[test]
fn a_link_points_at_one_moment_until_the_search_changes() {
    let fragment = "board=11-11&k=2&view=search&program=next&prune=1&memo=1&step=17";
    let mut state = State::new(None, fragment);
    assert_eq!(
        state.program,
        Program { shape: Shape::Next, prune: true, memo: true, ..Program::default() }
    );
    state.apply(Action::Open(state.link_to(View::Count).fragment()));
    assert_eq!(state.link().fragment(), "board=11-11&k=2");
    assert_eq!(state.link_to(View::Watch).fragment(), fragment);

    state.apply(Action::Edit(Edit::SetK(1)));
    assert_eq!(state.position, Position::Step(0));
    state.apply(Action::Edit(Edit::Undo));
    assert_eq!(state.position, Position::Step(17));
    state.apply(Action::Open("view=search&step=end".to_owned()));
    assert_eq!(state.link().fragment(), "board=11-11&k=2&view=search&step=end");
    state.apply(Action::SetProgram(Program::default()));
    assert_eq!(state.position, Position::Step(0));
}

#[test]
fn the_first_visit_opens_on_an_irregular_board_with_nothing_to_undo() {
    let state = State::new(None, "");
    let Setup { board, k, .. } = state.setup();
    assert!(*k < board.rows() && board.tiles().count() < board.rows() * board.columns());
    assert!(!State::new(None, "board=1").editor.can_undo());
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn links_and_saved_boards_round_trip(board in boards(64), k in 0..100_usize) {
        let setup = Setup::from((board, k));
        let link = State::new(Some(setup.clone()), "").link();
        prop_assert!(link.fragment().len() < 750);
        prop_assert_eq!(Link::parse(&link.fragment()), (link, vec![]));
        let boards = MyBoards::of(setup);
        prop_assert_eq!(MyBoards::read(&boards.write()), Some(boards));
    }

    #[test]
    fn any_fragment_leaves_a_state_that_links_to_itself(fragment in "(board=|packed=|k=|[01]{1,3}|[-&x.%=]|\\PC){0,20}") {
        let link = State::new(None, &fragment).link();
        prop_assert_eq!(State::new(None, &link.fragment()).link(), link);
    }
}

#[test]
fn a_bug_in_the_lab_leaves_the_search_alone() {
    let mut state = State::new(None, "board=1&k=1&view=search&prune=1&step=2");
    state.apply(Action::Open("view=bugs&bug=ordered".into()));
    assert_eq!(state.link().fragment(), "board=1&k=1&view=bugs&bug=ordered");
    assert_eq!(state.link_to(View::Watch).fragment(), "board=1&k=1&view=search&prune=1&step=2");
    state.apply(Action::Open("view=search&bug=ordered&prune=1".into()));
    assert_eq!(state.program, Bug::Ordered.program());
    assert_eq!(State::new(None, "view=bugs&bug=none").bad_link, [BadKey::Bug]);
}

#[test]
fn a_link_that_was_escaped_on_its_way_opens_as_it_was_written() {
    let written = Link::parse("board=110-011-001&k=1&view=puzzles&seed=a%26b");
    for escaped in [
        "#board=110-011-001&amp;k=1&amp;view=puzzles&amp;amp;seed=a%26b",
        "#board=110-011-001&#38;k=1&amp%3Bview=puzzles&seed=a%26b",
        "#board%3D110-011-001%26k%3D1%26view%3Dpuzzles%26seed%3Da%2526b",
        "#board%253D110-011-001%2526k%253D1%2526view%253Dpuzzles%2526seed%253Da%252526b",
    ] {
        assert_eq!(Link::parse(escaped), written, "{escaped}");
    }
}
