//! The edits that are worth a try. They follow from a program's shape, and never from its names.

mod declarations;
mod expressions;
mod missing;
mod names;
mod statements;

pub use self::declarations::{
    first_values, larger_declarations, own_loop_variables, stray_semicolons, unhidden_globals,
};
use self::names::Names;
use super::edit::{Change, Edit};
use super::syntax::{Node, Tree};

/// The costs of an edit, by the slip that it undoes. A telltale one is wrong on sight.
const TELLTALE: u8 = 0;
const COMMON: u8 = 1;
const PLAUSIBLE: u8 = 2;
const RARE: u8 = 4;

struct Proposer<'a> {
    tree: &'a Tree<'a>,
    names: Names<'a>,
    edits: Vec<Edit<'a>>,
}

/// The likeliest come first.
pub fn edits<'a>(tree: &'a Tree<'a>) -> Vec<Edit<'a>> {
    let mut proposer = Proposer { tree, names: Names::of(tree), edits: Vec::new() };
    for node in tree.nodes().filter(|node| tree.is_python || node.function().is_some()) {
        proposer.change_expression(node);
        if node.is_statement() {
            proposer.change_statement(node);
            proposer.add_what_is_missing(node);
        }
    }
    proposer.edits.sort_by_key(|edit| edit.cost);
    proposer.edits
}

impl<'a> Proposer<'a> {
    fn propose(&mut self, cost: u8, changes: impl Into<Vec<Change<'a>>>) {
        self.edits.push(Edit { changes: changes.into(), cost });
    }

    fn replace(&mut self, cost: u8, node: Node<'a>, text: &str) {
        if node.text() != text {
            self.propose(cost, [Change::Replace(node, text.to_owned())]);
        }
    }

    /// One of two spellings, by the program's language.
    fn spelt<T>(&self, in_c: T, in_python: T) -> T {
        if self.tree.is_python { in_python } else { in_c }
    }

    /// `text` as a statement.
    fn ended(&self, text: &str) -> String {
        format!("{text}{}", self.spelt(";", ""))
    }
}
