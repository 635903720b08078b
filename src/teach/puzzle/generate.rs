//! From a seed to a puzzle.
//!
//! Links rely on the result, so nothing here may change, not even the order of the random draws.

use super::trace::script;
use super::{Choice, Goal, Kind, Puzzle, PuzzleId};
use crate::random::Random;
use crate::teach::search::Program;
use crate::{Board, Placement, Square, bits, count_plain};

impl Puzzle {
    pub fn generate(id: &PuzzleId) -> Self {
        let mut random = Random::from_text(&format!("{}/{}/{}", id.kind, id.level, id.seed));
        let attempt = match id.kind {
            Kind::Unique => unique,
            Kind::All => all,
            Kind::Build => build,
            Kind::Trace => trace,
        };
        loop {
            if let Some((board, k, goal)) = attempt(id.level, &mut random) {
                return Self { board, k, goal, is_guided: id.level < 3 };
            }
        }
    }
}

type Attempt = Option<(Board, usize, Goal)>;

/// A board with one placement is a triangle whose rows and columns are shuffled. Tiles just under
/// its diagonal leave only one row and one column forced at a time.
fn unique(level: usize, random: &mut Random) -> Attempt {
    let (side, is_chained, percent) = match level {
        1 => (4, false, 60),
        2 => (6, true, 40),
        _ => (9, true, 55),
    };
    let (rows, columns) = (random.shuffled(side), random.shuffled(side));
    let board =
        Board::clamped(side, side, |at| match rows[at.row].checked_sub(columns[at.column]) {
            None => false,
            Some(0) => true,
            Some(below) => is_chained && below == 1 || random.chance(percent),
        });
    let solution = board.tiles().filter(|at| rows[at.row] == columns[at.column]);
    let solution = Placement(solution.collect());
    // Taking the first free tile of each row must not be enough.
    let take_first =
        |used: u64, tiles: &u64| Some(used | 1 << bits::members(tiles & !used).next()?);
    let is_too_easy = board.masks().iter().try_fold(0, take_first).is_some();
    (!is_too_easy).then_some((board, side, Goal::Unique(solution)))
}

fn all(level: usize, random: &mut Random) -> Attempt {
    let (side, k, tiles, wanted) = match level {
        1 => (3, 2, 4, 3..=5),
        2 => (4, 3, 7, 6..=8),
        _ => (5, 4, 10, 9..=12),
    };
    let board = scatter(side, tiles, random)?;
    wanted.contains(&count_plain(&board, k)).then(|| {
        let Puzzle { board, goal, .. } = Puzzle::find_all(board, k, true);
        (board, k, goal)
    })
}

/// The target is the count after some changes, so it can be reached. No fewer changes reach it.
fn build(level: usize, random: &mut Random) -> Attempt {
    let (side, k, tiles) = match level {
        1 => (3, 2, 5),
        2 => (4, 3, 8),
        _ => (5, 5, 14),
    };
    let board = scatter(side, tiles, random)?;
    let mut solution = board.clone();
    for cell in random.shuffled(side * side).into_iter().take(level) {
        solution.flip(Square { row: cell / side, column: cell % side });
    }
    let target = count_plain(&solution, k);
    let is_fair = target > 2 && !is_within(&mut board.clone(), k, target, level - 1);
    is_fair.then_some((board, k, Goal::Build { target, changes: level, solution }))
}

/// Whether at most this many `changes` give `board` exactly `target` placements.
pub(super) fn is_within(board: &mut Board, k: usize, target: u64, changes: usize) -> bool {
    count_plain(board, k) == target
        || changes > 0
            && board.squares().any(|square| {
                board.flip(square);
                let is_near = is_within(board, k, target, changes - 1);
                board.flip(square);
                is_near
            })
}

fn trace(level: usize, random: &mut Random) -> Attempt {
    let (side, k, tiles, wanted) = match level {
        1 => (3, 1, 4, 0..=16),
        2 => (3, 2, 4, 24..=32),
        _ => (4, 3, 6, 28..=40),
    };
    let board = scatter(side, tiles, random)?;
    let program = Program { prune: level == 3, ..Program::default() };
    let script = script(&board, k, program);
    let finds = script.iter().filter(|decision| decision.choice == Choice::Count).count();
    let is_fair = wanted.contains(&script.len()) && finds >= 2;
    is_fair.then_some((board, k, Goal::Trace(program, script)))
}

/// A board with this many `tiles`, unless that left a row or column empty.
fn scatter(side: usize, tiles: usize, random: &mut Random) -> Option<Board> {
    let order = random.shuffled(side * side);
    let board = Board::clamped(side, side, |at| order[at.row * side + at.column] < tiles);
    board.has_no_empty_line().then_some(board)
}
