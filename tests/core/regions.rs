//! The region puzzle, checked by a solver and a grader that share no code with the core's.

use std::collections::BTreeSet;

use proptest::prelude::*;
use rookery::Square;
use rookery::state::{Action, State};
use rookery::teach::puzzle::regions::{Advice, Deduction, Note, Stage, Tiles};
use rookery::teach::puzzle::{Feedback, Hint, Kind, Play, PuzzleId, Solution, Turn};

use crate::data;
use crate::testing::seeded;

/// Its row, its column and its region.
type Tile = [usize; 3];

pub fn id(level: usize, seed: &str) -> PuzzleId {
    PuzzleId { kind: Kind::Regions, level, seed: seed.to_owned() }
}

fn start(level: usize, seed: &str) -> Play {
    Play::new(id(level, seed).generate())
}

fn tiles(play: &Play) -> Vec<Tile> {
    let map = play.puzzle.regions().unwrap();
    let tile = |at: Square| [at.row, at.column, map.region_of(at).unwrap().index];
    play.puzzle.board().tiles().map(tile).collect()
}

fn answer(play: &Play) -> Vec<Square> {
    let Solution::Rooks(only) = play.puzzle.solution() else { panic!() };
    only.squares().to_vec()
}

fn clash(a: Tile, b: Tile) -> bool {
    (0..3).any(|kind| a[kind] == b[kind])
}

/// The number of solutions, by a search that shares nothing with the core's.
fn solutions(free: &[Tile], row: usize, side: usize) -> u64 {
    let with_rook = |&rook: &Tile| {
        let rest: Vec<Tile> = free.iter().copied().filter(|&tile| !clash(tile, rook)).collect();
        solutions(&rest, row + 1, side)
    };
    u64::from(row == side) + free.iter().filter(|tile| tile[0] == row).map(with_rook).sum::<u64>()
}

/// The tiles left once the techniques up to `level` can do no more. A rook is the last of its units.
fn reduced(mut left: Vec<Tile>, side: usize, level: usize) -> Vec<Tile> {
    loop {
        let before = left.len();
        for kind in 0..3 {
            for index in 0..side {
                let unit: Vec<Tile> = left.iter().copied().filter(|t| t[kind] == index).collect();
                if unit.is_empty() {
                    return Vec::new();
                }
                if unit.len() == 1 || level >= 2 {
                    left.retain(|&tile| {
                        tile[kind] == index || !unit.iter().all(|&t| clash(t, tile))
                    });
                }
            }
        }
        if left.len() == before && level >= 3 {
            confine(&mut left, side);
        }
        if left.len() == before && level >= 4 {
            let all = left.clone();
            left.retain(|&guess| {
                let rest = all.iter().copied().filter(|&t| t == guess || !clash(t, guess));
                !reduced(rest.collect(), side, 1).is_empty()
            });
        }
        if left.len() == before {
            return left;
        }
    }
}

fn confine(left: &mut Vec<Tile>, side: usize) {
    for (inner, outer) in [(0, 1), (0, 2), (1, 0), (1, 2), (2, 0), (2, 1)] {
        for set in (0..1_u32 << side).filter(|set| matches!(set.count_ones(), 2 | 3)) {
            let is_inside = |tile: &Tile| set >> tile[inner] & 1 == 1;
            let covered =
                left.iter().filter(|t| is_inside(t)).fold(0_u32, |all, t| all | 1 << t[outer]);
            if covered.count_ones() == set.count_ones() {
                left.retain(|tile| is_inside(tile) || covered >> tile[outer] & 1 == 0);
            }
        }
    }
}

fn is_in_one_piece(region: &[Tile]) -> bool {
    let mut reached = BTreeSet::from([region[0]]);
    for _ in region {
        for &tile in region {
            if reached.iter().any(|t| t[0].abs_diff(tile[0]) + t[1].abs_diff(tile[1]) == 1) {
                reached.insert(tile);
            }
        }
    }
    reached.len() == region.len()
}

#[test]
fn each_puzzle_has_one_solution_and_needs_just_the_technique_of_its_level() {
    for (level, side) in (1..).zip([5, 7, 8, 9]) {
        let mut seen = BTreeSet::new();
        for seed in 0..200 {
            let play = start(level, &seed.to_string());
            let tiles = tiles(&play);
            assert_eq!(solutions(&tiles, 0, side), 1, "{level} {seed}");
            let needed = (1..=4).find(|&level| reduced(tiles.clone(), side, level).len() == side);
            assert_eq!(needed, Some(level), "{seed}");
            for index in 0..side {
                let region: Vec<Tile> = tiles.iter().copied().filter(|t| t[2] == index).collect();
                assert!(is_in_one_piece(&region), "{level} {seed}");
            }
            assert!(tiles.len() < side * side && seen.insert(tiles), "{level} {seed}");
        }
    }
}

