use rookery::job::finish;
use rookery::random::Random;
use rookery::state::link::{BadKey, Link, View};
use rookery::state::{Action, DraftEdit, Drafts, Progress, State, Stored};
use rookery::teach::course::{
    BUDGET, Exercise, Function, Gap, Lecture, Misfit, Miss, Pick, Question, Race, Remark, Share,
    Step, Table, Tightest, computer_puzzle,
};
use rookery::teach::puzzle::{Attempt, Puzzle, Solution};
use rookery::teach::search::listing::{Language, source};
use rookery::teach::search::{Program, Rung, Search};
use rookery::{Square, count};
use strum::IntoEnumIterator;

use crate::data;

fn at(row: usize, column: usize) -> Square {
    Square { row, column }
}

#[test]
fn the_answers_and_figures_are_those_that_the_words_quote() {
    let answers = Vec::from_iter(Question::iter().map(Question::answer));
    assert_eq!(answers, [3, 11, 1, 0, 1, 3, 2, 4, 3, 5, 1, 4, 20]);
    let smaller = Question::AddUp.smaller_boards();
    let counts = smaller.iter().map(|one| count(&one.board, one.k).unwrap().to_string());
    assert_eq!(Vec::from_iter(counts), ["4", "3", "4"]);

    let (board, k) = Exercise::budget_case();
    let calls = |rung| {
        let search = finish(async |pace| {
            Search::prepare(&board, k, Program::default().on(rung), pace).await
        });
        search.unwrap().total().calls as u32
    };
    assert_eq!((calls(Rung::Plain), BUDGET), (180_216, 5000));
    assert!(calls(Rung::Prune) > BUDGET && calls(Rung::Memo) < BUDGET);
}

#[test]
fn each_idea_saves_calls_and_only_queens_change_the_count() {
    use Share::*;
    for (race, share) in Race::iter().zip([Quarter, TenthOrLess, TenthOrLess, Half, Quarter]) {
        let [before, after] = race.searches().map(|search| search.total());
        assert_eq!(
            Share::nearest(before.calls, after.calls),
            share,
            "{race:?} {before:?} {after:?}"
        );
        assert_eq!(before.found == after.found, race != Race::Queens);
    }
    assert_eq!(Race::Prune.new_code(Language::Cpp), ["if (n - row < k - placed) return 0;"]);
    let queens = Race::Queens.new_code(Language::Python);
    assert_eq!(queens[queens.len() - 2], "    …", "the call stands between the mark and its undo");
}

#[test]
fn calls_that_fold_into_one_cell_return_the_same() {
    let calls = Table::new().calls;
    let mut twins = 0;
    for (index, call) in calls.iter().enumerate() {
        for other in
            calls[..index].iter().filter(|other| (other.row, other.used) == (call.row, call.used))
        {
            assert_eq!(other.ways, call.ways);
            twins += 1;
        }
    }
    assert!(twins > 5);
}

#[test]
fn only_the_right_tiles_pass_and_each_miss_is_named() {
    let open = [at(1, 0), at(1, 1), at(1, 3), at(2, 1), at(2, 3), at(3, 0)];
    assert_eq!(Pick::LeftOpen.check(&open), Ok(()));
    assert_eq!(Pick::LeftOpen.check(&open[..5]), Err(Miss::LeftOut(3)));
    assert_eq!(
        Pick::LeftOpen.check(&[at(2, 2)]),
        Err(Miss::Attacked { tile: at(2, 2), by: at(0, 2) })
    );
    assert_eq!(Pick::LeftOpen.smaller_board().unwrap().board, crate::board("###/.##/#.."));

    let pair = |tiles: &[Square]| Pick::SameProblem.check(tiles);
    assert_eq!(pair(&[at(1, 0), at(0, 2)]), Ok(()));
    assert_eq!(pair(&[at(0, 0), at(1, 2)]), Err(Miss::NoChange));
    assert_eq!(pair(&[at(0, 2), at(1, 1)]), Err(Miss::OtherColumn(1)));
    assert_eq!([pair(&[]), pair(&[at(0, 2), at(2, 0)])], [Err(Miss::OtherRows); 2]);
}

#[test]
fn the_stack_has_a_call_for_each_row_and_never_tells_a_count_early() {
    let puzzle = computer_puzzle();
    let Solution::Moves(moves) = puzzle.solution() else { panic!() };
    let mut attempt = Attempt::new(puzzle.board());
    for choice in moves {
        let stack = puzzle.stack(attempt.moves_made);
        assert!(stack.iter().map(|frame| frame.row).eq(0..stack.len()));
        assert_eq!(stack.iter().map(|frame| frame.ways).sum::<u64>(), attempt.found.len() as u64);
        assert_eq!(puzzle.choose(&mut attempt, choice), None);
    }
    assert_eq!((puzzle.stack(attempt.moves_made).len(), attempt.found.len()), (0, 4));
}

