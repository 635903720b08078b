//! Choosing the order of the rows, which decides how much the sweep must remember.
//!
//! The measure is the product, over the groups of open columns, of one more than the columns that
//! may be in use. It goes by the shape of the board, not by where a row or column happens to be.

use crate::board::{Board, LineSet};

/// Columns whose tiles are in the same remaining rows.
#[derive(Clone, Copy)]
struct Group {
    rows: LineSet,
    size: f64,
    /// How many have a tile in a row that is done.
    touched: f64,
}

impl Group {
    /// The columns that may be in use after `row`.
    fn touched_after(&self, row: usize) -> f64 {
        if self.rows.contains(row) { self.size } else { self.touched }
    }
}

/// The board with its rows in a good order: the best of the order it has, and of choosing each
/// next row greedily after starting from the sparsest or the densest.
pub fn arranged(board: &Board) -> Board {
    let rows = board.tiles_by_row();
    let turned = board.transposed();
    let sparsest = (0..rows.len()).min_by_key(|&row| rows[row].len());
    let densest = (0..rows.len()).max_by_key(|&row| rows[row].len());
    let mut best = Order { rows: rows.to_vec(), measure: f64::INFINITY };
    for start in [sparsest, densest, None] {
        if let Some(better) = attempt(rows, turned.tiles_by_row(), start, best.measure) {
            best = better;
        }
    }
    Board::from_rows(best.rows, board.columns())
}

struct Order {
    rows: Vec<LineSet>,
    /// The sum of the measures after each row.
    measure: f64,
}

/// The greedy order from `start`, unless its measure reaches `to_beat`. With no `start`, it is the
/// order that the rows have.
fn attempt(
    rows: &[LineSet],
    columns: &[LineSet],
    start: Option<usize>,
    to_beat: f64,
) -> Option<Order> {
    let mut groups = merged(columns.iter().map(|&rows| Group { rows, size: 1.0, touched: 0.0 }));
    let mut remaining = LineSet::before(rows.len());
    let mut order = Vec::new();
    let mut total = 0.0;
    while !remaining.is_empty() {
        let row = match start {
            None => order.len(),
            Some(start) if order.is_empty() => start,
            Some(_) => cheapest_row(&groups, remaining),
        };
        remaining.remove(row);
        order.push(rows[row]);
        groups = merged(groups.iter().map(|group| Group {
            rows: group.rows & remaining,
            touched: group.touched_after(row),
            size: group.size,
        }));
        total += groups.iter().map(|group| group.touched + 1.0).product::<f64>();
        if total >= to_beat {
            return None;
        }
    }
    Some(Order { rows: order, measure: total })
}

/// The open groups, with those that have become alike joined.
fn merged(groups: impl Iterator<Item = Group>) -> Vec<Group> {
    let mut distinct: Vec<Group> = Vec::with_capacity(64);
    for group in groups.filter(|group| !group.rows.is_empty()) {
        match distinct.iter_mut().find(|other| other.rows == group.rows) {
            Some(other) => {
                other.size += group.size;
                other.touched += group.touched;
            }
            None => distinct.push(group),
        }
    }
    distinct
}

/// The row that multiplies the measure least. Among equals, the one that leaves its open columns
/// nearest to closing.
fn cheapest_row(groups: &[Group], remaining: LineSet) -> usize {
    let mut growth = [1.0; 64];
    let mut urgency = [0.0; 64];
    for (index, group) in groups.iter().enumerate() {
        let after = if group.rows.len() == 1 { 1.0 } else { group.size + 1.0 };
        let factor = after / (group.touched + 1.0);
        let closeness = group.touched / group.rows.len() as f64;
        for row in group.rows {
            growth[row] *= factor;
            urgency[row] += closeness;
        }
        // Two groups that differ in one row become one after it.
        for other in &groups[..index] {
            let difference = other.rows.bits() ^ group.rows.bits();
            if !difference.is_power_of_two() {
                continue;
            }
            let row = difference.trailing_zeros() as usize;
            let a = group.touched_after(row);
            let b = other.touched_after(row);
            growth[row] *= (a + b + 1.0) / ((a + 1.0) * (b + 1.0));
        }
    }
    let score = |row: usize| growth[row] * (1.0 - 1e-6 * urgency[row]);
    remaining.iter().min_by(|&a, &b| score(a).total_cmp(&score(b))).unwrap_or(0)
}
