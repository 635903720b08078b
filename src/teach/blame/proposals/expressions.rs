//! Slips within one expression: an operator, a number, a variable or a test too many.

use super::names::Shape;
use super::{COMMON, PLAUSIBLE, Proposer, RARE, TELLTALE};
use crate::teach::blame::syntax::Node;

const COMPARISONS: [&str; 6] = ["<", "<=", ">", ">=", "==", "!="];
/// Either of each pair is easily written for the other.
const CONFUSED: [[&str; 2]; 18] = [
    ["<", "<="],
    [">", ">="],
    ["==", ">="],
    ["==", ">"],
    ["==", "!="],
    ["==", "="],
    ["&&", "||"],
    ["and", "or"],
    ["+", "-"],
    ["+=", "="],
    ["+=", "-="],
    ["|=", "="],
    ["/", "%"],
    ["//", "%"],
    ["|", "&"],
    ["true", "false"],
    ["True", "False"],
    ["in", "not in"],
];

fn confused_with(text: &str) -> impl Iterator<Item = &'static str> {
    let pairs = CONFUSED.iter().filter(move |pair| pair.contains(&text));
    pairs.map(move |pair| if pair[0] == text { pair[1] } else { pair[0] })
}

impl<'a> Proposer<'a> {
    pub(super) fn change_expression(&mut self, node: Node<'a>) {
        if let Some(parts) = node.operation() {
            self.change_operation(node, parts);
        }
        match node.kind() {
            "true" | "false" => {
                confused_with(node.text()).for_each(|other| self.replace(COMMON, node, other))
            }
            "number_literal" | "integer" => self.change_number(node),
            "char_literal" | "string_literal" | "string" => self.change_text(node),
            "identifier" if !self.names.is_declaration(node) => self.change_variable(node),
            "unary_expression" | "not_operator" if !node.text().starts_with('-') => {
                if let Some(operand) = node.field("argument") {
                    self.replace(COMMON, node, operand.text());
                }
            }
            "subscript_expression" | "subscript" => self.change_element(node),
            "update_expression"
                if node.parent().is_some_and(|one| one.kind() == "argument_list") =>
            {
                // The caller's own variable was not meant to change.
                if let (Some(name), Some(sign)) = (node.field("argument"), node.field("operator")) {
                    self.replace(
                        COMMON,
                        node,
                        &format!("{} {} 1", name.text(), sign.text().get(..1).unwrap_or_default()),
                    );
                }
            }
            "argument_list" => self.change_arguments(node),
            _ => {}
        }
        let is_test = node
            .parent()
            .and_then(Node::operation)
            .is_some_and(|[_, operator, _]| ["&&", "||", "and", "or"].contains(&operator.text()));
        let is_condition = node.role() == "condition"
            || node.parent().is_some_and(|one| one.kind() == "condition_clause");
        let is_plain = node.is_call()
            || node.is(&["subscript_expression", "subscript", "parenthesized_expression"]);
        if is_plain && (is_test || is_condition) {
            self.replace(PLAUSIBLE, node, &format!("{}{}", self.spelt("!", "not "), node.text()));
        }
    }

