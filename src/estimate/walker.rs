//! One random path down the search tree.

use super::balance::balance;
use crate::board::{Board, LineSet};
use crate::random::Random;

/// Stands for a demand of 0, which makes its choice all but certain.
const NO_DEMAND: f64 = 1e-100;

/// One number for each of the two guides that a walk may follow.
///
/// The first favours strongly a column that the rows below have little use for, and suits most
/// boards. Where rows nearly own a column, as in an arrow, it all but never tries their others, and
/// so comes out low while looking sure. The second is milder. A walk is weighed by its chance under
/// both, which keeps the estimate nearly as good as the better guide's.
type ByGuide = [f64; 2];

struct Row {
    tiles: LineSet,
    /// How likely each column is to be chosen, up to a common factor.
    appeal: [ByGuide; Board::MAX_SIDE],
    /// The same for leaving the row empty, for each row that may still be.
    appeal_of_skip: ByGuide,
}

pub struct Walker {
    rows: Vec<Row>,
    k: usize,
}

impl Walker {
    /// `board` must have room for `k` rooks.
    pub fn new(board: &Board, k: usize) -> Self {
        let board = &in_walking_order(board);
        let balance = balance(board, k);
        let mut demand = [balance.padding + NO_DEMAND; Board::MAX_SIDE];
        let mut demand_for_skips = NO_DEMAND;
        let mut rows = Vec::new();
        for (&tiles, factor) in board.tiles_by_row().iter().zip(balance.rows).rev() {
            let appeal_at = |demand: f64| {
                let own_demand = if demand > NO_DEMAND { factor } else { 0.0 };
                [1.0 / demand, 1.0 / (demand + own_demand)]
            };
            let appeal = demand.map(appeal_at);
            rows.push(Row { tiles, appeal, appeal_of_skip: appeal_at(demand_for_skips) });
            for column in tiles {
                demand[column] += factor;
            }
            demand_for_skips += factor;
        }
        rows.reverse();
        Self { rows, k }
    }

    /// About that of one walk.
    pub fn effort(&self) -> usize {
        self.rows.iter().map(|row| 30 + row.tiles.len()).sum()
    }

    /// The weight of a walk.
    pub fn walk(&self, random: &mut Random) -> f64 {
        let mut used = LineSet::EMPTY;
        let mut skips_left = self.rows.len() - self.k;
        let guide = random.below(2);
        let mut chance: ByGuide = [1.0; 2];
        for row in &self.rows {
            if used.len() == self.k {
                break;
            }
            let free = row.tiles - used;
            let skip = row.appeal_of_skip.map(|appeal| skips_left as f64 * appeal);
            let appeals = free.iter().map(|column| row.appeal[column]);
            let total = appeals.fold(skip, |sum, appeal| [sum[0] + appeal[0], sum[1] + appeal[1]]);
            let mut draw = random.fraction() * total[guide];
            let chosen = free.iter().find(|&column| {
                draw -= row.appeal[column][guide];
                draw < 0.0
            });
            let appeal = if let Some(column) = chosen {
                used.insert(column);
                row.appeal[column]
            } else if skips_left > 0 {
                skips_left -= 1;
                skip
            } else {
                return 0.0;
            };
            chance = [0, 1].map(|guide| chance[guide] * appeal[guide] / total[guide]);
        }
        2.0 / (chance[0] + chance[1])
    }
}

/// Each row comes when it has the fewest columns that no earlier row has. Rows that compete then
/// stay close together, however the board was shuffled, and a choice is soon followed by what it forces.
fn in_walking_order(board: &Board) -> Board {
    let mut rest = board.tiles_by_row().to_vec();
    let mut rows = Vec::new();
    let mut seen = LineSet::EMPTY;
    while let Some(next) = (0..rest.len()).min_by_key(|&row| (rest[row] - seen).len()) {
        seen = seen | rest[next];
        rows.push(rest.remove(next));
    }
    Board::from_rows(rows, board.columns())
}
