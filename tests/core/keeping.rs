//! My boards, other tabs, Back, and the stored formats.

use proptest::prelude::*;
use rookery::state::{
    Action, Backup, BegunPuzzles, Bookmark, Collected, Drafts, Edit, JudgeTexts, Kept, MAX_UNNAMED,
    MyBoards, NotLoaded, Origin, Progress, SavedBoard, Setup, State, Stored,
};
use rookery::teach::course::Step;
use rookery::teach::puzzle::regions::Note;
use rookery::teach::puzzle::{PuzzleId, Turn};
use rookery::{Board, Piece, Square};

use crate::testing::seeded;
use crate::{board, data, day, through_backup};

fn setup(rows: &str) -> Setup {
    (board(rows), 1).into()
}

fn click(state: &mut State, row: usize, column: usize) {
    state.apply(Edit::Toggle(Square { row, column }).into());
    state.apply(Edit::Release.into());
}

fn listed(boards: &MyBoards) -> Vec<String> {
    boards.entries().iter().map(|saved| saved.setup.board.spelled('#', '.', '/')).collect()
}

fn latest(state: &State) -> SavedBoard {
    state.kept.boards.entries()[0].clone()
}

/// Someone who has just drawn `.#./###`.
fn drawing() -> State {
    let mut state = State::new(None, "board=111-111&k=1");
    click(&mut state, 0, 0);
    click(&mut state, 0, 2);
    state
}

#[test]
fn a_run_of_clicks_is_one_drawing_and_undo_follows_it() {
    let mut state = drawing();
    state.apply(Edit::SetK(2).into());
    assert_eq!(listed(&state.kept.boards), [".#./###"]);
    assert_eq!(state.own().unwrap().k, 2);
    state.apply(Edit::Undo.into());
    state.apply(Edit::Undo.into());
    assert_eq!(listed(&state.kept.boards), [".##/###"]);
}

#[test]
fn whatever_displaces_a_drawing_leaves_it_in_the_list() {
    let mut other_tab = drawing();
    other_tab.apply(Edit::Load(setup("##/##")).into());
    for action in [
        Action::Open("board=11-11".into()),
        Action::Return { fragment: "board=11-11".into(), was_own: false },
        Action::Follow(other_tab.kept),
        Edit::Load(setup("##/##")).into(),
        Edit::Type(setup("##/##")).into(),
        Edit::Clear.into(),
        Edit::Fill.into(),
        Edit::Random { seed: 1 }.into(),
        Edit::Resize { rows: 1, columns: 1 }.into(),
    ] {
        let mut state = drawing();
        state.apply(action.clone());
        click(&mut state, 0, 0);
        assert!(state.kept.boards.has(&board(".#./###")), "{action:?}");
        assert_eq!(state.own(), Some(state.setup()), "{action:?}");
    }
}

#[test]
fn a_drawing_outlasts_too_many_undos() {
    let mut state = drawing();
    for _ in 0..5 {
        state.apply(Edit::Undo.into());
    }
    assert_eq!(listed(&state.kept.boards), [".#./###"]);
}

#[test]
fn a_typed_board_outlasts_later_typing_and_a_pasted_one_a_stray_click() {
    let mut state = State::new(None, "");
    for edit in [
        Edit::Type(setup("#")),
        Edit::Type(setup("#.")),
        Edit::Release,
        Edit::Type(setup("##")),
        Edit::Load(setup("###")),
    ] {
        state.apply(edit.into());
    }
    click(&mut state, 0, 0);
    assert_eq!(listed(&state.kept.boards), [".##", "###", "##", "#."]);
}

#[test]
fn a_reload_does_not_take_an_own_board_for_a_link() {
    let kept = drawing().kept;
    assert_eq!(State::reload(kept.clone(), "board=11").origin(), Some(Origin::Earlier));
    assert_eq!(State::reload(kept, "board=010-111").origin(), None);
    assert_eq!(State::reload(Kept::default(), "board=11").origin(), None);
}