    fn change_operation(&mut self, node: Node<'a>, [left, operator, right]: [Node<'a>; 3]) {
        let sign = operator.text();
        let is_element = left.is(&["subscript_expression", "subscript"]);
        let can_assign = !self.tree.is_python || node.role() != "condition";
        for other in confused_with(sign) {
            // Only a variable can be assigned to, and one that is declared here has no value yet.
            let is_assignable = left.kind() == "identifier" || is_element;
            let is_statement =
                node.parent().is_some_and(|parent| parent.kind() == "expression_statement");
            let is_fit = match (sign, other) {
                ("==", "=") => is_assignable && is_statement && can_assign,
                ("=", "==") => !is_statement,
                _ => true,
            };
            if is_fit {
                self.replace(
                    if (sign, other) == ("==", "=") { TELLTALE } else { COMMON },
                    operator,
                    other,
                );
            }
        }
        if COMPARISONS.contains(&sign) {
            let others =
                COMPARISONS.iter().filter(|other| confused_with(sign).all(|one| one != **other));
            others.for_each(|other| self.replace(RARE, operator, other));
        }
        // A column's number may stand where its bit should.
        if ["&", "|", "^", "|=", "^="].contains(&sign) && right.kind() == "identifier" {
            self.replace(PLAUSIBLE, right, &format!("(1 << {})", right.text()));
        }
        match sign {
            "+" | "-" => self.replace(COMMON, node, left.text()),
            "&&" | "||" | "and" | "or" => {
                self.replace(PLAUSIBLE, node, left.text());
                self.replace(PLAUSIBLE, node, right.text());
            }
            // In C, a comparison binds more tightly than this.
            "&" => {
                if let Some([bit, test, value]) = right.operation() {
                    let [left, bit, test, value] = [left, bit, test, value].map(Node::text);
                    self.replace(COMMON, node, &format!("({left} & {bit}) {test} {value}"));
                }
            }
            // Python repeats one row, and does not copy it.
            "*" if left.kind() == "list" => {
                if let [_, row, _] = left.children()[..] {
                    let rows = format!("[{} for _ in range({})]", row.text(), right.text());
                    self.replace(COMMON, node, &rows);
                }
            }
            "=" if self.tree.is_python
                && self.names.at(node, Shape::Container).contains(&right.text()) =>
            {
                self.replace(PLAUSIBLE, right, &format!("{}.copy()", right.text()));
            }
            // A new bit may be meant to join the earlier ones.
            "<<" if left.text() == "1" => {
                for name in self.names.at(node, Shape::Integer) {
                    self.replace(PLAUSIBLE, node, &format!("{name} | {}", node.text()));
                }
            }
            _ => {}
        }
    }

    fn change_number(&mut self, node: Node<'a>) {
        let Ok(number) = node.text().parse::<i32>() else { return };
        for other in [number.saturating_sub(1), number.saturating_add(1)] {
            let cost = if matches!((number, other), (0, 1) | (1, 0)) { COMMON } else { RARE };
            self.replace(cost, node, &other.to_string());
        }
        for name in self.names.at(node, Shape::Integer) {
            self.replace(if number > 1 { PLAUSIBLE } else { RARE }, node, name);
        }
    }

    fn change_text(&mut self, node: Node<'a>) {
        let text = node.text();
        let inner = text.trim_matches(['"', '\'']);
        if ["#", "."].contains(&inner) {
            self.replace(
                PLAUSIBLE,
                node,
                &text.replace(inner, if inner == "#" { "." } else { "#" }),
            );
        } else if inner == "%c" {
            self.replace(TELLTALE, node, "\" %c\"");
        } else if inner.starts_with('%') && !inner.ends_with("\\n") {
            self.replace(PLAUSIBLE, node, &format!("\"{}\\n\"", inner.trim_end()));
        } else if inner.len() == 1 {
            self.replace(RARE, node, &text.replace(inner, if inner == " " { "\\n" } else { "#" }));
        }
    }

    fn change_variable(&mut self, node: Node<'a>) {
        let name = node.text();
        let Some(parent) = node.parent() else { return };
        let is_only_named =
            parent.is(&["parameters", "pattern_list", "global_statement", "nonlocal_statement"]);
        if is_only_named || ["name", "attribute", "function"].contains(&node.role()) {
            return;
        }
        let is_constant = self.names.at(node, Shape::Constant).contains(&name);
        for shape in [Shape::Integer, Shape::Container].into_iter().chain(Shape::ARRAYS) {
            let names = self.names.at(node, shape);
            if names.contains(&name) || (is_constant && shape == Shape::Integer) {
                names.iter().for_each(|other| self.replace(PLAUSIBLE, node, other));
            }
        }
        let sign = parent.operation().map(|[_, operator, _]| operator.text());
        let is_assigned = node.role() == "left"
            && sign.is_none_or(|sign| sign.ends_with('=') && !COMPARISONS.contains(&sign));
        let is_read_into = sign == Some(">>")
            && parent.text().starts_with(|c: char| c.is_alphabetic())
            && node.role() == "right";
        let is_written =
            is_assigned || is_read_into || parent.is(&["update_expression", "pointer_expression"]);
        let is_number = is_constant || self.names.at(node, Shape::Integer).contains(&name);
        if is_written || !is_number {
            return;
        }
        let binds_tighter = sign.is_some_and(|sign| ["*", "/", "//", "%", "-"].contains(&sign));
        for (step, cost) in [("+ 1", PLAUSIBLE), ("- 1", PLAUSIBLE + 1)] {
            let sum = format!("{name} {step}");
            self.replace(cost, node, &if binds_tighter { format!("({sum})") } else { sum });
        }
        self.replace(RARE, node, "0");
    }

    /// `g[i][j]` for `g[j][i]`, and a row that is read from index 0 but used from 1.
    fn change_element(&mut self, node: Node<'a>) {
        let Some(&array) = node.children().first() else { return };
        if node.ancestors().any(|outer| outer.kind() == "sizeof_expression") {
            self.replace(PLAUSIBLE, node, array.text());
        } else if let Some(&rows) = array.children().first().filter(|_| array.kind() == node.kind())
        {
            let first = &array.text()[rows.text().len()..];
            let second = &node.text()[array.text().len()..];
            self.replace(PLAUSIBLE + 1, node, &format!("{}{second}{first}", rows.text()));
        } else if !self.tree.is_python && node.parent().is_some_and(is_read) {
            self.replace(PLAUSIBLE, node, &format!("{} + 1", node.text()));
        }
    }

    fn change_arguments(&mut self, list: Node<'a>) {
        self.exchange_arguments(list);
        let called = list.parent().and_then(Node::function_name);
        if let Some(function) = list.function().filter(|one| one.function_name() == called) {
            // The call is given the new column alone, and forgets the earlier ones.
            let integers = self.names.at(list, Shape::Integer);
            for (parameter, argument) in function.parameters().into_iter().zip(list.items()) {
                let given = argument.text();
                if given != parameter && integers.contains(&given) {
                    self.replace(PLAUSIBLE, argument, &format!("{parameter} | {given}"));
                }
            }
        }
        match (called, &list.items()[..]) {
            // The end of the line before is still to be read.
            (Some("getline"), [stream, _]) => {
                self.replace(COMMON, *stream, &format!("{} >> std::ws", stream.text()))
            }
            // Otherwise the blame falls on the test of a memo, since never using it passes too.
            (Some("memset"), [_, value, _]) => self.replace(TELLTALE, *value, "-1"),
            _ => {}
        }
    }

    fn exchange_arguments(&mut self, list: Node<'a>) {
        let arrays = self.names.arrays_at(list);
        let is_number = |node: &Node| !node.text().contains('"') && !arrays.contains(&node.text());
        for pair in list.items().windows(2).filter(|pair| pair.iter().all(is_number)) {
            let (start, end) = (list.span().start, list.span().end);
            let before = &self.tree.code[start..pair[0].span().start];
            let after = &self.tree.code[pair[1].span().end..end];
            let exchanged = format!("{before}{}, {}{after}", pair[1].text(), pair[0].text());
            self.replace(PLAUSIBLE + 1, list, &exchanged);
        }
    }
}

/// Whether `node` is the arguments of a `scanf` of a word.
fn is_read(node: Node) -> bool {
    node.kind() == "argument_list" && node.text().contains("%s")
}
