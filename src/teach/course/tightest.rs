//! A region puzzle that may only be solved as the fewest-first search would.

use crate::board::{Board, Piece, Square};
use crate::teach::examples::drawn;
use crate::teach::marks::{CellMark, Marks};
use crate::teach::search::{Constraint, Line, Regions};

/// It has one solution, and the way to it has one guess between two tiles.
const REGIONS: &str = "aaabbb-aaabbb-ccccbd-ecccdd-eefddd-eeeddd";
const TILES: [&str; 6] = ["#.##.#", "##...#", "######", "##.#.#", "#.#.##", "###.##"];

/// What is said of a press.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remark {
    /// A rook has gone on a line that had so many open tiles, the fewest of any.
    Placed(Line, usize),
    /// The tile's own tightest line has `own` open tiles, and another has fewer.
    NotTightest {
        own: usize,
        fewest: usize,
    },
    Attacked,
    /// This line has no rook and no open tile.
    DeadEnd(Line),
    Lifted {
        was_forced: bool,
    },
    NotLatest,
    Solved,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tightest {
    /// In the order that they were placed.
    pub rooks: Vec<Square>,
    pub remark: Option<Remark>,
    /// The last tile to be pressed.
    pressed: Option<Square>,
}

impl Tightest {
    pub fn regions() -> Regions {
        Regions::from_letters(REGIONS).expect("the puzzle is well formed")
    }

    pub fn board() -> Board {
        drawn(&TILES)
    }

    fn constraint() -> Constraint {
        Constraint::new(Piece::Rook, Some(Self::regions()))
    }

    pub fn is_solved(&self) -> bool {
        self.rooks.len() == Self::board().rows()
    }

    fn open(&self) -> Board {
        let constraint = Self::constraint();
        let board = Self::board();
        let is_safe = |tile| self.rooks.iter().all(|&rook| !constraint.joins(rook, tile));
        board.redrawn(|tile| board.is_tile(tile) && is_safe(tile))
    }

    /// Each line that still needs a rook, with its open tiles. The tightest is first.
    pub fn lines(&self) -> Vec<(Line, Vec<Square>)> {
        let constraint = Self::constraint();
        let open = self.open();
        let mut lines = Vec::new();
        for &kind in constraint.kinds() {
            for index in 0..open.rows() {
                let line = Line { kind, index };
                let is_on_it =
                    |tile: &Square| constraint.meeting(line, tile.row).contains(tile.column);
                if !self.rooks.iter().any(is_on_it) {
                    lines.push((line, open.tiles().filter(is_on_it).collect::<Vec<_>>()));
                }
            }
        }
        lines.sort_by_key(|(_, tiles)| tiles.len());
        lines
    }

    fn dead_end(&self) -> Option<Line> {
        self.lines().into_iter().find(|(_, tiles)| tiles.is_empty()).map(|(line, _)| line)
    }

    pub fn press(&mut self, tile: Square) {
        if !self.is_solved() {
            self.remark = Some(self.act_on(tile));
            self.pressed = Some(tile);
        }
    }

    fn act_on(&mut self, tile: Square) -> Remark {
        if self.rooks.pop_if(|latest| *latest == tile).is_some() {
            return Remark::Lifted { was_forced: self.lines()[0].1.len() == 1 };
        }
        if self.rooks.contains(&tile) {
            return Remark::NotLatest;
        }
        if let Some(line) = self.dead_end() {
            return Remark::DeadEnd(line);
        }
        let lines = self.lines();
        let Some((line, tiles)) = lines.iter().find(|(_, tiles)| tiles.contains(&tile)) else {
            return Remark::Attacked;
        };
        let (own, fewest) = (tiles.len(), lines[0].1.len());
        if own > fewest {
            return Remark::NotTightest { own, fewest };
        }
        self.rooks.push(tile);
        match self.dead_end() {
            Some(line) => Remark::DeadEnd(line),
            None if self.is_solved() => Remark::Solved,
            None => Remark::Placed(*line, own),
        }
    }

    pub fn marks(&self) -> Marks {
        let mut marks = Marks { shows_attacks: true, open: Some(self.open()), ..Marks::default() };
        marks.cells.extend(self.rooks.last().map(|&latest| (latest, CellMark::Placed)));
        match (self.remark, self.pressed) {
            (Some(Remark::Lifted { .. }), Some(tile)) => marks.cells.push((tile, CellMark::Lifted)),
            (Some(Remark::Attacked | Remark::NotTightest { .. }), Some(tile)) => {
                marks.cells.push((tile, CellMark::Holder));
            }
            _ => {}
        }
        if let Some(line) = self.dead_end() {
            let constraint = Self::constraint();
            let is_on_it = |tile: &Square| constraint.meeting(line, tile.row).contains(tile.column);
            marks.mark_cells(
                &Vec::from_iter(Self::board().squares().filter(is_on_it)),
                CellMark::RanOut,
            );
        }
        marks
    }
}
