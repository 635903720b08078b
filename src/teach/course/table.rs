//! A small tree of calls, and the table that it folds into: a cell for each row and set of used columns.

use crate::board::{Board, LineSet};
use crate::job::finish;
use crate::teach::examples::drawn;
use crate::teach::search::{Program, Search, tree};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TableCall {
    pub parent: Option<usize>,
    pub row: usize,
    pub used: LineSet,
    pub ways: u64,
    /// Its place in the tree, from 0 at the left to 1 at the right.
    pub across: f64,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Table {
    /// Each before its children.
    pub calls: Vec<TableCall>,
}

impl Table {
    pub const K: usize = 2;

    pub fn board() -> Board {
        drawn(&["##.", "##.", ".##"])
    }

    #[expect(clippy::new_without_default, reason = "it is one particular table")]
    pub fn new() -> Self {
        let board = Self::board();
        let search =
            finish(async |pace| Search::prepare(&board, Self::K, Program::default(), pace).await)
                .expect("a tiny board can be searched");
        let nodes = tree::whole(&search);
        let leaves: Vec<u64> =
            nodes.iter().filter(|node| node.calls == 1).map(|node| node.first).collect();
        let call_of = |node: &tree::Node| {
            let frame = search.at_step(node.first).frame;
            let before = leaves.iter().filter(|&&leaf| leaf < node.first).count() as f64;
            let below = leaves.iter().filter(|&&leaf| node.spans(leaf)).count() as f64;
            let across = (before + below / 2.0) / leaves.len() as f64;
            TableCall {
                parent: node.parent,
                row: frame.row,
                used: frame.used.columns,
                ways: node.ways,
                across,
            }
        };
        Self { calls: nodes.iter().map(call_of).collect() }
    }

    /// The sets of columns that head the table, in the order of their masks.
    pub fn sets(&self) -> Vec<LineSet> {
        let mut sets: Vec<LineSet> = self.calls.iter().map(|call| call.used).collect();
        sets.sort_by_key(|set| set.bits());
        sets.dedup();
        sets
    }

    /// The call whose number the learner works out.
    pub fn missing(&self) -> TableCall {
        let missing = self.calls.iter().find(|call| call.row == 1 && call.used.is_empty());
        *missing.expect("the top row can be skipped")
    }
}
