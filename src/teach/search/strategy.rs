//! The strategy: which line is decided next, in what order, and when to give up.
//!
//! A [`Model`] makes every decision of a program. The stepper and the runner only carry them out.

use strum::{Display, EnumIter, EnumString};

use super::constraint::{Constraint, Line, LineKind, Used};
use super::moment::{Branch, Frame, Stop};
use crate::board::{Board, LineSet, Square};

/// How a search picks the line to decide.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, Display)]
pub enum Strategy {
    /// From the top down, in one of the [`Shape`]s.
    #[default]
    #[strum(disabled)]
    RowByRow,
    /// The same, giving up as soon as too few lines of one kind have an open tile.
    #[strum(to_string = "lookahead")]
    LookAhead,
    /// It looks ahead too, and decides the line with the fewest open tiles.
    #[strum(to_string = "fewest")]
    FewestFirst,
}

impl Strategy {
    pub fn looks_ahead(self) -> bool {
        self != Self::RowByRow
    }
}

/// How `dfs` branches.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumIter, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Shape {
    /// Each free tile of this row, then leave the row empty.
    #[default]
    Skip,
    /// Leave the row empty, then each free tile of it.
    SkipFirst,
    /// Each free tile of this row and of every later one.
    Next,
}

/// Where a program gives up once fewer rows are left than pieces.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumIter)]
pub enum Pruning {
    #[default]
    Nowhere,
    AtTheTop,
    /// In the bound of the loop over rows.
    InTheLoop,
}

/// What a memo's key holds beside the row and the columns. It matters only between cases.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumIter)]
pub enum MemoKey {
    #[default]
    NothingElse,
    Side,
    RooksLeft,
    SideAndRooksLeft,
}

/// Everything in which one program differs from another. The default is the plain, correct one.
#[derive(Clone, Copy, Default)]
pub struct Rules {
    pub strategy: Strategy,
    pub shape: Shape,
    pub pruning: Pruning,
    pub memo: Option<MemoKey>,
    /// Whether it marks the rows as well as the other lines.
    pub marks_rows: bool,
    // The rest are switched on by faults.
    pub success: Success,
    pub goes_on_after_success: bool,
    pub memo_forgets_columns: bool,
    /// Whether [`Shape::Next`] tries every empty row, and not only those from its own on.
    pub tries_every_row: bool,
    pub stands_on_holes: bool,
    pub ignores_columns: bool,
    pub keeps_marks: bool,
    pub prunes_a_row_early: bool,
    pub ends_a_row_early: bool,
    pub next_row: NextRow,
    pub skipping: Skipping,
}

/// When a call counts a placement.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Success {
    #[default]
    AllPlaced,
    AllPlacedWithARowLeft,
    RowEqualsK,
}

/// Where the call after a piece starts.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum NextRow {
    #[default]
    BelowThePiece,
    BelowTheCaller,
    AtThePiece,
}

/// When [`Shape::Skip`] leaves its row empty.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Skipping {
    #[default]
    AfterTheTiles,
    Never,
    IfStuck,
    AfterEachColumn,
}

/// Calls with the same key take the same course, or are taken to by the program's memo.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Key {
    row: usize,
    pieces: usize,
    side: usize,
    used: Used,
}

/// How many open tiles each line has, by its kind and its index.
pub type OpenTiles = [[u16; Board::MAX_SIDE]; 3];

/// One program on one problem.
pub struct Model {
    /// It has a tile wherever this program would stand a piece.
    targets: Board,
    pub k: usize,
    pub constraint: Constraint,
    pub rules: Rules,
}

impl Model {
    pub fn new(board: &Board, k: usize, constraint: Constraint, rules: Rules) -> Self {
        let targets = if rules.stands_on_holes { board.inverted() } else { board.clone() };
        Self { targets, k, constraint, rules }
    }

    /// The tiles of `row` that the program would stand a piece on, with these lines `used`.
    #[inline]
    pub fn free_in(&self, used: &Used, row: usize) -> LineSet {
        let tiles = self.targets.tiles_in_row(row);
        if self.rules.ignores_columns && !used.rows.contains(row) {
            return tiles;
        }
        tiles - self.constraint.attacked(used, row)
    }

