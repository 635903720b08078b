//! Two searches of one board, before and after a new idea.

use strum::{EnumIter, IntoEnumIterator};

use super::Tightest;
use crate::board::{Board, Piece};
use crate::job::finish;
use crate::teach::examples::{drawn, full};
use crate::teach::search::listing::{Language, function};
use crate::teach::search::{Program, Regions, Rung, Search};

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter)]
pub enum Race {
    Prune,
    Remember,
    Queens,
    LookAhead,
    Fewest,
}

/// How many of the calls are left: what a learner predicts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, EnumIter)]
pub enum Share {
    Most,
    Half,
    Quarter,
    TenthOrLess,
}

impl Share {
    fn percent(self) -> u64 {
        match self {
            Self::Most => 90,
            Self::Half => 50,
            Self::Quarter => 25,
            Self::TenthOrLess => 10,
        }
    }

    pub fn nearest(before: u64, after: u64) -> Self {
        let percent = 100 * after / before;
        Self::iter().min_by_key(|share| share.percent().abs_diff(percent)).unwrap_or(Self::Most)
    }
}

impl Race {
    /// It takes a piece in every row.
    pub fn board(self) -> Board {
        match self {
            Self::Prune => full(5),
            Self::Remember | Self::Queens => full(6),
            Self::LookAhead => drawn(&["######", "######", "######", "#.#...", ".#..#.", "#..#.."]),
            Self::Fewest => Tightest::board(),
        }
    }

    pub fn regions(self) -> Option<Regions> {
        (self == Self::Fewest).then(Tightest::regions)
    }

    /// Before, and after.
    pub fn programs(self) -> [Program; 2] {
        let on = |rung| Program::default().on(rung).with_regions(self == Self::Fewest);
        match self {
            Self::Prune => [on(Rung::Plain), on(Rung::Prune)],
            Self::Remember => [on(Rung::Prune), on(Rung::PruneAndMemo)],
            Self::Queens => [on(Rung::Prune), on(Rung::Prune).for_piece(Piece::Queen)],
            Self::LookAhead => [on(Rung::Prune), on(Rung::Lookahead)],
            Self::Fewest => [on(Rung::Lookahead), on(Rung::Fewest)],
        }
    }

    pub fn searches(self) -> [Search; 2] {
        let board = self.board();
        self.programs().map(|program| {
            finish(async |pace| {
                Search::prepare_part(&board, self.regions(), board.rows(), program, pace).await
            })
            .expect("the course's boards are small enough to search")
        })
    }

    /// The code that the idea adds, where that is short enough to take in.
    pub fn new_code(self, language: Language) -> Vec<String> {
        let [before, after] = self.programs();
        if !matches!(self, Self::Prune | Self::Queens) {
            return Vec::new();
        }
        let old = function(language.into(), before, true);
        let lines = function(language.into(), after, true);
        let runs = lines.split(|line| old.contains(line)).filter(|run| !run.is_empty());
        let mut code = Vec::new();
        for run in runs {
            if !code.is_empty() {
                code.push(" ".repeat(indent_of(&run[0].code)) + "…");
            }
            code.extend(run.iter().map(|line| line.code.clone()));
        }
        let margin = indent_of(&code[0]);
        code.iter().map(|line| line[margin..].to_owned()).collect()
    }
}

fn indent_of(line: &str) -> usize {
    line.len() - line.trim_start().len()
}
