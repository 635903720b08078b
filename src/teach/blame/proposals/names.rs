//! Which variables a program has, and where each can be used.

use crate::teach::blame::syntax::{Node, Tree};

#[derive(Clone, Copy, PartialEq)]
pub enum Shape {
    Integer,
    /// An integer that cannot be written to.
    Constant,
    /// With so many dimensions.
    Array(usize),
    /// Such as a `vector`, a `map` or a `dict`.
    Container,
}

impl Shape {
    pub const ARRAYS: [Self; 3] = [Self::Array(1), Self::Array(2), Self::Array(3)];
}

struct Variable<'a> {
    declared: Node<'a>,
    shape: Shape,
    scope: Node<'a>,
}

pub struct Names<'a> {
    variables: Vec<Variable<'a>>,
    is_python: bool,
}

impl<'a> Names<'a> {
    pub fn of(tree: &'a Tree<'a>) -> Self {
        let names = tree
            .nodes()
            .filter(|node| node.is(&["identifier", "field_identifier", "type_identifier"]));
        let read = |name| {
            if tree.is_python { in_python(name, tree) } else { in_macro(name).or(in_c(name)) }
        };
        Self { variables: names.filter_map(read).collect(), is_python: tree.is_python }
    }

    /// The names of that `shape` which can be used at `place`.
    pub fn at(&self, place: Node, shape: Shape) -> Vec<&'a str> {
        let mut names = Vec::new();
        for variable in self.visible(place).filter(|variable| variable.shape == shape) {
            if !names.contains(&variable.declared.text()) {
                names.push(variable.declared.text());
            }
        }
        names
    }

    pub fn arrays_at(&self, place: Node) -> Vec<&'a str> {
        Shape::ARRAYS.into_iter().flat_map(|shape| self.at(place, shape)).collect()
    }

    /// Whether every variable in `statement` would mean something at `place` too.
    pub fn can_move(&self, statement: Node, place: Node) -> bool {
        let is_used = |name: &str| statement.inside().any(|node| node.text() == name);
        let is_known = |name: &str| self.visible(place).any(|one| one.declared.text() == name);
        let names = self.visible(statement).map(|variable| variable.declared.text());
        names.into_iter().all(|name| !is_used(name) || is_known(name))
    }

    pub fn is_declaration(&self, node: Node) -> bool {
        !self.is_python && self.variables.iter().any(|variable| variable.declared == node)
    }

    fn visible(&self, place: Node) -> impl Iterator<Item = &Variable<'a>> {
        self.variables.iter().filter(move |Variable { declared, scope, .. }| {
            let is_earlier = declared.span().end <= place.span().start;
            scope.span().contains(&place.span().start) && (is_earlier || self.is_python)
        })
    }
}

fn in_c(name: Node) -> Option<Variable> {
    let is_declaration = |node: &Node| node.field("type").is_some();
    let declaration =
        name.ancestors().find(is_declaration).filter(|_| name.role() == "declarator")?;
    let between: Vec<Node> = name.ancestors().take_while(|node| *node != declaration).collect();
    let is_within = |kinds: &[&str]| between.iter().any(|node| node.is(kinds));
    let kind = declaration.field("type")?.text();
    let is_integer = ["int", "long", "short", "unsigned", "size_t", "ll", "LL"];
    let dimensions = between.iter().filter(|node| node.kind() == "array_declarator").count();
    let shape = if is_within(&["function_declarator", "pointer_declarator"]) {
        return None;
    } else if dimensions > 0 {
        Shape::Array(dimensions)
    } else if kind.contains('<') {
        Shape::Container
    } else if !kind.split(' ').any(|word| is_integer.contains(&word)) {
        return None;
    } else if declaration.text().starts_with("const") {
        Shape::Constant
    } else {
        Shape::Integer
    };
    let scope = match declaration.kind() {
        "declaration" | "field_declaration" => declaration.parent()?,
        "for_range_loop" => declaration,
        _ => declaration
            .ancestors()
            .find(|node| node.is(&["function_definition", "lambda_expression", "declaration"]))?,
    };
    Some(Variable { declared: name, shape, scope })
}

/// The `i` of `rep(i, 0, n) { … }`, which the parser takes for a definition or an unfinished call.
fn in_macro(name: Node) -> Option<Variable> {
    let list = name.ancestors().find(|node| node.is(&["argument_list", "parameter_list"]))?;
    list.items().first().filter(|first| first.span() == name.span())?;
    let head = list.parent()?.parent()?;
    let scope =
        if head.is_macro_loop() { head } else { head.parent().filter(|_| head.is_broken())? };
    Some(Variable { declared: name, shape: Shape::Integer, scope })
}

fn in_python<'a>(name: Node<'a>, tree: &'a Tree<'a>) -> Option<Variable<'a>> {
    let parent = name.parent()?;
    let is_target =
        name.role() == "left" && parent.operation().is_none_or(|parts| parts[1].text() == "=");
    if !is_target && !parent.is(&["parameters", "pattern_list", "tuple_pattern"]) {
        return None;
    }
    // Python declares no types, but only a container is indexed, has methods, or is searched.
    let is_container = tree.nodes().filter(|node| node.text() == name.text()).any(|used| {
        let is_indexed =
            used.role() == "value" && used.parent().is_some_and(|one| one.kind() == "subscript");
        is_indexed || used.role() == "object" || used.lead().ends_with(" in ")
    });
    let shape = if is_container { Shape::Container } else { Shape::Integer };
    Some(Variable { declared: name, shape, scope: name.function().or(name.ancestors().last())? })
}