    /// The tests at the top of a call, but for the memo's.
    #[inline]
    pub fn stop(&self, frame: &Frame) -> Option<Stop> {
        let Frame { row, placed, .. } = *frame;
        let rows = self.targets.rows();
        let is_past_the_end = (row == rows && !self.rules.tries_every_row)
            || (row + 1 == rows && self.rules.ends_a_row_early);
        let is_found = match self.rules.success {
            Success::AllPlaced => placed == self.k,
            Success::AllPlacedWithARowLeft => placed == self.k && row < rows,
            Success::RowEqualsK => row == self.k,
        };
        if is_found {
            Some(Stop::Found)
        } else if self.rules.strategy.looks_ahead() {
            self.short_kinds(frame).next().map(|_| Stop::NoRoom)
        } else if is_past_the_end {
            Some(Stop::DeadEnd)
        } else {
            self.prunes(Pruning::AtTheTop, row, placed).then_some(Stop::Pruned)
        }
    }

    /// Whether the call branches even if it has just found a placement.
    pub fn carries_on(&self, frame: &Frame) -> bool {
        self.rules.goes_on_after_success && frame.row < self.targets.rows()
    }

    /// Whether a test in this `place` gives up on `row`.
    fn prunes(&self, place: Pruning, row: usize, placed: usize) -> bool {
        let spare_rows = usize::from(self.rules.prunes_a_row_early);
        self.rules.pruning == place && self.targets.rows() + placed < self.k + row + spare_rows
    }

    /// Looking ahead: the kinds of line of which too few have an open tile, and which those are.
    pub fn short_kinds(&self, frame: &Frame) -> impl Iterator<Item = (LineKind, LineSet)> {
        let mut open = Used::default();
        for row in frame.row..self.targets.rows() {
            let free = self.free_in(&frame.used, row);
            open.rows.set(row, !free.is_empty());
            open.columns = open.columns | free;
            for &(region, columns) in self.constraint.regions_in(row) {
                if columns.overlaps(free) {
                    open.regions.insert(region);
                }
            }
        }
        let left = self.k - frame.placed;
        let kinds = self.constraint.kinds().iter().map(move |&kind| (kind, open.of_kind(kind)));
        kinds.filter(move |(_, lines)| lines.len() < left)
    }

    pub fn open_tiles(&self, used: &Used) -> OpenTiles {
        let mut open = [[0; Board::MAX_SIDE]; 3];
        let [regions, rows, columns] = &mut open;
        for (row, size) in rows.iter_mut().enumerate().take(self.targets.rows()) {
            let free = self.free_in(used, row);
            *size = free.len() as u16;
            for column in free {
                columns[column] += 1;
            }
            for &(region, cells) in self.constraint.regions_in(row) {
                regions[region] += (cells & free).len() as u16;
            }
        }
        open
    }

    /// The line that a call which looks ahead decides.
    #[inline]
    pub fn line_for(&self, frame: &Frame) -> Option<Line> {
        match self.rules.strategy {
            Strategy::RowByRow => None,
            Strategy::LookAhead => Some(Line { kind: LineKind::Row, index: frame.row }),
            Strategy::FewestFirst => self.tightest_line(&frame.used),
        }
    }

    fn tightest_line(&self, used: &Used) -> Option<Line> {
        let open = self.open_tiles(used);
        let mut tightest = None;
        let mut fewest = u16::MAX;
        for &kind in self.constraint.kinds() {
            for (index, &tiles) in open[kind as usize].iter().enumerate() {
                if tiles > 0 && tiles < fewest {
                    fewest = tiles;
                    tightest = Some(Line { kind, index });
                }
            }
        }
        tightest
    }

    /// The rows in which a call tries tiles.
    #[inline]
    pub fn rows_of(&self, frame: &Frame) -> std::ops::Range<usize> {
        let rows = self.targets.rows();
        match frame.line {
            Some(Line { kind: LineKind::Row, index }) => index..index + 1,
            Some(_) => 0..rows,
            None if self.rules.tries_every_row => 0..rows,
            None if self.rules.shape == Shape::Next => frame.row..rows,
            // A call below the board has no row to try.
            None => frame.row..rows.min(frame.row + 1),
        }
    }

    /// The tiles of `row` that a call looks at. Unless it looks ahead, some may be attacked.
    #[inline]
    pub fn tiles_tried(&self, frame: &Frame, row: usize) -> LineSet {
        match frame.line {
            Some(line) => self.constraint.meeting(line, row) & self.free_in(&frame.used, row),
            None if frame.used.rows.contains(row) => LineSet::EMPTY,
            None if self.prunes(Pruning::InTheLoop, row, frame.placed) => LineSet::EMPTY,
            None => self.targets.tiles_in_row(row),
        }
    }

