//! A call of the search that decides the row or column with the fewest open tiles first.

use crate::board::{Board, LineSet, Square};
use crate::random::Random;

/// Columns are told apart up to one tile less than this. One with more is seldom the tightest line.
const COUNTED_TILES: usize = 4;

/// One way on from a call.
#[derive(Clone, Copy)]
pub enum Branch {
    Queen(Square),
    EmptyRow(usize),
    EmptyColumn(usize),
}

#[derive(Clone, Copy)]
enum Line {
    Row(usize),
    Column(usize),
}

#[derive(Clone)]
pub struct Call {
    /// The open tiles of each row. Only the entries of `rows` mean anything.
    open: [u64; Board::MAX_SIDE],
    /// The rows that have an open tile.
    rows: LineSet,
    /// The queens that are still to place.
    pub left: usize,
    /// Twice the board's centre.
    centre: Square,
    line: Line,
    /// The places along `line` that have not had their queen.
    untried: LineSet,
    /// Whether `line` can be left empty, and that has not been tried.
    may_skip: bool,
    /// The queen that the caller stood to make this call.
    pub queen: Option<Square>,
}

impl Call {
    /// `None` if it is clear at once that there is no placement.
    pub fn first(board: &Board, k: usize) -> Option<Self> {
        let mut call = Self {
            open: [0; Board::MAX_SIDE],
            rows: LineSet::before(board.rows()),
            left: k,
            centre: Square { row: board.rows() - 1, column: board.columns() - 1 },
            line: Line::Row(0),
            untried: LineSet::EMPTY,
            may_skip: false,
            queen: None,
        };
        call.look_ahead(|row| board.tiles_in_row(row).bits()).then_some(call)
    }

    /// Takes a branch off those that are still to try: with `random`, any of the tiles.
    pub fn next_branch(&mut self, random: Option<&mut Random>) -> Option<Branch> {
        let Some(lowest) = self.untried.lowest() else {
            return std::mem::take(&mut self.may_skip).then_some(match self.line {
                Line::Row(row) => Branch::EmptyRow(row),
                Line::Column(column) => Branch::EmptyColumn(column),
            });
        };
        let place = random.map_or(lowest, |random| random.one_of(self.untried));
        self.untried = self.untried.without(place);
        Some(Branch::Queen(match self.line {
            Line::Row(row) => Square { row, column: place },
            Line::Column(column) => Square { row: place, column },
        }))
    }

    pub fn branches(mut self) -> impl Iterator<Item = Branch> {
        std::iter::from_fn(move || self.next_branch(None))
    }

    /// The call that `branch` leads to, unless that is a dead end.
    pub fn callee(&self, branch: Branch) -> Option<Self> {
        let mut callee = self.clone();
        callee.enter(self, branch).then_some(callee)
    }

    /// Becomes the call that `branch` leads to, which spares copying one. `false` at a dead end.
    #[inline]
    pub fn enter(&mut self, caller: &Self, branch: Branch) -> bool {
        self.rows = caller.rows;
        self.left = caller.left;
        self.queen = None;
        match branch {
            Branch::Queen(queen) => {
                self.rows = caller.rows.without(queen.row);
                self.left -= 1;
                self.queen = Some(queen);
                let bit = 1_u64 << queen.column;
                self.look_ahead(|row| {
                    let distance = row.abs_diff(queen.row);
                    caller.open[row] & !(bit | bit << distance | bit >> distance)
                })
            }
            Branch::EmptyRow(empty) => {
                self.rows = caller.rows.without(empty);
                self.look_ahead(|row| caller.open[row])
            }
            Branch::EmptyColumn(empty) => self.look_ahead(|row| caller.open[row] & !(1 << empty)),
        }
    }

    /// Notes the open tiles, and picks the line to decide. `false` if too few lines have any.
    #[inline]
    fn look_ahead(&mut self, open_in: impl Fn(usize) -> u64) -> bool {
        if self.left == 0 {
            (self.untried, self.may_skip) = (LineSet::EMPTY, false);
            return true;
        }
        let Some(mut spare_rows) = self.rows.len().checked_sub(self.left) else { return false };
        let mut open_columns = 0;
        let mut columns_with_a_choice = 0;
        let mut forced_rows = LineSet::EMPTY;
        for row in self.rows {
            let open = open_in(row);
            self.open[row] = open;
            if open == 0 {
                if spare_rows == 0 {
                    return false;
                }
                spare_rows -= 1;
                self.rows = self.rows.without(row);
                continue;
            }
            columns_with_a_choice |= open_columns & open;
            open_columns |= open;
            forced_rows.set(row, open.is_power_of_two());
        }
        let open_count = open_columns.count_ones() as usize;
        let Some(spare_columns) = open_count.checked_sub(self.left) else { return false };

        // Most calls have a line with one way on, which spares them the ranking.
        let forced_columns = LineSet::from_bits(open_columns & !columns_with_a_choice);
        let forced_row = forced_rows.lowest().filter(|_| spare_rows == 0);
        let forced_column = forced_columns.lowest().filter(|_| spare_columns == 0);
        self.line = match (forced_row, forced_column) {
            (Some(row), _) => Line::Row(row),
            (_, Some(column)) => Line::Column(column),
            _ => self.tightest_line(spare_rows > 0, spare_columns > 0),
        };
        (self.untried, self.may_skip) = match self.line {
            Line::Row(row) => (LineSet::from_bits(self.open[row]), spare_rows > 0),
            Line::Column(column) => (self.open_in_column(column), spare_columns > 0),
        };
        true
    }

    fn open_in_column(&self, column: usize) -> LineSet {
        let bit_of = |row: usize| (self.open[row] >> column & 1) << row;
        LineSet::from_bits(self.rows.iter().map(bit_of).sum())
    }

    fn tightest_line(&self, may_skip_row: bool, may_skip_column: bool) -> Line {
        // `more_than[n]` has the columns with more than n open tiles.
        let mut more_than = [0; COUNTED_TILES];
        let mut best_row = Rank::WORST;
        for row in self.rows {
            let open = self.open[row];
            for tiles in (1..COUNTED_TILES).rev() {
                more_than[tiles] |= more_than[tiles - 1] & open;
            }
            more_than[0] |= open;
            best_row = best_row.min(Rank::new(open.count_ones() as usize, row, self.centre.row));
        }
        let best_column = self.best_column(more_than);
        if best_column.with_skip(may_skip_column) < best_row.with_skip(may_skip_row) {
            Line::Column(best_column.index())
        } else {
            Line::Row(best_row.index())
        }
    }

    fn best_column(&self, more_than: [u64; COUNTED_TILES]) -> Rank {
        for tiles in 1..COUNTED_TILES {
            let columns = LineSet::from_bits(more_than[tiles - 1] & !more_than[tiles]);
            let ranks = columns.iter().map(|column| Rank::new(tiles, column, self.centre.column));
            if let Some(best) = ranks.min() {
                return best;
            }
        }
        Rank::WORST
    }
}

/// A line's branches, its distance from the centre and its index, a byte each, so that the least is
/// the one to decide. A queen near the centre attacks most, which saves a third of the calls.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Rank(usize);

impl Rank {
    const WORST: Self = Self(1 << 24);

    fn new(tiles: usize, index: usize, twice_the_centre: usize) -> Self {
        Self(tiles << 16 | (2 * index).abs_diff(twice_the_centre) << 8 | index)
    }

    fn with_skip(self, may_skip: bool) -> Self {
        Self(self.0 + (usize::from(may_skip) << 16))
    }

    fn index(self) -> usize {
        self.0 % Board::MAX_SIDE
    }
}
