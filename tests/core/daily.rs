//! The daily puzzle, and the record of a win: its time, its hints and the streak.

use rookery::Square;
use rookery::state::{Action, Kept, Progress, State};
use rookery::teach::puzzle::regions::Note;
use rookery::teach::puzzle::{PuzzleId, Turn};

use crate::day;
use crate::regions::{id, solve};

#[test]
fn the_daily_puzzle_follows_its_date_and_never_leads_to_tomorrow() {
    let friday = PuzzleId::daily("2026-12-25").unwrap();
    assert_eq!((&friday, friday.date()), (&id(4, "daily-2026-12-25"), Some("2026-12-25")));
    assert_eq!(friday.next(), id(4, "1"));
    let levels = [20, 21, 22, 23, 24, 25, 26]
        .map(|day| PuzzleId::daily(&format!("2026-12-{day}")).unwrap().level);
    assert_eq!(levels, [4, 2, 2, 3, 3, 4, 4]);
}

#[test]
fn only_a_real_day_at_its_own_level_counts_and_not_before_it_comes() {
    let mut progress = Progress::default();
    for level in 1..=4 {
        for day in ["2026-12-25", "2026-12-26", "2026-02-30", "2026-12-025", "2026-1-2", "x", ""] {
            progress.solve(id(level, &format!("daily-{day}")));
        }
    }
    assert_eq!(
        ["2026-12-24", "2026-12-25", "2027-01-01"].map(|date| progress.days_solved(day(date))),
        [0, 1, 2]
    );
}

fn finish_on_hints(state: &mut State) {
    while !state.play.is_solved() {
        state.apply(Turn::Hint.into());
    }
}

#[test]
fn a_streak_waits_for_today_and_is_broken_by_a_missed_day_or_one_of_hints_alone() {
    let mut state = State::new(None, "day=2026-12-28");
    finish_on_hints(&mut state);
    // A day's first result stands.
    state.apply(Turn::Restart.into());
    solve(&mut state);
    for date in ["2026-12-29", "2026-12-30"] {
        state.apply(Action::Open(format!("day={date}")));
        solve(&mut state);
    }
    let streaks = ["2026-12-28", "2026-12-29", "2026-12-30", "2026-12-31", "2027-01-01"]
        .map(|date| state.kept.progress.streak(day(date)));
    assert_eq!(streaks, [0, 1, 2, 2, 0]);
    assert_eq!(state.kept.progress.days_solved(day("2027-01-01")), 2);
}

#[test]
fn one_rook_of_ones_own_makes_a_puzzle_solved_but_one_that_a_hint_pointed_at_does_not() {
    for (hints_first, is_by_hints) in [(0, false), (1, true), (2, true)] {
        let mut state = State::new(None, "view=puzzles&puzzle=regions");
        for _ in 0..hints_first {
            state.apply(Turn::Hint.into());
        }
        state.apply(Turn::Press(Square { row: 1, column: 3 }).into());
        finish_on_hints(&mut state);
        assert_eq!(state.play.is_finished_by_hints(), is_by_hints);
    }
}

#[test]
fn time_is_kept_only_for_a_puzzle_that_was_played_or_a_daily_one() {
    let mut state = State::new(None, "view=puzzles&puzzle=regions");
    let spend = Action::SpendTime(id(1, "1"), 700);
    state.apply(spend.clone());
    assert_eq!(state.kept, Kept::default());
    state.apply(Turn::Hint.into());
    state.apply(spend.clone());
    state.apply(Action::SetPuzzle(id(2, "1")));
    state.apply(spend);
    assert_eq!(state.play.effort.milliseconds, 0);
    state.apply(Action::SetPuzzle(id(1, "1")));
    assert_eq!(state.play.effort.milliseconds, 1400);
    state.apply(Action::Open("day=2026-12-29".into()));
    state.apply(Action::SpendTime(state.puzzle.clone(), 300));
    assert_eq!(state.play.effort.milliseconds, 300);
}

#[test]
fn a_visit_opens_on_todays_puzzle_unless_another_was_asked_for_or_left_half_done() {
    let today = PuzzleId::daily("2026-12-29").unwrap();
    let opens_on = |kept: &Kept, fragment| {
        let mut state = State::resume(kept.clone(), fragment);
        state.begin_day(today.clone(), fragment);
        state.puzzle
    };
    assert_eq!(opens_on(&Kept::default(), "view=puzzles"), today);
    assert_eq!(opens_on(&Kept::default(), "puzzle=regions&level=1&seed=1"), id(1, "1"));
    assert_eq!(opens_on(&State::new(None, "day=2026-12-01").kept, ""), today);
    let mut state = State::new(None, "puzzle=regions&level=2&seed=5");
    assert_eq!(opens_on(&state.kept, ""), today);
    let tile = state.play.puzzle.board().tiles().next().unwrap();
    state.apply(Turn::Note(Note::Cross(tile)).into());
    assert_eq!(opens_on(&state.kept, ""), id(2, "5"));
    solve(&mut state);
    assert_eq!(opens_on(&state.kept, ""), today);
}

#[test]
fn the_first_result_of_a_day_stands() {
    let mut state = State::new(None, "view=puzzles&puzzle=regions&level=2&seed=daily-2026-12-29");
    state.apply(Turn::Hint.into());
    solve(&mut state);
    for turn in [Turn::Restart, Turn::Hint, Turn::ToggleSolution, Turn::ToggleSolution] {
        state.apply(turn.into());
    }
    solve(&mut state);
    let play = State::resume(state.kept, "view=puzzles").play;
    assert!(play.is_solved() && play.is_replay() && !play.has_peeked && play.effort.hints == 1);
}