#[test]
fn choosing_a_kind_or_a_level_leads_back_to_a_half_done_puzzle() {
    let mut state = State::new(None, "view=puzzles&puzzle=build&level=3&seed=4");
    state.apply(Turn::Press(Square::default()).into());
    let PuzzleId { kind, level, .. } = state.puzzle;
    assert_eq!(state.kept.puzzle_of_kind(kind), state.puzzle);
    assert_eq!(state.kept.puzzle_of_level(kind, level), state.puzzle);
    assert_eq!(state.kept.puzzle_of_level(kind, 1).seed, "1");
}

#[test]
fn editing_a_reopened_or_named_board_leaves_the_original() {
    let mut reopened = State::resume(drawing().kept, "");
    let mut named = drawing();
    named.apply(Action::NameBoard(latest(&named), " hat ".into()));
    for state in [&mut reopened, &mut named] {
        click(state, 1, 1);
        assert_eq!(listed(&state.kept.boards), [".#./#.#", ".#./###"]);
    }
    assert_eq!(named.kept.boards.entries()[1].name, "hat");
}

#[test]
fn only_newer_drawings_push_a_drawing_out_and_nothing_pushes_out_a_named_one() {
    let numbered =
        |number: usize| Board::from_fn(2, 9, |at| (number >> at.column) & 1 == 1).unwrap();
    let mut state = drawing();
    for number in 0..100 {
        state.apply(Edit::Load((numbered(number), 1).into()).into());
    }
    assert_eq!(listed(&state.kept.boards).last().unwrap(), ".#./###");

    let oldest = state.kept.boards.entries().last().unwrap().clone();
    state.apply(Action::NameBoard(oldest, "hat".into()));
    for number in 100..200 {
        state.apply(Edit::Load((numbered(number), 1).into()).into());
        click(&mut state, 0, 8);
    }
    let drawings = state.kept.boards.entries().iter().filter(|saved| saved.is_drawn);
    assert_eq!(drawings.count(), MAX_UNNAMED + 1);
    assert_eq!(listed(&state.kept.boards).last().unwrap(), ".#./###");
}

#[test]
fn a_link_changes_nothing_that_is_kept_and_a_bad_board_takes_its_k_with_it() {
    for (fragment, k) in [("board=111-11&k=9", 1), ("k=2", 2), ("board=1&k=0", 0)] {
        let mut state = drawing();
        let before = state.kept.clone();
        state.apply(Action::Open(fragment.into()));
        assert_eq!((state.setup().k, &state.kept), (k, &before), "{fragment}");
    }
}

#[test]
fn back_keeps_the_latest_strokes_and_marks_an_earlier_board() {
    let back = |fragment: &str| Action::Return { fragment: fragment.into(), was_own: true };
    let mut state = drawing();
    state.apply(back("board=011-111&k=1&view=search&step=5&lang=zh"));
    assert_eq!(state.link().fragment(), "board=010-111&k=1&view=search");
    assert_eq!(state.origin(), None);

    state.apply(Edit::Load(setup("#")).into());
    state.apply(back("board=010-111&k=1"));
    assert_eq!(*state.setup(), setup(".#./###"));
    assert_eq!((state.origin(), state.own()), (Some(Origin::Earlier), Some(&setup("#"))));
}

#[test]
fn a_tab_follows_another_unless_it_is_showing_something_else() {
    let mut other = drawing();
    other.apply(Action::Open("view=learn&lesson=5".into()));
    let after_following = |fragment| {
        let mut state = State::new(Some(setup("#")), fragment);
        state.apply(Action::Follow(other.kept.clone()));
        (state.setup().board.spelled('#', '.', '/'), state.lesson)
    };
    assert_eq!(after_following(""), (".#./###".into(), Step::TopRow));
    assert_eq!(after_following("view=search&step=2"), ("#".into(), Step::TopRow));
    assert_eq!(after_following("board=11"), ("##".into(), Step::TopRow));
    assert_eq!(after_following("view=learn&lesson=2"), (".#./###".into(), Step::ByHand));
}