#[test]
fn the_pieces_make_the_listing_and_the_shuffle_and_the_gaps_do_not() {
    for language in [Language::Python, Language::Cpp] {
        let listing = source(language.into(), Program::default());
        let mut function = Function::shuffled(language);
        assert_eq!(function.misfit(), Some(Misfit::Hollow(0)));
        for id in 0..10 {
            function.move_piece(id, id);
        }
        assert_eq!((function.misfit(), function.program()), (None, listing.clone()));
        for (place, piece) in function.pieces.iter().enumerate() {
            assert_eq!(listing.lines().nth(function.line_of(place) - 1).unwrap(), piece.lines[0]);
        }

        let mut filled = function.clone();
        Gap::iter().for_each(|gap| filled.fill(gap, " "));
        for gap in Gap::iter() {
            assert!(filled.has_empty_gap());
            let piece = function.pieces.iter().find(|piece| piece.gap == Some(gap)).unwrap();
            filled.fill(gap, &piece.lines[0]);
        }
        assert_eq!(filled.program(), listing);
        assert!(!Exercise::is_still_the_buggy_program(language, &listing));
        function.move_piece(7, 8);
        assert_eq!(function.misfit(), Some(Misfit::Stray(8)));
    }
}

#[test]
fn random_presses_keep_to_the_tightest_lines_and_reach_the_one_solution() {
    let mut random = Random::new(1321);
    let mut solutions = Vec::new();
    let mut dead_ends = 0;
    for _ in 0..3 {
        let mut puzzle = Tightest::default();
        while !puzzle.is_solved() {
            let lines = puzzle.lines();
            let tile = if random.chance(20) {
                at(random.below(6), random.below(6))
            } else if lines[0].1.is_empty() {
                dead_ends += 1;
                puzzle.press(*puzzle.rooks.last().unwrap());
                *puzzle.rooks.last().unwrap()
            } else {
                lines[0].1[random.below(lines[0].1.len())]
            };
            puzzle.press(tile);
            if let Some(Remark::Placed(_, open)) = puzzle.remark {
                assert_eq!(open, lines[0].1.len());
            }
        }
        assert!(puzzle.rooks.iter().all(|&rook| Tightest::board().is_tile(rook)));
        puzzle.rooks.sort();
        solutions.push(puzzle.rooks);
    }
    solutions.dedup();
    assert!(solutions.len() == 1 && dead_ends > 0);
}

#[test]
fn the_course_resumes_unless_a_link_names_a_step() {
    let mut state = State::new(None, "lesson=recursion");
    state.apply(Action::Pass(Step::Recursion));
    let resume = |fragment| State::resume(crate::through_backup(&state.kept), fragment);
    assert_eq!(resume("view=learn").link().fragment(), "view=learn&lesson=recursion");
    assert_eq!(resume("view=learn&lesson=10").lesson, Step::Write);
    assert_eq!(resume("lesson=10").view, View::Count);
    assert!((1..=13).all(|number| Step::numbered(number).is_some()));
    for bad in ["lesson=14", "lesson=0", "lesson=nothing"] {
        assert_eq!(resume(bad).bad_link, [BadKey::Lesson]);
    }
}

#[test]
fn every_part_of_a_lecture_has_a_link_and_moves_no_bookmark() {
    for lecture in Lecture::iter() {
        assert_eq!(lecture.minutes(), 50);
        for part in lecture.parts() {
            let state =
                State::new(None, &format!("part={}&lecture={}", part.number, lecture.number()));
            assert_eq!((state.view, state.lecture), (View::Learn, Some(part)));
            assert_eq!(Link::parse(&state.link().fragment()).0, state.link());
            assert_eq!(state.kept.progress, Progress::default());
        }
    }
    for bad in ["lecture=3", "lecture=1&part=0", "lecture=2&part=20"] {
        assert_eq!(State::new(None, bad).bad_link, [BadKey::Lecture]);
    }
}

#[test]
fn starting_the_program_again_keeps_the_old_one_as_a_draft() {
    let mut state = State::new(None, "");
    for edit in [
        DraftEdit::Type("other".into()),
        DraftEdit::Choose(Drafts::OF_COURSE),
        DraftEdit::Type("mine".into()),
        DraftEdit::SetAside,
    ] {
        state.apply(edit.into());
    }
    let drafts = crate::through_backup(&state.kept).drafts;
    assert_eq!(
        [0, 1, 2].map(|number| drafts.code(number)),
        [None, Some("other".into()), Some("mine".into())]
    );
}

#[test]
fn numbered_progress_is_carried_over_but_passes_no_unwritten_program() {
    let text = data::text("stored/progress-v1.txt");
    let progress = Progress::read(text.trim()).unwrap();
    assert_eq!((progress.lesson, &progress.passed[..]), (Step::MissNone, &[Step::ByHand][..]));
    assert_eq!(
        progress.solved.iter().map(|id| &id.seed).collect::<Vec<_>>(),
        ["1", "第 3 周 a.b&c", ""]
    );
    assert_eq!(Progress::read(&progress.write()), Some(progress));
    for other in
        [text.replace("version=1", "version=5"), text.replace("all", "none"), text + "&x=1"]
    {
        assert_eq!(Progress::read(&other), None);
    }

    let all: String = (1..=13).map(|number| format!("&passed={number}")).collect();
    let finished = Progress::read(&format!("version=2&lesson=10{all}")).unwrap();
    let passed = Vec::from_iter(finished.passed.iter().map(Step::to_string)).join(" ");
    assert_eq!(
        passed,
        "by-hand miss-none computer top-row add-up prune remember order queens estimate"
    );
    assert_eq!(finished.lesson, Step::Write);
}
