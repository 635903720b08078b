//! A square board, divided into as many regions as it has rows.

use super::tiles::Tiles;
use crate::board::{Board, Piece, Square};
use crate::teach::search::{Constraint, Model, Program, Regions, Rung, Runner, Used};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumIter)]
pub enum UnitKind {
    Region,
    Row,
    Column,
}

/// Something that needs exactly one rook.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unit {
    pub kind: UnitKind,
    /// Among those of its kind, from 0.
    pub index: usize,
    /// Those of a row or a column include its holes.
    pub squares: Tiles,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RegionMap {
    /// The regions, then the rows, then the columns.
    units: Vec<Unit>,
}

impl RegionMap {
    pub fn new(regions: &[Tiles]) -> Self {
        let side = regions.len();
        let mut units = Vec::new();
        for (index, &squares) in regions.iter().enumerate() {
            units.push(Unit { kind: UnitKind::Region, index, squares });
        }
        for row in 0..side {
            let squares = (0..side).map(|column| Square { row, column }).collect();
            units.push(Unit { kind: UnitKind::Row, index: row, squares });
        }
        for column in 0..side {
            let squares = (0..side).map(|row| Square { row, column }).collect();
            units.push(Unit { kind: UnitKind::Column, index: column, squares });
        }
        Self { units }
    }

    pub fn side(&self) -> usize {
        self.units.len() / 3
    }

    pub fn units(&self) -> &[Unit] {
        &self.units
    }

    pub fn units_of(&self, kind: UnitKind) -> &[Unit] {
        &self.units[kind as usize * self.side()..][..self.side()]
    }

    /// `None` for a hole.
    pub fn region_of(&self, square: Square) -> Option<Unit> {
        let square = Tiles::of(square);
        self.units_of(UnitKind::Region).iter().find(|unit| unit.squares.overlaps(square)).copied()
    }

    pub fn tiles(&self) -> Tiles {
        squares_of(self.units_of(UnitKind::Region))
    }

    /// The squares that share a unit with `rook`, its own among them.
    pub fn reach(&self, rook: Square) -> Tiles {
        let region = self.region_of(rook).map_or(Tiles::NONE, |region| region.squares);
        let row = self.units_of(UnitKind::Row)[rook.row].squares;
        let column = self.units_of(UnitKind::Column)[rook.column].squares;
        region | row | column
    }

    pub fn board(&self) -> Board {
        let tiles = self.tiles();
        Board::clamped(self.side(), self.side(), |square| tiles.contains(square))
    }

    /// A hole is given to the first region, where it changes nothing.
    pub fn regions(&self) -> Regions {
        let region_of = |square| self.region_of(square).map_or(0, |region| region.index);
        Regions::new(self.side(), self.side(), region_of)
    }

    /// The search on this `rung` for `k` rooks on the `tiles`.
    fn model(&self, tiles: &Board, k: usize, rung: Rung) -> Model {
        let constraint = Constraint::new(Piece::Rook, Some(self.regions()));
        Model::new(tiles, k, constraint, Program::default().on(rung).rules())
    }

    /// The calls that it takes to find the solution.
    pub fn calls(&self, rung: Rung) -> u64 {
        let model = self.model(&self.board(), self.side(), rung);
        let mut runner = Runner::new(&model, Used::default(), u64::MAX);
        runner.is_wanted = Some(&|_| true);
        let _halted = runner.run();
        runner.tally.calls
    }

    /// The rooks of a solution other than the `known` one, if there is any. With `through`, it has a
    /// rook there, which is not among those given.
    pub(super) fn other_solution(&self, known: Tiles, through: Option<Square>) -> Option<Tiles> {
        let free = self.tiles() - through.map_or(Tiles::NONE, |rook| self.reach(rook));
        let tiles = Board::clamped(self.side(), self.side(), |square| free.contains(square));
        let model = self.model(&tiles, self.side() - through.iter().count(), Rung::Fewest);
        let is_other =
            |rooks: &[Square]| !rooks.iter().all(|&rook| known.contains(rook)) || through.is_some();
        let mut runner = Runner::new(&model, Used::default(), u64::MAX);
        runner.is_wanted = Some(&is_other);
        runner.run().is_err().then(|| runner.pieces.into_iter().collect())
    }

    pub(super) fn set_region(&mut self, index: usize, tiles: Tiles) {
        self.units[index].squares = tiles;
    }
}

pub fn squares_of(units: &[Unit]) -> Tiles {
    units.iter().fold(Tiles::NONE, |all, unit| all | unit.squares)
}