#[test]
fn a_tab_that_missed_the_news_overwrites_nothing() {
    let base = drawing().kept;
    let mut newer = State::resume(base.clone(), "view=learn&lesson=5");
    newer.apply(Action::Pass(Step::Computer));
    newer.apply(Edit::Load(setup("##")).into());
    let mut older = State::resume(base.clone(), "");
    older.apply(Edit::SetK(2).into());
    older.apply(Action::Pass(Step::ByHand));

    let boards = MyBoards::merge(&base.boards, &older.kept.boards, &newer.kept.boards);
    assert_eq!(listed(&boards), ["##", ".#./###"]);
    let progress = Progress::merge(&base.progress, &older.kept.progress, &newer.kept.progress);
    assert_eq!(
        (progress.lesson, progress.passed),
        (Step::TopRow, vec![Step::Computer, Step::ByHand])
    );

    older.apply(Action::DeleteBoard(latest(&older)));
    let boards = MyBoards::merge(&base.boards, &older.kept.boards, &newer.kept.boards);
    assert_eq!(listed(&boards), ["##"]);
}

#[test]
fn an_embedded_page_keeps_no_board_and_moves_no_bookmark() {
    let mut state = State::new(None, "embed=1&lesson=4&puzzle=all");
    click(&mut state, 0, 0);
    assert_eq!(state.kept, Kept::default());
}

#[test]
fn every_stored_format_opens_whole_and_a_later_version_is_refused() {
    fn check<T: Stored + std::fmt::Debug>(version: u32) -> T {
        let text = data::text(&format!("stored/{}-v{version}.txt", T::NAME));
        let (_, contents) = text.trim().split_at("version=1".len());
        assert_eq!(T::read(&format!("version=5{contents}")), None);
        let value = T::read(text.trim()).unwrap();
        // Up to version 3, progress had numbers for the steps that now have names.
        let contents = contents
            .replace("lesson=1&", "lesson=by-hand&")
            .replace("lesson=3&", "lesson=miss-none&")
            .replace("passed=1&passed=2", "passed=by-hand");
        assert_eq!(value.write()["version=1".len()..], contents);
        value
    }
    let later = Kept { boards: check(2), progress: check(2), puzzles: check(2), drafts: check(2) };
    assert_eq!(later.boards.latest().unwrap().piece, rookery::Piece::Queen);
    let play = State::resume(later.clone(), "view=puzzles").play;
    assert_eq!((play.attempt.notes.guesses.len(), play.effort.backtracks), (1, 1));
    assert_eq!(later.progress.days_solved(day("2026-12-25")), 1);
    let latest = Kept { progress: check(3), puzzles: check(3), ..Kept::default() };
    assert_eq!(latest.progress.streak(day("2026-12-26")), 1);
    let effort = State::resume(latest, "").play.effort;
    assert_eq!((effort.milliseconds, effort.hinted.len()), (61_500, 1));
    assert_eq!(check::<Progress>(4).passed, [Step::ByHand, Step::Write]);
    assert_eq!(MyBoards::read("version=3"), None);
    let kept = Kept {
        boards: check::<MyBoards>(1),
        progress: check(1),
        puzzles: check::<BegunPuzzles>(1),
        ..Kept::default()
    };
    assert_eq!(kept.boards.entries()[0].name, "第 3 周 a&b");
    let state = State::resume(kept.clone(), "puzzle=unique&level=1&seed=1");
    assert_eq!((state.play.attempt.rooks.len(), state.play.shows_solution), (2, true));

    let backup = data::text("stored/backup-v1.txt");
    let whole = |kept: &Kept| Ok(Backup { kept: kept.clone(), ..Backup::default() });
    assert_eq!(Backup::read(&backup), whole(&kept));
    assert_eq!(Backup::read(&backup.replace('\n', " \r\n\n")), whole(&kept));
    let backup = data::text("stored/backup-v2.txt");
    let drafts = Stored::read(data::text("stored/drafts-v1.txt").trim()).unwrap();
    assert_eq!(Backup::read(&backup), whole(&Kept { drafts, ..later.clone() }));
    assert_eq!(Backup::read(&Backup::write(&later)), whole(&later));
    let headings = |text: &str| {
        Vec::from_iter(text.lines().filter(|line| !line.contains('=')).map(String::from))
    };
    assert_eq!(headings(&Backup::write(&later)), headings(&backup));
    for (old, new) in [("version 2", "version 3"), ("version=2", "version=5")] {
        assert_eq!(Backup::read(&backup.replace(old, new)), Err(NotLoaded::FromLaterRelease));
    }
    assert_eq!(Backup::read("2 1\n#.\n.#"), Err(NotLoaded::NotABackup));

    let text = data::text("stored/collected-v1.txt");
    let collected = Collected::read(&text).unwrap();
    assert_eq!((collected.of(&setup("##/##")).len(), collected.write()), (2, text.trim().into()));

    let bookmark = Bookmark { list: "board=111-111-111&k=2".into(), index: 13_u8.into() };
    assert_eq!(Bookmark::read(&data::text("stored/bookmark-v1.txt")), Some(bookmark));
    let text = JudgeTexts::read_text(&data::text("stored/judge-text-v1.txt"));
    assert_eq!(text.as_deref(), Some("2 1\n#.\n.#\n"));
}

