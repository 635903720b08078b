//! Choosing the order of the rows, which decides how much the sweep must remember.
//!
//! The measure is the product, over the groups of open columns, of one more than the columns that
//! may be in use. It goes by the shape of the board, not by where a row or column happens to be.

use crate::{Board, bits};

/// Columns whose tiles are in the same remaining rows.
#[derive(Clone, Copy)]
struct Group {
    rows: u64,
    size: f64,
    /// How many have a tile in a row that is done.
    touched: f64,
}

impl Group {
    /// The columns that may be in use after `row`.
    fn touched_after(&self, row: usize) -> f64 {
        if bits::contains(self.rows, row) { self.size } else { self.touched }
    }
}

/// The board with its rows in a good order: the best of the order it has, and of choosing each
/// next row greedily after starting from the sparsest or the densest.
pub fn arranged(board: &Board) -> Board {
    let (masks, columns) = (board.masks(), board.transposed());
    let tiles = |row: &usize| masks[*row].count_ones();
    let starts = [(0..masks.len()).min_by_key(tiles), (0..masks.len()).max_by_key(tiles), None];
    let mut best = (f64::INFINITY, masks.to_vec());
    for start in starts {
        if let Some(found) = attempt(masks, columns.masks(), start, best.0) {
            best = found;
        }
    }
    Board::from_masks(&best.1, board.columns())
}

/// An order and its summed measure, unless that reaches `to_beat`. With no `start`, it is the
/// order that the rows have.
fn attempt(
    masks: &[u64],
    columns: &[u64],
    start: Option<usize>,
    to_beat: f64,
) -> Option<(f64, Vec<u64>)> {
    let mut groups = merged(columns.iter().map(|&rows| Group { rows, size: 1.0, touched: 0.0 }));
    let (mut remaining, mut order, mut total) = (bits::first(masks.len()), Vec::new(), 0.0);
    while remaining != 0 {
        let row = match start {
            None => order.len(),
            Some(start) if order.is_empty() => start,
            Some(_) => cheapest_row(&groups, remaining),
        };
        remaining ^= 1 << row;
        order.push(masks[row]);
        let cross = |group: &Group| Group {
            rows: group.rows & remaining,
            touched: group.touched_after(row),
            ..*group
        };
        groups = merged(groups.iter().map(cross));
        total += groups.iter().map(|group| group.touched + 1.0).product::<f64>();
        if total >= to_beat {
            return None;
        }
    }
    Some((total, order))
}

/// The open groups, with those that have become alike joined.
fn merged(groups: impl Iterator<Item = Group>) -> Vec<Group> {
    let mut distinct: Vec<Group> = Vec::with_capacity(64);
    for group in groups.filter(|group| group.rows != 0) {
        match distinct.iter_mut().find(|other| other.rows == group.rows) {
            Some(other) => {
                (other.size, other.touched) =
                    (other.size + group.size, other.touched + group.touched)
            }
            None => distinct.push(group),
        }
    }
    distinct
}

/// The row that multiplies the measure least. Among equals, the one that leaves its open columns
/// nearest to closing.
fn cheapest_row(groups: &[Group], remaining: u64) -> usize {
    let (mut growth, mut urgency) = ([1.0; 64], [0.0; 64]);
    for (index, group) in groups.iter().enumerate() {
        let after = if group.rows.is_power_of_two() { 1.0 } else { group.size + 1.0 };
        let (factor, closeness) =
            (after / (group.touched + 1.0), group.touched / f64::from(group.rows.count_ones()));
        for row in bits::members(group.rows) {
            growth[row] *= factor;
            urgency[row] += closeness;
        }
        // Two groups that differ in one row become one after it.
        for other in
            groups[..index].iter().filter(|other| (other.rows ^ group.rows).is_power_of_two())
        {
            let row = (other.rows ^ group.rows).trailing_zeros() as usize;
            let (a, b) = (group.touched_after(row), other.touched_after(row));
            growth[row] *= (a + b + 1.0) / ((a + 1.0) * (b + 1.0));
        }
    }
    let score = |row: usize| growth[row] * (1.0 - 1e-6 * urgency[row]);
    bits::members(remaining).min_by(|&a, &b| score(a).total_cmp(&score(b))).unwrap_or(0)
}
