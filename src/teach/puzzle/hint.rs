//! Hints. Each gives a reason and a place to look, and leaves the move to the player.

use super::generate::is_within;
use super::{Choice, Goal, Play};
use crate::{Board, Placement, Square, bits, count_plain};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hint {
    /// This row has one free tile.
    Forced(usize),
    /// This set of rows has free tiles only in this set of columns, which is too few.
    Squeezed { rows: u64, columns: u64 },
    /// Of the placements that begin with this rook, so many are missing.
    Missing { first: Square, missing: usize },
    /// Some cell of this row turns the count from one number into the other, which is on the way.
    Change { row: usize, from: u64, to: u64 },
    /// The rule behind the search's next move.
    Rule(Choice),
}

impl Play {
    pub(super) fn hint(&self) -> Option<Hint> {
        match &self.puzzle.goal {
            Goal::Unique(_) => self.forced_or_squeezed(),
            Goal::All(all) => {
                let is_missing = |placement: &&Placement| !self.now.found.contains(placement);
                let firsts =
                    all.iter().filter(is_missing).filter_map(|placement| placement.0.first());
                let first = *firsts.clone().next()?;
                Some(Hint::Missing {
                    first,
                    missing: firsts.filter(|&&rook| rook == first).count(),
                })
            }
            Goal::Build { target, solution, .. } => self.change(*target, solution),
            Goal::Trace(_, script) => Some(Hint::Rule(script.get(self.now.decided)?.choice)),
        }
    }

    /// By Hall's theorem, rooks that cannot be completed leave some rows with too few columns.
    fn forced_or_squeezed(&self) -> Option<Hint> {
        let (masks, rooks) = (self.now.board.masks(), &self.now.rooks);
        let filled = rooks.iter().fold(0, |rows, rook| rows | 1 << rook.row);
        let used = rooks.iter().fold(0, |columns, rook| columns | 1 << rook.column);
        let free = |rows: u64| bits::members(rows).fold(0, |all, row| all | masks[row]) & !used;
        let sets = || (1..1 << masks.len()).filter(|rows| rows & filled == 0);
        let squeezed = sets().filter(|&rows| bits::len(free(rows)) < bits::len(rows));
        if let Some(rows) = squeezed.min_by_key(|&rows| bits::len(rows)) {
            return Some(Hint::Squeezed { rows, columns: free(rows) });
        }
        let is_forced =
            |&row: &usize| !bits::contains(filled, row) && bits::len(free(1 << row)) == 1;
        (0..masks.len()).find(is_forced).map(Hint::Forced)
    }

    /// The first change of a short way to the target, or else of the way to the known solution.
    fn change(&self, target: u64, solution: &Board) -> Option<Hint> {
        let (board, k) = (&self.now.board, self.puzzle.k);
        let flipped = |square| {
            let mut board = (**board).clone();
            board.flip(square);
            board
        };
        let near = (0..2).find_map(|further| {
            board.squares().find(|&square| is_within(&mut flipped(square), k, target, further))
        });
        let square =
            near.or_else(|| board.squares().find(|&at| board.is_tile(at) != solution.is_tile(at)))?;
        Some(Hint::Change {
            row: square.row,
            from: self.count(),
            to: count_plain(&flipped(square), k),
        })
    }
}