#[test]
fn a_backup_adds_to_what_is_there() {
    let backup = Backup::read(&data::text("stored/backup-v1.txt")).unwrap().kept;
    let mut state = drawing();
    state.apply(Action::Pass(Step::Write));
    state.apply(Action::Restore(backup.clone()));
    state.apply(Action::Restore(backup));
    assert_eq!(listed(&state.kept.boards)[..3], [".#./###", "#../.##/..#", "##/##"]);
    assert_eq!(state.kept.boards.entries().len(), 4);
    assert_eq!((state.kept.progress.passed.len(), state.lesson), (2, Step::MissNone));
}

#[test]
fn a_backup_adds_the_same_cells_under_another_name_or_k() {
    let list = |lines: &str| MyBoards::read(&format!("version=2\n{lines}")).unwrap();
    let mut boards = list("board=11&k=1&name=a\nboard=10&k=1");
    let backup = list(
        "board=11&k=1&name=a\nboard=11&k=1&name=b\nboard=11&k=2&name=a\nboard=11&k=1\n\
         board=10&k=0\nboard=10&k=1&name=c",
    );
    assert_eq!(boards.count_new(&backup), 4);
    boards.restore(backup.clone());
    let wanted = "board=11&k=1&name=a\nboard=10&k=1&name=c\nboard=11&k=1&name=b\n\
                  board=11&k=2&name=a\nboard=10&k=0";
    assert_eq!((boards.count_new(&backup), &boards), (0, &list(wanted)));
}

#[test]
fn a_backup_that_is_cut_anywhere_is_noticed_and_passes_off_no_half_line() {
    let text = data::text("stored/backup-v2.txt");
    let whole = Backup::read(&text).unwrap().kept;
    for end in text.find('\n').unwrap()..text.trim_end().len() {
        let cut = Backup::read(&text[..end]).unwrap();
        assert!(cut.is_cut_short, "{end}");
        assert!(cut.kept.drafts.entries().iter().all(|one| whole.drafts.entries().contains(one)));
        assert!(cut.kept.boards.entries().iter().all(|one| whole.boards.entries().contains(one)));
    }
    let older = Backup::read(&data::text("stored/backup-v1-cut-short.txt")).unwrap();
    assert!(older.is_cut_short);
    assert_eq!((older.kept.boards.entries().len(), older.kept.drafts), (2, Drafts::default()));
}

#[test]
fn a_damaged_line_costs_only_itself() {
    let text = data::text("stored/backup-v2.txt");
    let whole = Backup::read(&text).unwrap().kept;
    let lines: Vec<&str> = text.lines().collect();
    let is_inside = |&index: &usize| !lines[index - 1].starts_with('[');
    for index in (3..lines.len()).filter(is_inside) {
        let damaged = [&lines[..index], &["board=10-1&k=1"], &lines[index..]].concat().join("\n");
        let wanted =
            Backup { kept: whole.clone(), damaged_lines: vec![index + 1], ..Backup::default() };
        assert_eq!(Backup::read(&damaged), Ok(wanted));
    }

    let stored = format!("{}\nboard=10-1&k=1", whole.boards.write());
    assert_eq!(MyBoards::read(&stored), None);
    assert_eq!(MyBoards::salvage(&stored).unwrap().value, whole.boards);
    let stored = whole.progress.write().replacen("&solved=", "&solved=?&solved=", 1);
    assert_eq!(Progress::read(&stored), None);
    assert_eq!(Progress::salvage(&stored).unwrap().value, whole.progress);
}

