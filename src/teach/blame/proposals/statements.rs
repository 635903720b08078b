//! A statement that should not be there, stands in the wrong place, or runs the wrong way.

use super::{COMMON, PLAUSIBLE, Proposer, RARE};
use crate::teach::blame::edit::Change;
use crate::teach::blame::syntax::Node;

/// The most statements that forgotten braces leave outside a block.
const MAX_ADOPTED: usize = 3;

impl<'a> Proposer<'a> {
    pub(super) fn change_statement(&mut self, statement: Node<'a>) {
        let is_jump = statement.is(&["return_statement", "break_statement", "continue_statement"]);
        if statement.is_in_block() && !statement.is_loop() {
            self.propose(
                if is_jump { PLAUSIBLE } else { PLAUSIBLE + 1 },
                [Change::Delete(statement)],
            );
        }
        if is_jump && statement.ancestors().any(Node::is_loop) {
            for jump in ["continue", "break"].map(|word| self.ended(word)) {
                self.replace(PLAUSIBLE, statement, &jump);
            }
        }
        if let Some(&next) = statement.followers().first() {
            self.move_after(PLAUSIBLE + 1, &[statement], next);
        }
        // Out of each block around it, as if it were indented too far.
        for outer in statement.ancestors().filter(|node| node.is_statement()).take(2) {
            let cost = if statement.followers().is_empty() { COMMON } else { RARE };
            self.move_after(cost, &[statement], outer);
        }
        self.adopt_followers(statement);
        if let Some(changes) = reversal(statement) {
            self.propose(PLAUSIBLE, changes);
        }
    }

    /// Into the blocks that end just before them, as if they were not indented far enough.
    fn adopt_followers(&mut self, statement: Node<'a>) {
        let followers = statement.followers();
        let ends = std::iter::successors(statement.body().pop(), |last| last.body().pop());
        for last in ends.take(2) {
            for count in 1..=followers.len().min(MAX_ADOPTED) {
                self.move_after(
                    if count == 1 { COMMON } else { PLAUSIBLE },
                    &followers[..count],
                    last,
                );
            }
        }
    }

    fn move_after(&mut self, cost: u8, moved: &[Node<'a>], place: Node<'a>) {
        let is_movable = |node: &Node| {
            let is_bound =
                node.inside().any(|one| one.is(&["break_statement", "continue_statement"]));
            let stays_in_loop = place.ancestors().any(Node::is_loop) || !is_bound;
            // Python's later lines would need another indentation.
            let keeps_shape =
                !self.tree.is_python || !node.text().contains('\n') || node.lead() == place.lead();
            stays_in_loop && keeps_shape && self.names.can_move(*node, place)
        };
        if !moved.iter().all(is_movable) {
            return;
        }
        let has_own_line = place.lead().trim().is_empty() && place.is_in_block();
        let gap = if has_own_line {
            format!("\n{}", place.lead())
        } else {
            self.spelt(" ", "; ").to_owned()
        };
        let texts: Vec<&str> = moved.iter().map(|node| node.text()).collect();
        let mut changes: Vec<Change> = moved.iter().copied().map(Change::Delete).collect();
        changes.push(Change::After(place, texts.join(&gap)));
        self.propose(cost, changes);
    }
}

/// A loop of C that adds to a table in place must run downwards, or it reads what it has just written.
fn reversal(repeated: Node) -> Option<[Change; 3]> {
    let adds_to_table =
        |[sum, sign, _]: [Node; 3]| sum.kind() == "subscript_expression" && sign.text() == "+=";
    repeated.inside().filter_map(Node::operation).find(|parts| adds_to_table(*parts))?;
    let first =
        repeated.field("initializer")?.inside().find(|node| node.kind() == "number_literal")?;
    let (test, step) = (repeated.field("condition")?, repeated.field("update")?);
    let [name, sign, bound] = test.operation()?.map(Node::text);
    let last = if sign == "<" { format!("{bound} - 1") } else { bound.to_owned() };
    Some([
        Change::Replace(first, last),
        Change::Replace(test, format!("{name} >= {}", first.text())),
        Change::Replace(step, format!("{name}--")),
    ])
}