    /// The branch that `frame` tries after the one in hand, among the `tiles_in` each row.
    #[inline(always)] // As a call, it slows the runner by half.
    pub fn next_branch(
        &self,
        frame: &Frame,
        tiles_in: impl Fn(usize) -> LineSet,
    ) -> Option<Branch> {
        let Rules { shape, skipping, .. } = self.rules;
        let rows = self.rows_of(frame);
        let from = match frame.branch {
            _ if skipping == Skipping::AfterEachColumn => {
                return self.next_in_skipping_loop(frame, tiles_in);
            }
            Some(Branch::Skip) if shape == Shape::Skip => return None,
            None if shape == Shape::SkipFirst => return Some(Branch::Skip),
            Some(Branch::Tile(last)) => Square { row: last.row, column: last.column + 1 },
            _ => Square { row: rows.start, column: 0 },
        };
        let mut tried = LineSet::before(from.column);
        for row in from.row..rows.end {
            if let Some(column) = (tiles_in(row) - tried).lowest() {
                return Some(Branch::Tile(Square { row, column }));
            }
            tried = LineSet::EMPTY;
        }
        let skips = match skipping {
            Skipping::AfterTheTiles => shape == Shape::Skip,
            Skipping::IfStuck => frame.places == 0,
            Skipping::Never | Skipping::AfterEachColumn => false,
        };
        skips.then_some(Branch::Skip)
    }

    /// Each column ends in a skip, so the skips so far tell which column is next.
    fn next_in_skipping_loop(
        &self,
        frame: &Frame,
        tiles_in: impl Fn(usize) -> LineSet,
    ) -> Option<Branch> {
        let square = Square { row: frame.row, column: frame.skips.into() };
        let tile = Branch::Tile(square);
        if !self.targets.contains(square) {
            None
        } else if tiles_in(square.row).contains(square.column) && frame.branch != Some(tile) {
            Some(tile)
        } else {
            Some(Branch::Skip)
        }
    }

    /// Sets the marks for the branch in hand, or takes them back.
    #[inline]
    pub fn mark(&self, used: &mut Used, frame: &Frame, is_used: bool) {
        match (frame.branch, frame.line) {
            (Some(Branch::Tile(tile)), _) => {
                if is_used || !self.rules.keeps_marks {
                    self.constraint.mark(used, tile, is_used);
                }
                used.rows.set(tile.row, is_used && self.rules.marks_rows);
            }
            // A line that is left empty takes no piece later either.
            (Some(Branch::Skip), Some(line)) => {
                used.of_kind_mut(line.kind).set(line.index, is_used)
            }
            _ => {}
        }
    }

    /// The call that the branch in hand leads to, with these lines `used`.
    #[inline]
    pub fn callee(&self, frame: &Frame, used: Used) -> Frame {
        let piece = frame.piece();
        let row = match (piece, self.rules.next_row) {
            _ if self.rules.strategy == Strategy::FewestFirst => 0,
            (Some(piece), NextRow::BelowThePiece) => piece.row + 1,
            (Some(piece), NextRow::AtThePiece) => piece.row,
            _ => frame.row + 1,
        };
        Frame { row, placed: frame.placed + usize::from(piece.is_some()), used, ..Frame::default() }
    }

    /// All that the course of a call depends on or, in a program with a memo, what that remembers it by.
    pub fn key(&self, frame: &Frame) -> Key {
        let Frame { row, placed, mut used, .. } = *frame;
        let Some(extras) = self.rules.memo else {
            if self.rules.ignores_columns {
                used.columns = LineSet::EMPTY;
            }
            let reads_row = !self.rules.tries_every_row || self.rules.pruning != Pruning::Nowhere;
            return Key { row: if reads_row { row } else { 0 }, pieces: placed, side: 0, used };
        };
        if self.rules.memo_forgets_columns {
            return Key { row, pieces: placed, ..Key::default() };
        }
        used.rows = LineSet::EMPTY;
        let has_side = matches!(extras, MemoKey::Side | MemoKey::SideAndRooksLeft);
        let has_left = matches!(extras, MemoKey::RooksLeft | MemoKey::SideAndRooksLeft);
        Key {
            row,
            pieces: if has_left { self.k.saturating_sub(placed) } else { 0 },
            side: if has_side { self.targets.rows() } else { 0 },
            used,
        }
    }
}
