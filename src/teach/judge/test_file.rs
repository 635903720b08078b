//! Inputs to try a program on.

use super::question::Question;
use crate::board::Board;
use crate::dfs::count_plain;
use crate::formats::export::judge_input;
use crate::random::Random;
use crate::teach::examples::{Example, drawn, full};

const RANDOM_CASES: usize = 20;

/// The judge's sample input.
pub fn sample() -> String {
    written(&Example::SAMPLE.map(Example::setup))
}

/// An input, and the output that the judge would expect.
pub struct TestFile {
    pub input: String,
    pub output: String,
}

/// Cases within the judge's limits that every known bug gets wrong, each in its own way.
///
/// Small cases come first, so that the first wrong answer is one that can be followed by hand. No
/// case is so full that a broken program would take minutes over it.
pub fn test_file(seed: &str) -> TestFile {
    let mut random = Random::from_text(seed);
    let mut cases = Example::SAMPLE.map(Example::setup).to_vec();
    cases.extend([
        (full(1), 1),
        (full(2), 2),
        (drawn(&["##", "#."]), 2),
        Example::Tiny.setup(),
        // No placement at all.
        (drawn(&["###", "#..", "#.."]), 3),
        Example::Diagnostic.setup(),
        (full(6), 6),
        (random_board(8, 15, &mut random), 8),
        // Whatever a large board leaves behind shows in the small one after it.
        (full(8), 1),
        (drawn(&[".#", "#."]), 1),
    ]);
    for _ in 0..RANDOM_CASES {
        let side = 3 + random.below(5);
        let percent = 15 + random.below(40) as u32;
        let board = random_board(side, percent, &mut random);
        let k = 1 + random.below(side);
        cases.push((board, k));
    }
    let answers = cases.iter().map(|(board, k)| format!("{}\n", count_plain(board, *k)));
    TestFile { input: written(&cases), output: answers.collect() }
}

/// A random board with a tile in every row and column.
fn random_board(side: usize, percent: u32, random: &mut Random) -> Board {
    let columns = random.shuffled(side);
    Board::clamped(side, side, |at| random.chance(percent) || columns[at.row] == at.column)
}

fn written(cases: &[Question]) -> String {
    judge_input(cases.iter().map(|(board, k)| (board, *k)))
}
