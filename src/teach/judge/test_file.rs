//! Inputs to try a program on. Every case is within the judge's limits.

use super::question::{Question, is_quick, size, work, written};
use crate::board::Board;
use crate::dfs::count_memoised;
use crate::random::Random;
use crate::teach::examples::{Example, drawn, full};

pub const DEFAULT_SEED: &str = "1321";
/// The number of cases in a test file, whatever its seed.
pub const TEST_CASES: usize = 250;

pub const SMALL_CASES: usize = 90;
const SLOW_CASES: usize = 6;

/// The judge's sample input.
pub fn sample() -> String {
    written(&Example::SAMPLE.map(Example::setup))
}

/// Small cases come first, so that the first wrong answer can be followed by hand. Slow ones come
/// last, so that a program that hangs on them has answered the rest.
pub fn test_file(seed: &str) -> Vec<Question> {
    [quick_cases(seed), slow_cases(seed)].concat()
}

/// The cases of a test file that its seed does not change, each with its place.
pub fn cases_of_every_seed() -> Vec<(usize, Question)> {
    let other_file = test_file("another");
    let cases = test_file(DEFAULT_SEED).into_iter().enumerate();
    cases.filter(|(index, case)| other_file[*index] == *case).collect()
}

/// The least case there is.
pub fn one_tile() -> Question {
    (full(1), 1)
}

/// Tiny cases, each of which tries few things at once.
pub fn probes() -> Vec<Question> {
    // Its rows and columns hold different numbers of tiles, so it tells them apart.
    let lopsided = drawn(&["###", "#..", ".#."]);
    vec![
        one_tile(),
        (diagonal(2), 1),
        (diagonal(2), 2),
        (drawn(&[".#", "#."]), 2),
        (drawn(&["##", "#."]), 1),
        (drawn(&["##", "#."]), 2),
        (drawn(&[".#", "##"]), 2),
        (full(2), 2),
        (diagonal(3), 1),
        (diagonal(3), 2),
        (diagonal(3), 3),
        (lopsided.clone(), 1),
        (lopsided.clone(), 2),
        (lopsided.transposed(), 2),
        (drawn(&["#..", "##.", ".##"]), 1),
        (corner(3), 3),
        (full(3), 2),
        (full(3), 3),
    ]
}

/// Three cases that few wrong programs get all right.
pub fn lopsided_cases() -> Vec<Question> {
    let board = drawn(&["###", "#..", ".##"]);
    vec![(board.clone(), 2), (board, 1), (drawn(&[".#", "##"]), 2)]
}

/// The start of the test file: the probes, the same again, and other boards up to 5 × 5.
///
/// A case that gets two different answers shows that the program keeps something between cases.
pub fn small_cases(seed: &str) -> Vec<Question> {
    let mut cases = Vec::new();
    for same_side in probes().chunk_by(|left, right| left.0.rows() == right.0.rows()) {
        cases.extend_from_slice(same_side);
        // Whatever a full board leaves behind shows in the small one after it.
        cases.push(one_tile());
    }
    cases.extend(probes());
    cases.extend([(corner(4), 3), (corner(4), 4), (drawn(&["#...", "#...", "####", ".###"]), 4)]);
    cases.extend([Example::SecondSample.setup(), Example::Diagnostic.setup()]);
    add_random_cases(&mut cases, 3, SMALL_CASES, seed);
    cases
}

/// All of the test file but its slow cases.
pub fn quick_cases(seed: &str) -> Vec<Question> {
    let mut cases = small_cases(seed);
    cases.extend([
        (diagonal(6), 6),
        (diagonal(7), 2),
        (corner(8), 3),
        (diagonal(8), 1),
        (full(8), 1),
    ]);
    cases.extend(probes());
    add_random_cases(&mut cases, 6, TEST_CASES - SLOW_CASES, seed);
    cases
}

/// Many rooks, and then dense boards.
pub fn slow_cases(seed: &str) -> Vec<Question> {
    let mut random = Random::from_text(seed);
    let mut sparse = (random_board(8, 10, &mut random), 7);
    while work(&sparse) > 300_000 {
        sparse.0 = random_board(8, 10, &mut random);
    }
    let cases: [Question; SLOW_CASES] = [
        (diagonal(8), 8),
        sparse,
        (full(7), 7),
        (random_board(8, 85, &mut random), 4),
        // The largest count that the judge can ask for.
        (full(8), 6),
        (full(8), 8),
    ];
    cases.to_vec()
}

/// Brings `cases` up to `total` with quick ones of `least_side` and the next two, smallest first.
fn add_random_cases(cases: &mut Vec<Question>, least_side: usize, total: usize, seed: &str) {
    let mut random = Random::from_text(seed);
    let start = cases.len();
    while cases.len() < total {
        let side = least_side + random.below(3);
        let percent = random.below(200 / side) as u32;
        let question = (random_board(side, percent, &mut random), 1 + random.below(side));
        // An answer of 1 is too easily right by accident.
        if is_quick(&question) && count_memoised(&question.0, question.1) > 1 {
            cases.push(question);
        }
    }
    cases[start..].sort_by_cached_key(size);
}

/// A random board with a tile in every row and column.
fn random_board(side: usize, percent: u32, random: &mut Random) -> Board {
    let columns = random.shuffled(side);
    Board::clamped(side, side, |at| random.chance(percent) || columns[at.row] == at.column)
}

/// The first row and column, which have no room for a third rook.
fn corner(side: usize) -> Board {
    Board::clamped(side, side, |at| at.row == 0 || at.column == 0)
}

/// A board on which no two rooks can clash.
pub fn diagonal(side: usize) -> Board {
    Board::clamped(side, side, |at| at.row == at.column)
}