#[test]
fn links_give_the_puzzles_that_they_always_have() {
    let rows = data::table("regions.tsv");
    assert_eq!(rows.len(), 12);
    for row in rows {
        let play = start(row[0].parse().unwrap(), &row[1]);
        let mut drawing = vec![vec!['.'; play.puzzle.k()]; play.puzzle.k()];
        for [row, column, region] in tiles(&play) {
            drawing[row][column] = char::from(b'A' + region as u8);
        }
        assert_eq!(drawing.iter().map(String::from_iter).collect::<Vec<_>>().join("/"), row[2]);
    }
}

pub fn solve(state: &mut State) {
    for tile in answer(&state.play) {
        state.apply(Turn::Press(tile).into());
    }
    assert!(state.play.is_solved());
}

#[test]
fn undoing_after_a_guess_was_taken_back_goes_on_backwards() {
    let mut play = start(1, "1");
    play.take(Turn::Press(Square { row: 2, column: 0 }));
    let before = play.attempt.clone();
    let guess = Turn::Press(Square { row: 0, column: 3 });
    for turn in [Turn::Note(Note::ToggleGuess), guess, Turn::Note(Note::TakeBack)] {
        play.take(turn);
    }
    assert_eq!(play.attempt.notes.crosses.len(), 1);
    play.take(Turn::GoBack);
    assert_eq!(play.attempt, before);
}

#[test]
fn a_solution_that_was_seen_stays_seen() {
    let mut state = State::new(None, "view=puzzles&puzzle=regions");
    for _ in 0..2 {
        state.apply(Turn::ToggleSolution.into());
    }
    solve(&mut state);
    for level in [2, 1] {
        state.apply(Action::SetPuzzle(id(level, "1")));
    }
    solve(&mut state);
    assert!(state.play.has_peeked && state.kept.progress.solved.is_empty());
}

fn at(row: usize, column: usize) -> Square {
    Square { row: row - 1, column: column - 1 }
}

#[test]
fn what_is_taken_off_under_a_guess_stays_off() {
    let cross = answer(&start(4, "1"))[2];
    for way_back in [Turn::Note(Note::TakeBack), Turn::Press(at(8, 3))] {
        let mut play = start(4, "1");
        let (rook, guess) = (Turn::Press(at(5, 1)), Turn::Note(Note::ToggleGuess));
        let [cross_out, rub_out] = [Note::Cross(cross), Note::Uncross(cross)].map(Turn::Note);
        for turn in [rook, cross_out, guess, Turn::Press(at(8, 3)), rook, rub_out] {
            play.take(turn);
        }
        let before = play.attempt.clone();
        play.take(way_back);
        assert!(play.attempt.rooks.is_empty() && !play.attempt.notes.crosses.contains(cross));
        let mut reloaded = Play::resume(play.puzzle.clone(), &play.saved());
        assert_eq!(reloaded.attempt, play.attempt);
        reloaded.take(Turn::Undo);
        assert_eq!(reloaded.attempt, before);
    }
}

#[test]
fn a_right_guess_is_not_blamed_for_the_moves_after_it() {
    let mut play = start(4, "1");
    play.take(Turn::Note(Note::ToggleGuess));
    for tile in [at(1, 9), at(5, 8), at(2, 5)] {
        play.take(Turn::Press(tile));
    }
    let picture = play.region_picture(play.puzzle.regions().unwrap());
    assert!(picture.dead_end.is_some() && !picture.blames_guess);
    play.take(Turn::Note(Note::TakeBack));
    assert_eq!(play.feedback, Some(Feedback::GuessWasNotTheCause));
    assert!(play.attempt.rooks.is_empty() && play.attempt.notes.crosses.is_empty());
}

