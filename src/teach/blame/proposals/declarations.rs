//! Slips of C and C++ whose edits each need a build of their own. Most are in declarations.

use super::COMMON;
use crate::teach::blame::edit::{Change, Edit};
use crate::teach::blame::syntax::{Node, Tree};

/// Room for a row of the board, for all of its tiles, and for many cases.
const ROOMY: [usize; 3] = [10, 100, 1000];

/// For the arrays that are used on the line of a crash, or for all of them if there was none.
pub fn larger_declarations<'a>(tree: &'a Tree<'a>, crash_line: Option<usize>) -> Vec<Edit<'a>> {
    let is_suspect = |name: &str| {
        crash_line
            .is_none_or(|line| tree.nodes().any(|node| node.text() == name && node.line() == line))
    };
    let mut edits = Vec::new();
    for roomy in ROOMY {
        for array in tree.nodes().filter(|node| node.kind() == "array_declarator") {
            let is_outermost = array.parent().is_some_and(|parent| parent.kind() != array.kind());
            let name = array.text().split('[').next().unwrap_or_default().trim();
            let sizes = array.inside().filter(|node| node.role() == "size");
            let mut changes = Vec::new();
            for number in sizes.filter_map(|size| definition(size, tree)) {
                let is_small = number.text().trim().parse().is_ok_and(|size: usize| size < roomy);
                if is_small && changes.iter().all(|change: &Change| change.node() != number) {
                    changes.push(Change::Replace(
                        number,
                        number.text().replace(number.text().trim(), &roomy.to_string()),
                    ));
                }
            }
            if is_outermost && is_suspect(name) && !changes.is_empty() {
                edits.push(Edit { changes, cost: COMMON });
            }
        }
    }
    let narrow = tree.nodes().filter(|node| node.role() == "type" && node.text().contains("short"));
    let wider = narrow
        .map(|node| Edit { changes: vec![Change::Replace(node, "int".to_owned())], cost: COMMON });
    wider.chain(edits).collect()
}

/// A global that counts a loop around a recursive call is changed by that call.
pub fn own_loop_variables<'a>(tree: &'a Tree<'a>) -> Vec<Edit<'a>> {
    let edit_for = |start: Node<'a>| {
        let [variable, ..] = start.operation().filter(|_| start.role() == "initializer")?;
        let function = start.function()?;
        let is_recursion =
            |node: Node| node.is_call() && node.function_name() == function.function_name();
        let is_declared =
            |node: Node| node.role() == "declarator" && node.text() == variable.text();
        let is_shared =
            start.parent()?.inside().any(is_recursion) && !function.inside().any(is_declared);
        let changes = vec![Change::Replace(start, format!("int {}", start.text()))];
        is_shared.then_some(Edit { changes, cost: COMMON })
    };
    tree.nodes().filter_map(edit_for).collect()
}

/// A variable of `main` that has a global's name hides it, so the other functions never get its value.
pub fn unhidden_globals<'a>(tree: &'a Tree<'a>) -> Vec<Edit<'a>> {
    let name_of =
        |declarator: Node<'a>| declarator.field("declarator").unwrap_or(declarator).text();
    let declarators = |declaration: Node<'a>| {
        declaration.children().into_iter().filter(|node| node.role() == "declarator")
    };
    let declarations = || tree.nodes().filter(|node| node.kind() == "declaration");
    let globals = declarations().filter(|node| node.function().is_none());
    let globals: Vec<&str> = globals.flat_map(declarators).map(name_of).collect();
    let edit_for = |declaration: Node<'a>| {
        let (hiding, kept): (Vec<Node>, Vec<Node>) =
            declarators(declaration).partition(|node| globals.contains(&name_of(*node)));
        let mut statements = Vec::new();
        if !kept.is_empty() {
            let kept: Vec<&str> = kept.into_iter().map(Node::text).collect();
            statements.push(format!("{} {};", declaration.field("type")?.text(), kept.join(", ")));
        }
        let given_values = hiding.iter().filter(|node| node.kind() == "init_declarator");
        statements.extend(given_values.map(|node| format!("{};", node.text())));
        let change = if statements.is_empty() {
            Change::Delete(declaration)
        } else {
            Change::Replace(declaration, statements.join(" "))
        };
        (!hiding.is_empty()).then_some(Edit { changes: vec![change], cost: COMMON })
    };
    let is_in_main = |node: &Node| {
        node.is_in_block() && node.function().and_then(Node::function_name) == Some("main")
    };
    declarations().filter(is_in_main).filter_map(edit_for).take(2).collect()
}

/// In `if (…); { … }` the block runs whatever the test says.
pub fn stray_semicolons<'a>(tree: &'a Tree<'a>) -> Vec<Edit<'a>> {
    let is_stray =
        |node: &Node| node.text() == ";" && ["consequence", "body"].contains(&node.role());
    let edit_for =
        |node| Edit { changes: vec![Change::Replace(node, String::new())], cost: COMMON };
    tree.nodes().filter(is_stray).map(edit_for).take(2).collect()
}

/// A local that is added to before it has a value holds rubbish, which another edit could cancel by luck.
pub fn first_values<'a>(tree: &'a Tree<'a>) -> Vec<Edit<'a>> {
    let edit_for = |name: Node<'a>| {
        name.parent()
            .filter(|parent| parent.kind() == "declaration" && name.role() == "declarator")?;
        let is_later_use =
            |node: &Node| node.text() == name.text() && node.span().start > name.span().start;
        let first_use = name.function()?.inside().find(is_later_use)?.parent()?;
        let is_added_to = first_use.kind() == "update_expression"
            || first_use.operation().is_some_and(|[_, sign, _]| sign.text() == "+=");
        let changes = vec![Change::Replace(name, format!("{} = 0", name.text()))];
        is_added_to.then_some(Edit { changes, cost: COMMON })
    };
    tree.nodes().filter(|node| node.kind() == "identifier").filter_map(edit_for).take(1).collect()
}

/// The number that `size` is, or that its constant is defined as.
fn definition<'a>(size: Node<'a>, tree: &'a Tree<'a>) -> Option<Node<'a>> {
    if size.kind() == "number_literal" {
        return Some(size);
    }
    let defines = |node: &Node| {
        node.field("name")
            .or(node.field("declarator"))
            .is_some_and(|name| name.text() == size.text())
    };
    tree.nodes()
        .filter(|node| node.is(&["preproc_def", "init_declarator"]))
        .find(defines)?
        .field("value")
}
