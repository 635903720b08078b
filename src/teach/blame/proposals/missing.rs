//! What a backtracking program can leave out: an undo, a mark, a test, a reset, a skip or a return.

use super::names::Shape;
use super::{COMMON, PLAUSIBLE, Proposer, RARE};
use crate::teach::blame::edit::Change;
use crate::teach::blame::syntax::Node;

/// Each way to change something, as part of a statement, beside the way to change it back.
const OPPOSITES: [[&str; 2]; 6] = [
    ["++", "--"],
    ["+=", "-="],
    ["|=", "^="],
    ["^=", "^="],
    [".add(", ".remove("],
    [".insert(", ".erase("],
];

const MEMSET_HEADERS: [&str; 4] = ["<cstring>", "<string.h>", "<memory.h>", "<bits/stdc++.h>"];

impl<'a> Proposer<'a> {
    pub(super) fn add_what_is_missing(&mut self, statement: Node<'a>) {
        let call = self.own_call(statement).filter(|_| statement.body().is_empty());
        let own_name = statement.function().and_then(Node::function_name);
        match call {
            Some(call) if call.function_name() == own_name => {
                self.complete_recursion(statement, call)
            }
            Some(_) if statement.ancestors().any(Node::is_loop) => self.add_resets(statement),
            _ => {}
        }
        if statement.is_loop() {
            self.start_sums_at_zero(statement);
        }
        if statement.kind() == "if_statement" {
            self.complete_if(statement);
        }
        if let Some(function) =
            statement.function().filter(|one| one.body().last() == Some(&statement))
        {
            self.complete_function(function, statement);
        }
    }

