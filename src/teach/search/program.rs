//! The programs that can be watched.

use strum::{EnumIter, IntoEnumIterator};

use super::faults::{Bug, Cause};
use super::strategy::{MemoKey, Pruning, Rules, Shape, Strategy};
use crate::board::{Board, Piece};

/// The longest side on which rooks can be counted row by row. There is a summary for each row and set of columns.
pub const MAX_SIDE: usize = 12;
const MAX_SIDE_FOR_QUEENS: usize = 16;

/// A strategy and its switches.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Program {
    pub strategy: Strategy,
    /// This and the next two are for [`Strategy::RowByRow`].
    pub shape: Shape,
    /// Give up when fewer rows are left than pieces.
    pub prune: bool,
    /// Remember the answer for each row and set of used columns.
    pub memo: bool,
    pub stops_at_first: bool,
    /// Set only by [`Bug::program`], since a bug is a change to one particular program.
    pub bug: Option<Bug>,
    /// Set by [`Program::for_piece`].
    pub piece: Piece,
    /// Set by [`Program::with_regions`].
    pub has_regions: bool,
}

/// The ladder of ways to search, from plain to clever.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, EnumIter, strum::Display, strum::EnumString,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Rung {
    Plain,
    Prune,
    Memo,
    PruneAndMemo,
    Lookahead,
    Fewest,
}

impl Program {
    pub fn rung(self) -> Rung {
        match (self.strategy, self.prune, self.memo) {
            (Strategy::LookAhead, ..) => Rung::Lookahead,
            (Strategy::FewestFirst, ..) => Rung::Fewest,
            (_, false, false) => Rung::Plain,
            (_, true, false) => Rung::Prune,
            (_, false, true) => Rung::Memo,
            (_, true, true) => Rung::PruneAndMemo,
        }
    }

    /// The correct program that is like this one, on another `rung`.
    pub fn on(self, rung: Rung) -> Self {
        let strategy = match rung {
            Rung::Lookahead => Strategy::LookAhead,
            Rung::Fewest => Strategy::FewestFirst,
            _ => Strategy::RowByRow,
        };
        Self {
            strategy,
            shape: if strategy.looks_ahead() { Shape::Skip } else { self.shape },
            prune: matches!(rung, Rung::Prune | Rung::PruneAndMemo),
            memo: matches!(rung, Rung::Memo | Rung::PruneAndMemo),
            ..self.without_bug()
        }
    }

    /// The rungs that there are for its problem.
    pub fn rungs(self) -> impl Iterator<Item = Rung> {
        Rung::iter().filter(move |&rung| !self.on(rung).memo || self.can_memoise())
    }

    /// The rung that it is compared with, unless another is `chosen`.
    pub fn rival(self, chosen: Option<Rung>) -> Self {
        let is_other = |&rung: &Rung| rung != self.rung() && self.rungs().any(|own| own == rung);
        let usual = match self.rung() {
            Rung::Prune | Rung::Memo | Rung::PruneAndMemo => Rung::Plain,
            Rung::Plain | Rung::Lookahead | Rung::Fewest => Rung::Prune,
        };
        self.on(chosen.filter(is_other).unwrap_or(usual))
    }

    /// The shape plain, pruned, memoised, and both.
    pub fn variants(shape: Shape) -> [Self; 4] {
        let plain = Self { shape, ..Self::default() };
        [Rung::Plain, Rung::Prune, Rung::Memo, Rung::PruneAndMemo].map(|rung| plain.on(rung))
    }

    /// With diagonals or regions, few calls are alike, and a memo would have little to reuse.
    fn can_memoise(self) -> bool {
        self.piece == Piece::Rook && !self.has_regions
    }

    /// The same program for `piece`. A bug stays with rooks.
    pub fn for_piece(self, piece: Piece) -> Self {
        let program = Self { piece: if self.bug.is_some() { Piece::Rook } else { piece }, ..self };
        Self { memo: self.memo && program.can_memoise(), ..program }
    }

    /// The same program for a board with regions, or without. A bug knows of none.
    pub fn with_regions(self, has_regions: bool) -> Self {
        Self { has_regions: has_regions && self.bug.is_none(), ..self }.for_piece(self.piece)
    }

    /// The same program without its bug.
    pub fn without_bug(self) -> Self {
        Self { bug: None, ..self }
    }

    /// Whether the branches of one call may be in different rows.
    pub fn tries_several_rows(self) -> bool {
        self.shape == Shape::Next || self.strategy == Strategy::FewestFirst
    }

    /// The longest side of a board that it can be watched on.
    pub fn max_side(self) -> usize {
        match self.piece {
            _ if self.strategy.looks_ahead() => Board::MAX_SIDE,
            _ if self.stops_at_first && !self.memo => Board::MAX_SIDE,
            Piece::Rook => MAX_SIDE,
            Piece::Queen => MAX_SIDE_FOR_QUEENS,
        }
    }

    pub fn fits(self, board: &Board) -> bool {
        board.longer_side() <= self.max_side()
    }

    /// How many calls may really be made in preparing it, which is a few seconds' worth.
    pub fn max_calls(self) -> u64 {
        match self.strategy {
            Strategy::RowByRow => 20_000_000,
            Strategy::LookAhead => 10_000_000,
            Strategy::FewestFirst => 2_000_000,
        }
    }

    pub fn rules(self) -> Rules {
        let rules = Rules {
            strategy: self.strategy,
            shape: self.shape,
            pruning: if self.prune { Pruning::AtTheTop } else { Pruning::Nowhere },
            memo: self.memo.then_some(MemoKey::default()),
            marks_rows: self.strategy.looks_ahead(),
            ..Rules::default()
        };
        self.bug.map_or(rules, |bug| Cause::Bug(bug).made_in(rules))
    }
}

impl Bug {
    /// The one program that this is a change to, with the change made.
    pub fn program(self) -> Program {
        let shape = self.needs_shape().unwrap_or_default();
        let memo = self == Self::MemoWithoutColumns;
        Program { shape, memo, bug: Some(self), ..Program::default() }
    }
}
