//! The constraint: which lines a tile lies on. Each line takes at most one piece.

use std::collections::BTreeSet;

use crate::board::{Board, LineSet, Piece, Square};

/// A line that a search can decide on. Diagonals are lines too, but are only ever marked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Line {
    pub kind: LineKind,
    pub index: usize,
}

/// Of two lines with equally few tiles, that of the earlier kind is decided first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumIter)]
pub enum LineKind {
    Region,
    Row,
    Column,
}

/// The lines that are marked as used.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Used {
    pub regions: LineSet,
    pub rows: LineSet,
    pub columns: LineSet,
    /// A bit for each `row + column`, and for each `column - row + 63`.
    up: u128,
    down: u128,
}

impl Used {
    pub fn of_kind(&self, kind: LineKind) -> LineSet {
        [self.regions, self.rows, self.columns][kind as usize]
    }

    pub(super) fn of_kind_mut(&mut self, kind: LineKind) -> &mut LineSet {
        match kind {
            LineKind::Region => &mut self.regions,
            LineKind::Row => &mut self.rows,
            LineKind::Column => &mut self.columns,
        }
    }
}

/// A board's cells, divided into regions.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Regions {
    /// For each row, the regions that it meets, and their columns there.
    rows: Vec<Vec<(usize, LineSet)>>,
    columns: usize,
}

impl Regions {
    /// `region_of` gives a number below 64 for each cell.
    pub fn new(rows: usize, columns: usize, region_of: impl Fn(Square) -> usize) -> Self {
        let mut regions = Self { rows: vec![Vec::new(); rows], columns };
        for (row, parts) in regions.rows.iter_mut().enumerate() {
            for column in 0..columns {
                let region = region_of(Square { row, column });
                match parts.iter_mut().find(|(known, _)| *known == region) {
                    Some((_, columns)) => columns.insert(column),
                    None => parts.push((region, LineSet::from_bits(1 << column))),
                }
            }
        }
        regions
    }

    /// Reads a letter for each cell, with the rows joined by `-`.
    pub fn from_letters(text: &str) -> Option<Self> {
        let rows: Vec<&[u8]> = text.split('-').map(str::as_bytes).collect();
        let columns = rows[0].len();
        let letters: BTreeSet<u8> = rows.concat().into_iter().collect();
        let is_valid = rows.len() <= Board::MAX_SIDE
            && (1..=Board::MAX_SIDE).contains(&columns)
            && rows.iter().all(|row| row.len() == columns)
            && letters.iter().all(u8::is_ascii_alphabetic);
        let region_of = |square: Square| letters.range(..rows[square.row][square.column]).count();
        is_valid.then(|| Self::new(rows.len(), columns, region_of))
    }

    /// The text that [`Regions::from_letters`] reads. There are letters for 52 regions.
    pub fn letters(&self) -> String {
        let needs_capitals = self.rows.iter().flatten().any(|&(region, _)| region >= 26);
        let capitals = ('A'..='Z').filter(|_| needs_capitals);
        let alphabet: Vec<char> = capitals.chain('a'..='z').collect();
        let letters_of = |row| {
            (0..self.columns).map(|column| alphabet[self.of(Square { row, column })]).collect()
        };
        (0..self.rows.len()).map(letters_of).collect::<Vec<String>>().join("-")
    }

    /// The board that has a tile in each of its cells.
    pub fn full_board(&self) -> Board {
        Board::clamped(self.rows.len(), self.columns, |_| true)
    }

    pub fn fit(&self, board: &Board) -> bool {
        (self.rows.len(), self.columns) == (board.rows(), board.columns())
    }

    pub fn of(&self, square: Square) -> usize {
        let mut parts = self.rows[square.row].iter();
        parts.find(|(_, columns)| columns.contains(square.column)).map_or(0, |&(region, _)| region)
    }
}

/// What may not share a line with what.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Constraint {
    has_diagonals: bool,
    pub regions: Option<Regions>,
}

impl Constraint {
    pub fn new(piece: Piece, regions: Option<Regions>) -> Self {
        Self { has_diagonals: piece == Piece::Queen, regions }
    }

    pub fn has_diagonals(&self) -> bool {
        self.has_diagonals
    }

    /// Whether rows and columns are the only lines. Then many calls are alike.
    pub fn is_rows_and_columns(&self) -> bool {
        !self.has_diagonals && self.regions.is_none()
    }

    pub fn kinds(&self) -> &'static [LineKind] {
        let all = &[LineKind::Region, LineKind::Row, LineKind::Column];
        if self.regions.is_some() { all } else { &all[1..] }
    }

    /// Marks the lines through `tile` as used, or as free again. Its row is the strategy's business.
    #[inline]
    pub(super) fn mark(&self, used: &mut Used, tile: Square, is_used: bool) {
        used.columns.set(tile.column, is_used);
        if self.has_diagonals {
            used.up ^= 1 << (tile.row + tile.column);
            used.down ^= 1 << (tile.column + 63 - tile.row);
        }
        if let Some(regions) = &self.regions {
            used.regions.set(regions.of(tile), is_used);
        }
    }

    /// The columns where `row` meets a line that is `used`. Nothing else decides what is attacked.
    #[inline]
    pub fn attacked(&self, used: &Used, row: usize) -> LineSet {
        if used.rows.contains(row) {
            return LineSet::ALL;
        }
        let diagonals = (used.up >> row) as u64 | (used.down >> (63 - row)) as u64;
        let mut attacked = used.columns | LineSet::from_bits(diagonals);
        for &(region, columns) in self.regions_in(row) {
            if used.regions.contains(region) {
                attacked = attacked | columns;
            }
        }
        attacked
    }

    /// Whether the two tiles lie on one line.
    pub fn joins(&self, a: Square, b: Square) -> bool {
        let mut used = Used::default();
        self.mark(&mut used, a, true);
        a.row == b.row || self.attacked(&used, b.row).contains(b.column)
    }

    /// The columns where `line` meets `row`.
    #[inline]
    pub fn meeting(&self, line: Line, row: usize) -> LineSet {
        match line.kind {
            LineKind::Row if line.index == row => LineSet::ALL,
            LineKind::Row => LineSet::EMPTY,
            LineKind::Column => LineSet::from_bits(1 << line.index),
            LineKind::Region => {
                let mut parts = self.regions_in(row).iter();
                parts
                    .find(|(region, _)| *region == line.index)
                    .map_or(LineSet::EMPTY, |part| part.1)
            }
        }
    }

    /// The regions that meet `row`, each with its columns there.
    #[inline]
    pub(super) fn regions_in(&self, row: usize) -> &[(usize, LineSet)] {
        self.regions.as_ref().map_or(&[], |regions| &regions.rows[row])
    }
}