#[test]
fn guesses_nest_and_each_is_taken_back_whole() {
    let mut play = start(4, "1");
    let [first, second, third, ..] = answer(&play)[..] else { panic!() };
    let fourth = play.puzzle.board().tiles().filter(|tile| !answer(&play).contains(tile)).last();
    let fourth = fourth.unwrap();
    let guess = Turn::Note(Note::ToggleGuess);
    let turns = [guess, Turn::Press(first), Turn::Press(second), guess, Turn::Press(third)];
    turns.into_iter().chain([Turn::Note(Note::Cross(fourth))]).for_each(|turn| play.take(turn));
    let state = |play: &Play| {
        let notes = &play.attempt.notes;
        (play.attempt.rooks.clone(), notes.crosses, notes.guesses.len())
    };
    assert_eq!(state(&play), (vec![first, second, third], Tiles::of(fourth), 2));
    play.take(Turn::Note(Note::TakeBack));
    assert_eq!(state(&play), (vec![first, second], Tiles::of(third), 1));
    play.take(Turn::Note(Note::TakeBack));
    assert_eq!(state(&play), (vec![], Tiles::of(first), 0));
    [Turn::Undo, Turn::Press(first)].into_iter().for_each(|turn| play.take(turn));
    assert_eq!(state(&play), (vec![], Tiles::NONE, 0));
}

#[test]
fn a_mistake_is_pointed_out_first_and_a_guess_is_none() {
    let mut play = start(4, "1");
    let answer = answer(&play);
    let tile = play.puzzle.board().tiles().find(|tile| !answer.contains(tile)).unwrap();
    let mut advice_after = |turns: &[Turn]| {
        [&[Turn::Restart], turns, &[Turn::Hint]]
            .concat()
            .into_iter()
            .for_each(|turn| play.take(turn));
        let Some(Feedback::Hint(Hint::Staged(advice, Stage::WhereToLook))) = play.feedback.clone()
        else {
            panic!()
        };
        advice
    };
    assert!(matches!(advice_after(&[Turn::Press(tile)]), Advice::WrongRook { .. }));
    let cross = Turn::Note(Note::Cross(answer[3]));
    assert_eq!(advice_after(&[cross]), Advice::WrongCross { tile: answer[3], drops_guess: false });
    let after_guess = advice_after(&[Turn::Note(Note::ToggleGuess), Turn::Press(tile)]);
    assert!(matches!(after_guess, Advice::Deduce(_) | Advice::TakeBack { .. }));
}

#[test]
fn a_rook_on_the_tile_that_a_hint_says_to_try_is_a_guess() {
    let mut play = start(4, "1");
    let tile = loop {
        assert!(!play.is_solved());
        play.take(Turn::Hint);
        if let Some(Feedback::Hint(Hint::Staged(Advice::Deduce(Deduction::Trial(trail)), _))) =
            &play.feedback
        {
            break trail.rooks[0];
        }
    };
    for turns in [
        &[Turn::Press(tile)][..],
        &[Turn::Note(Note::ToggleGuess), Turn::Press(tile)],
        &[Turn::Hint; 2],
    ] {
        let mut play = play.clone();
        turns.iter().for_each(|&turn| play.take(turn));
        assert_eq!(play.attempt.notes.guesses[0].tile, tile);
    }
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn hints_alone_finish_a_puzzle_from_any_position(
        seed in "[0-9]{1,4}",
        level in 1..=4_usize,
        moves in prop::collection::vec((0..10, 0..81_usize), 0..25),
    ) {
        let mut play = start(level, &seed);
        let squares: Vec<Square> = play.puzzle.board().squares().collect();
        for (kind, index) in moves {
            let square = squares[index % squares.len()];
            play.take(match kind {
                0 | 1 => Turn::Note(Note::ToggleGuess),
                2 => Turn::Note(Note::TakeBack),
                3 | 4 => Turn::Note(Note::Cross(square)),
                6 => Turn::Note(Note::Uncross(play.attempt.notes.crosses.first().unwrap_or(square))),
                5 => play.attempt.rooks.first().map_or(Turn::Undo, |&rook| Turn::Press(rook)),
                _ => Turn::Press(square),
            });
        }
        for _ in 0..150 {
            let before = play.attempt.clone();
            play.take(Turn::Hint);
            play.take(Turn::Hint);
            prop_assert_eq!(&play.attempt, &before);
            match &play.feedback {
                Some(Feedback::Hint(Hint::Staged(Advice::WrongRook { tile, .. }, _))) => {
                    prop_assert!(before.rooks.contains(tile))
                }
                Some(Feedback::Hint(Hint::Staged(Advice::WrongCross { tile, .. }, _))) => {
                    prop_assert!(before.notes.crosses.contains(*tile))
                }
                _ => {}
            }
            play.take(Turn::Hint);
            if play.is_solved() {
                break;
            }
            let mut undone = play.clone();
            undone.take(Turn::Undo);
            prop_assert!(play.attempt != before && undone.attempt == before);
        }
        prop_assert_eq!(&play.attempt.rooks, &answer(&play));
    }
}
