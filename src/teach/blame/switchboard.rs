//! One C or C++ program that holds many edits, each behind a switch, so that one build serves all.
//!
//! `ROOKERY_EDIT` in its environment chooses the edit. `ROOKERY_FUEL` limits its calls and its
//! turns of a loop, since many edits make a program run for ever. Every line keeps its number.

use super::edit::{Change, Edit};
use super::syntax::{Node, Tree};

const PRELUDE: &str = "#include <stdlib.h>
static long rookery_edit, rookery_fuel;
__attribute__((constructor)) static void rookery_start(void) {
    rookery_edit = atol(getenv(\"ROOKERY_EDIT\"));
    rookery_fuel = atol(getenv(\"ROOKERY_FUEL\"));
}
#line 1
";
const BURN_FUEL: &str = "if (--rookery_fuel < 0) _Exit(3);";

/// Text to put in at a byte. At one byte, the lower order comes first.
struct Insertion {
    at: usize,
    order: isize,
    text: String,
}

/// The smallest thing around `node` that can be switched as a whole.
fn carrier(node: Node) -> Option<Node> {
    let is_carrier = |node: &Node| {
        let Some(parent) = node.parent() else { return false };
        let is_simple = node.is_statement() && node.body().is_empty() && !node.is_loop();
        let is_value =
            node.role() == "value" && parent.is(&["init_declarator", "condition_clause"]);
        let is_clause =
            parent.is_loop() && ["initializer", "condition", "update"].contains(&node.role());
        let is_expression =
            !node.is(&["declaration", "condition_clause", "initializer_list", "argument_list"]);
        is_simple
            || (is_expression && (is_value || (is_clause && parent.kind() == "for_statement")))
    };
    let found = std::iter::once(node).chain(node.ancestors()).find(is_carrier)?;
    found.inside().all(|inner| !inner.is(&["lambda_expression", "ERROR"])).then_some(found)
}

pub fn can_switch(edit: &Edit) -> bool {
    let is_comment_free = |text: &str| !text.contains("//");
    edit.changes.iter().all(|change| match change {
        Change::Replace(node, _) => {
            carrier(*node).is_some_and(|carrier| is_comment_free(carrier.text()))
        }
        Change::Before(_, text) | Change::After(_, text) => is_comment_free(text),
        Change::Delete(_) => true,
    })
}

/// The first of `edits` is chosen by 0.
pub fn switchboard<'a>(tree: &'a Tree<'a>, edits: &[Edit<'a>]) -> String {
    let mut insertions = Vec::new();
    // What is wrapped later goes around what was wrapped before, and a larger node around a smaller.
    let mut wrap = |node: Node, opening: String, closing: &str| {
        let size = (node.span().len() * 100_000 + insertions.len()) as isize;
        let opening = opening.replace('\n', " ");
        insertions.push(Insertion {
            at: node.span().start,
            order: isize::MAX - size,
            text: opening,
        });
        insertions.push(Insertion {
            at: node.span().end,
            order: size,
            text: closing.replace('\n', " "),
        });
    };
    for node in tree.nodes() {
        let numbered = edits.iter().enumerate();
        let changes =
            numbered.flat_map(|(number, edit)| edit.changes.iter().map(move |one| (number, one)));
        let mut parts = Parts::default();
        for (number, change) in changes.filter(|(_, change)| node.contains(change.node())) {
            parts.add(node, change, &format!("rookery_edit == {number}"));
        }
        if let Some((opening, closing)) = parts.wrapping(node) {
            wrap(node, opening, &closing);
        }
        let is_repeated = |parent: Node| {
            parent.is_loop() || parent.is(&["function_definition", "lambda_expression"])
        };
        if node.role() == "body" && !node.is_broken() && node.parent().is_some_and(is_repeated) {
            wrap(node, format!("{{ {BURN_FUEL} "), " }");
        }
    }
    insertions.sort_by_key(|insertion| (insertion.at, insertion.order));

    let mut program = PRELUDE.to_owned();
    let mut copied = 0;
    for Insertion { at, text, .. } in insertions {
        program += &tree.code[copied..at];
        program += &text;
        copied = at;
    }
    program + &tree.code[copied..]
}

/// What goes before one node, in its place, and after it.
#[derive(Default)]
struct Parts {
    before: String,
    instead: String,
    after: String,
}

impl Parts {
    fn add(&mut self, node: Node, change: &Change, is_on: &str) {
        match change {
            Change::Replace(part, text) if carrier(*part) == Some(node) => {
                let other = node.with(*part, text);
                self.instead += &if node.is_statement() {
                    format!("if ({is_on}) {{ {other} }} else ")
                } else {
                    format!("{is_on} ? {}({other}) : ", conversion(node))
                };
            }
            Change::Delete(own) if *own == node => {
                self.instead += &format!("if ({is_on}) {{}} else ")
            }
            Change::Before(own, text) if *own == node => {
                self.before += &format!("if ({is_on}) {{ {text} }} ")
            }
            Change::After(own, text) if *own == node => {
                self.after += &format!(" if ({is_on}) {{ {text} }}")
            }
            _ => {}
        }
    }

    fn wrapping(&self, node: Node) -> Option<(String, String)> {
        let Self { before, instead, after } = self;
        if before.is_empty() && instead.is_empty() && after.is_empty() {
            None
        } else if node.is_statement() {
            Some((format!("{{ {before}{instead}{{ "), format!(" }}{after} }}")))
        } else {
            Some((format!("({instead}{}(", conversion(node)), "))".to_owned()))
        }
    }
}

/// What gives both branches of a `?:` one type.
fn conversion(carrier: Node) -> &'static str {
    match (carrier.role(), carrier.parent().map(Node::kind)) {
        (_, Some("init_declarator")) => "",
        ("initializer" | "update", _) => "(void)",
        _ => "!!",
    }
}
