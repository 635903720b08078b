//! A program with one known mistake, run only for what it prints.

use rustc_hash::FxHashMap;

use super::form::{Form, Overrun};
use super::question::Question;
use crate::board::{Board, LineSet};
use crate::teach::search::{Cause, Constraint, Key, MAX_SIDE, Model, Runner, Used};

/// The budget for one case.
const MAX_CALLS: u64 = 200_000;

/// A program's global variables. Some mistakes let them live on from case to case.
pub struct Imitation {
    cause: Cause,
    form: Form,
    /// The one array that every board is read into.
    array: [LineSet; MAX_SIDE],
    used: Used,
    memo: FxHashMap<Key, u64>,
    total: u64,
    /// The calls made for the latest case.
    pub calls: usize,
}

impl Imitation {
    pub fn new(cause: Cause, form: Form) -> Self {
        let (array, used, memo) = Default::default();
        Self { cause, form, array, used, memo, total: 0, calls: 0 }
    }

    /// What it prints for the next case, unless that is too large or takes too long.
    pub fn answer(&mut self, (board, k): &Question) -> Option<u64> {
        self.calls = 0;
        if board.longer_side() > MAX_SIDE || *k > MAX_SIDE {
            return None;
        }
        if self.cause != Cause::MarksKept {
            self.used = Used::default();
        }
        if self.cause != Cause::MemoKept {
            self.memo.clear();
        }
        if self.cause != Cause::NotReset {
            self.total = 0;
        }
        let ways = match self.cause {
            Cause::IgnoresHoles => self.search(&board.redrawn(|_| true), *k)?,
            Cause::AnyTiles => choose(board.tiles().count(), *k),
            Cause::YesOrNo => self.search(board, *k)?.min(1),
            _ => self.search(board, *k)?,
        };
        self.total = self.total.saturating_add(ways);
        Some(self.total)
    }

    fn search(&mut self, board: &Board, k: usize) -> Option<u64> {
        let rules = self.cause.made_in(self.form.rules());
        let model = Model::new(&self.read(board), k, Constraint::default(), rules);
        let mut runner = Runner::new(&model, self.used, MAX_CALLS);
        // A program with no memo is given one for speed, unless its marks stay and so change the answers.
        runner.memo =
            (self.form.memo || !rules.keeps_marks).then(|| std::mem::take(&mut self.memo));
        let ways = runner.run().ok();
        self.calls = runner.tally.calls as usize;
        self.used = runner.used;
        self.memo = runner.memo.unwrap_or_default();
        ways
    }

    /// The board that the search will see.
    fn read(&mut self, board: &Board) -> Board {
        let board = if self.form.by_columns { board.transposed() } else { board.clone() };
        if self.cause != Cause::LeftBehind {
            return board;
        }
        let overwritten = LineSet::before(board.columns());
        for (row, &tiles) in self.array.iter_mut().zip(board.tiles_by_row()) {
            *row = (*row - overwritten) | tiles;
        }
        let (rows, columns) = match self.form.overrun {
            Overrun::OneRow => (MAX_SIDE.min(board.rows() + 1), board.columns()),
            Overrun::AllRows => (MAX_SIDE, board.columns()),
            Overrun::AllColumns => (board.rows(), MAX_SIDE),
            Overrun::RowsAndColumns => (MAX_SIDE, MAX_SIDE),
        };
        Board::from_rows(self.array[..rows].to_vec(), columns)
    }
}

/// The ways to pick `k` of `tiles`. For 12 of 144, every step still fits.
fn choose(tiles: usize, k: usize) -> u64 {
    let mut ways = 1;
    for picked in 0..k {
        ways = ways * tiles.saturating_sub(picked) as u64 / (picked as u64 + 1);
    }
    ways
}