    /// A call in `statement` of one of the program's own functions.
    fn own_call(&self, statement: Node<'a>) -> Option<Node<'a>> {
        let functions = || self.tree.nodes().filter(|node| node.kind() == "function_definition");
        let is_own =
            |call: &Node| functions().any(|one| one.function_name() == call.function_name());
        statement.inside().filter(|node| node.is_call()).find(is_own)
    }

    fn complete_recursion(&mut self, statement: Node<'a>, call: Node<'a>) {
        let neighbours = statement.parent().map_or(Vec::new(), Node::statements);
        // A missing undo goes with those that are there.
        let is_undo = |node: &Node<'a>| !self.opposites(*node).is_empty();
        let last_undo =
            statement.followers().into_iter().take_while(is_undo).last().unwrap_or(statement);
        for other in neighbours.into_iter().filter(|other| *other != statement) {
            for opposite in self.opposites(other) {
                let is_undo = other.span().start < statement.span().start;
                let text = self.ended(&opposite);
                let change = if is_undo {
                    Change::After(last_undo, text)
                } else {
                    Change::Before(statement, text)
                };
                self.propose(COMMON, [change]);
            }
        }
        let is_void = statement.function().is_some_and(Node::is_void);
        let is_unused =
            call.parent() == Some(statement) && statement.kind() == "expression_statement";
        if is_unused && !is_void {
            for name in self.names.at(statement, Shape::Integer) {
                let added = self.ended(&format!("{name} += {}", call.text()));
                self.replace(PLAUSIBLE, statement, &added);
            }
        }
        // The call that places no rook is the same call, with what stands for the rook left out.
        let sums = call
            .inside()
            .filter(|node| node.parent().is_some_and(|one| one.kind() == "argument_list"));
        let sums: Vec<[Node; 2]> =
            sums.filter_map(|sum| Some([sum, sum.operation()?[0]])).collect();
        for outer in statement.ancestors().filter(|node| node.is_statement() && node.is_in_block())
        {
            for left_out in 1..1_usize << sums.len().min(3) {
                let chosen = sums.iter().enumerate().filter(|(at, _)| left_out >> at & 1 == 1);
                let leave_out = |text: String, (_, [sum, rest]): (usize, &[Node; 2])| {
                    text.replacen(sum.text(), rest.text(), 1)
                };
                let skip = chosen.fold(statement.text().to_owned(), leave_out);
                if self.uses_only_names_of(&skip, statement, outer) {
                    // A block of Python has no closing line to point at.
                    let change = match outer.followers().first().filter(|_| self.tree.is_python) {
                        Some(&next) => Change::Before(next, skip),
                        None => Change::After(outer, skip),
                    };
                    self.propose(PLAUSIBLE, [change]);
                }
            }
        }
    }

    fn uses_only_names_of(&self, text: &str, from: Node, place: Node) -> bool {
        let known = self.names.at(place, Shape::Integer);
        let mut lost =
            self.names.at(from, Shape::Integer).into_iter().filter(|name| !known.contains(name));
        !lost.any(|name| {
            text.split(|c: char| !c.is_alphanumeric() && c != '_').any(|word| word == name)
        })
    }

    /// The expressions that would take back what `statement` does.
    fn opposites(&self, statement: Node<'a>) -> Vec<String> {
        let Some(&action) = statement.children().first() else { return Vec::new() };
        let text = action.text();
        if statement.kind() != "expression_statement" || self.own_call(statement).is_some() {
            return Vec::new();
        }
        let value = action
            .inside()
            .filter(|node| node.role() == "right" && node.children().len() != 3)
            .last();
        let literal = action
            .inside()
            .last()
            .and_then(Node::parent)
            .filter(|node| node.is(&["char_literal", "string"]));
        let mut all = Vec::new();
        for [one, other] in OPPOSITES {
            for (from, to) in
                [(one, other), (other, one)].into_iter().filter(|(from, _)| text.contains(from))
            {
                all.push(text.replacen(from, to, 1));
            }
        }
        for (push, pop) in [(".push_back(", ".pop_back()"), (".append(", ".pop()")] {
            all.extend(text.split_once(push).map(|(list, _)| format!("{list}{pop}")));
        }
        if let Some(value) = literal
            .or(value)
            .filter(|_| text.contains(" = ") || !text.contains(' ') && text.contains('='))
        {
            let others: &[&str] = match value.text() {
                "true" => &["false"],
                "false" => &["true"],
                "True" => &["False"],
                "False" => &["True"],
                "0" => &["1"],
                _ if literal.is_some() => &["'#'", "'.'"],
                _ => &["0", "-1"],
            };
            all.extend(others.iter().map(|other| action.with(value, other)));
        }
        all.dedup();
        all
    }

    /// Before the search of each case.
    fn add_resets(&mut self, statement: Node<'a>) {
        // A container is emptied before the case is read into it, too.
        let first = statement
            .ancestors()
            .filter(|node| node.is_loop())
            .last()
            .and_then(|one| one.body().into_iter().find(|inner| inner.is_loop()));
        let mut resets = Vec::new();
        for name in self.names.at(statement, Shape::Integer) {
            resets.push((COMMON, statement, format!("{name} = 0")));
        }
        for name in self.names.at(statement, Shape::Container) {
            for place in [Some(statement), first].into_iter().flatten() {
                resets.push((PLAUSIBLE, place, format!("{name}.clear()")));
            }
        }
        let decorated = self.tree.nodes().filter(|node| node.role() == "definition");
        for name in decorated.filter_map(Node::function_name) {
            resets.push((COMMON, statement, format!("{name}.cache_clear()")));
        }
        // Wiping an array also hides a missing undo, or a read past the board.
        let has_memset = MEMSET_HEADERS.iter().any(|header| self.tree.code.contains(header));
        for name in self.names.arrays_at(statement).into_iter().filter(|_| has_memset) {
            for value in ["0", "-1"] {
                for place in [Some(statement), first].into_iter().flatten() {
                    resets.push((RARE, place, format!("memset({name}, {value}, sizeof {name})")));
                }
            }
        }
        if let Some(first) = first {
            let counts = self.names.at(first, Shape::Integer);
            resets.extend(counts.iter().map(|name| (PLAUSIBLE, first, format!("{name} = 0"))));
        }
        for (cost, place, reset) in resets {
            self.propose(cost, [Change::Before(place, self.ended(&reset))]);
        }
    }

    /// Before a loop that adds to them.
    fn start_sums_at_zero(&mut self, repeated: Node<'a>) {
        for [sum, sign, _] in repeated.inside().filter_map(Node::operation) {
            if ["+=", "|="].contains(&sign.text()) && self.names.can_move(sum, repeated) {
                let reset = self.ended(&format!("{} = 0", sum.text()));
                self.propose(PLAUSIBLE + 1, [Change::Before(repeated, reset)]);
            }
        }
    }

    fn complete_if(&mut self, statement: Node<'a>) {
        let body = statement.body();
        let can_return = |one: Node| self.tree.is_python || one.is_void();
        if let Some(&last) = body.last().filter(|last| last.kind() == "expression_statement")
            && statement.function().is_some_and(can_return)
        {
            self.propose(PLAUSIBLE, [Change::After(last, self.ended("return"))]);
        }
        let Some(clause) = statement.field("condition") else { return };
        let condition = clause.field("value").filter(|_| !self.tree.is_python).unwrap_or(clause);
        // What is marked under this test, or after it where it passes over a tile, should be tested too.
        let passes_over = body.last().is_some_and(|last| last.kind() == "continue_statement");
        let guarded = if passes_over { statement.followers() } else { body };
        let targets =
            guarded.iter().flat_map(|node| node.inside()).filter(|node| node.role() == "left");
        let mut marks: Vec<&str> = targets
            .filter(|node| node.is(&["subscript_expression", "subscript"]))
            .map(Node::text)
            .collect();
        marks.sort();
        marks.dedup();
        let join =
            if passes_over { self.spelt("|| ", "or ") } else { self.spelt("&& !", "and not ") };
        for mark in marks {
            self.replace(PLAUSIBLE, condition, &format!("{} {join}{mark}", condition.text()));
        }
    }

    /// `last` is the function's last statement.
    fn complete_function(&mut self, function: Node<'a>, last: Node<'a>) {
        let is_recursive = function
            .inside()
            .any(|node| node.is_call() && node.function_name() == function.function_name());
        if !is_recursive {
            return;
        }
        let integers = self.names.at(last, Shape::Integer);
        let gives_value = if self.tree.is_python {
            function.text().contains("return ")
        } else {
            !function.is_void()
        };
        if gives_value && last.kind() != "return_statement" {
            for name in &integers {
                self.propose(COMMON, [Change::After(last, self.ended(&format!("return {name}")))]);
            }
        }
        let body = function.body();
        let outer = self.names.at(function, Shape::Integer);
        if let Some(&first) = body.first().filter(|_| self.tree.is_python) {
            for (name, word) in outer.iter().flat_map(|name| [(name, "global"), (name, "nonlocal")])
            {
                self.propose(PLAUSIBLE, [Change::Before(first, format!("{word} {name}"))]);
            }
        }
        // The base case for running out of rows comes after the other tests.
        let Some(&place) = body
            .iter()
            .find(|node| node.kind() != "if_statement" || self.own_call(**node).is_some())
        else {
            return;
        };
        let give_up = self.ended(if gives_value { "return 0" } else { "return" });
        for parameter in function.parameters().iter().filter(|name| integers.contains(name)) {
            for (bound, sign) in outer.iter().flat_map(|bound| [(bound, ">="), (bound, ">")]) {
                let test = format!("{parameter} {sign} {bound}");
                let guard =
                    self.spelt(format!("if ({test}) {give_up}"), format!("if {test}: {give_up}"));
                self.propose(PLAUSIBLE + 1, [Change::Before(place, guard)]);
            }
        }
    }
}