#[test]
fn a_random_board_outlasts_every_other_tool() {
    for edit in [Edit::Resize { rows: 2, columns: 2 }, Edit::Clear, Edit::Type(setup("#"))] {
        let mut state = State::new(None, "");
        state.apply(Edit::Resize { rows: 48, columns: 48 }.into());
        state.apply(Edit::Random { seed: 1 }.into());
        state.apply(Edit::Random { seed: 2 }.into());
        let random = state.setup().board.clone();
        state.apply(edit.into());
        assert!(state.kept.boards.has(&random) && state.kept.boards.entries().len() == 2);
    }
}

#[test]
fn half_typed_text_outlasts_all_but_an_edit_of_the_board() {
    let mut state = State::new(Some(setup("#")), "");
    state.apply(Action::SetTyping(Some("3 1\n##".into())));
    for action in [Action::Follow(drawing().kept), Edit::SetK(2).into(), Action::Open("k=1".into())]
    {
        state.apply(action);
        assert_eq!(state.typing.as_deref(), Some("3 1\n##"));
    }
    click(&mut state, 0, 0);
    assert_eq!(state.typing, None);
}

#[test]
fn going_through_values_of_k_leaves_a_named_board_one_unnamed_twin_at_most() {
    let mut state = drawing();
    state.apply(Action::NameBoard(latest(&state), "hat".into()));
    for (k, entries) in [(2, 2), (3, 2), (1, 1)] {
        state.apply(Edit::SetK(k).into());
        assert_eq!((state.own(), listed(&state.kept.boards).len()), (Some(state.setup()), entries));
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn a_named_board_keeps_its_cells_k_and_piece(moves in prop::collection::vec(0..12_usize, 1..30)) {
        let mut state = State::new(Some(setup("##/##").with_piece(Piece::Queen)), "");
        state.apply(Action::NameBoard(latest(&state), "queens".into()));
        let named = latest(&state);
        let base = state.kept.boards.clone();
        let edits = [
            Edit::Load(setup("##/##")),
            Edit::Load(named.setup.clone()),
            Edit::Type(setup("##/##")),
            Edit::SetK(1),
            Edit::SetK(2),
            Edit::SetPiece(Piece::Rook),
            Edit::SetPiece(Piece::Queen),
            Edit::Toggle(Square::default()),
            Edit::Fill,
            Edit::Clear,
            Edit::Undo,
            Edit::Redo,
        ];
        for index in moves {
            state.apply(edits[index].clone().into());
            let stored = through_backup(&state.kept).boards;
            let mut other_tab = base.clone();
            other_tab.restore(drawing().kept.boards);
            let merged = MyBoards::merge(&base, &other_tab, &stored);
            prop_assert!(stored.entries().contains(&named) && merged.entries().contains(&named));
            prop_assert_eq!(state.own(), Some(state.setup()));
        }
    }

    #[test]
    fn a_puzzle_goes_on_after_a_reload_just_where_it_was(
        kind in "regions|unique|all|build|trace",
        turns in prop::collection::vec(0..200_usize, 0..40),
    ) {
        let id = PuzzleId { kind: kind.parse().unwrap(), level: 2, seed: "1".into() };
        let mut state = State::new(None, "view=puzzles");
        state.apply(Action::SetPuzzle(id));
        let mut options = vec![Turn::Undo, Turn::Restart, Turn::ToggleSolution];
        let notes = [Note::ToggleGuess, Note::TakeBack].map(Turn::Note);
        options.extend([Turn::Hint, Turn::Hint, Turn::Join, Turn::Declare, notes[0], notes[1]].repeat(3));
        options.extend(state.play.puzzle.board().tiles().map(Note::Cross).map(Turn::Note));
        options.extend(state.play.puzzle.choices().into_iter().map(Turn::Choose));
        options.extend(state.play.puzzle.board().tiles().map(Turn::Press));
        for turn in turns {
            state.apply(options[turn % options.len()].into());
        }
        let stored = through_backup(&state.kept);
        state.play.feedback = None;
        prop_assert_eq!(State::resume(stored, "view=puzzles").play, state.play);
    }
}
