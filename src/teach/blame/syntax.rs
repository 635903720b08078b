//! A program's syntax tree, as tree-sitter gives it to the command and to the page alike.
//!
//! C is read with the grammar of C++. The kinds and fields are those of the two grammars.

use std::ops::Range;

/// One node, in a list that has each node before its children.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Parsed {
    pub depth: usize,
    /// For a mark or a keyword, that is its text.
    pub kind: String,
    /// What it is to its parent, such as `condition`. It may be empty.
    pub field: String,
    /// In bytes.
    pub span: Range<usize>,
}

const STATEMENTS: [&str; 9] = [
    "expression_statement",
    "if_statement",
    "for_statement",
    "for_range_loop",
    "while_statement",
    "do_statement",
    "return_statement",
    "break_statement",
    "continue_statement",
];

pub struct Tree<'a> {
    pub code: &'a str,
    pub is_python: bool,
    parsed: Vec<Parsed>,
    parents: Vec<Option<usize>>,
    children: Vec<Vec<usize>>,
}

#[derive(Clone, Copy)]
pub struct Node<'a> {
    tree: &'a Tree<'a>,
    index: usize,
}

impl PartialEq for Node<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.index == other.index
    }
}

/// `code` with one ASCII letter for each other byte, so that bytes and JavaScript's units agree.
pub fn in_ascii(code: &str) -> String {
    code.bytes().map(|byte| if byte.is_ascii() { char::from(byte) } else { 'u' }).collect()
}

impl<'a> Tree<'a> {
    /// `None` if the list does not fit the code.
    pub fn new(code: &'a str, is_python: bool, mut parsed: Vec<Parsed>) -> Option<Self> {
        parsed.retain(|node| node.kind != "comment");
        let mut parents = Vec::new();
        let mut children = vec![Vec::new(); parsed.len()];
        let mut path: Vec<usize> = Vec::new();
        for (index, node) in parsed.iter().enumerate() {
            code.get(node.span.clone())?;
            path.truncate(node.depth);
            parents.push(path.last().copied());
            if let Some(&parent) = path.last() {
                children[parent].push(index);
            }
            path.push(index);
        }
        Some(Self { code, is_python, parsed, parents, children })
    }

    pub fn nodes(&'a self) -> impl Iterator<Item = Node<'a>> {
        (0..self.parsed.len()).map(|index| Node { tree: self, index })
    }

    /// From 1.
    pub fn line_at(&self, byte: usize) -> usize {
        self.code[..byte].matches('\n').count() + 1
    }
}

impl<'a> Node<'a> {
    fn parsed(self) -> &'a Parsed {
        &self.tree.parsed[self.index]
    }

    fn other(self, index: usize) -> Self {
        Self { index, ..self }
    }

    pub fn kind(self) -> &'a str {
        &self.parsed().kind
    }

    pub fn is(self, kinds: &[&str]) -> bool {
        kinds.contains(&self.kind())
    }

    pub fn role(self) -> &'a str {
        &self.parsed().field
    }

    pub fn span(self) -> Range<usize> {
        self.parsed().span.clone()
    }

    pub fn text(self) -> &'a str {
        &self.tree.code[self.span()]
    }

    pub fn line(self) -> usize {
        self.tree.line_at(self.span().start)
    }

    /// What stands before it on its line.
    pub fn lead(self) -> &'a str {
        self.tree.code[..self.span().start].rsplit('\n').next().unwrap_or_default()
    }

    pub fn parent(self) -> Option<Self> {
        self.tree.parents[self.index].map(|index| self.other(index))
    }

    /// From its parent outwards.
    pub fn ancestors(self) -> impl Iterator<Item = Self> {
        std::iter::successors(self.parent(), |node| node.parent())
    }

    pub fn children(self) -> Vec<Self> {
        self.tree.children[self.index].iter().map(|&index| self.other(index)).collect()
    }

    /// Itself, and all that is inside it.
    pub fn inside(self) -> impl Iterator<Item = Self> {
        let later = self.tree.parsed[self.index + 1..].iter();
        let count = later.take_while(|node| node.depth > self.parsed().depth).count();
        (self.index..=self.index + count).map(move |index| self.other(index))
    }

    pub fn field(self, name: &str) -> Option<Self> {
        self.children().into_iter().find(|child| child.role() == name)
    }

    pub fn contains(self, other: Self) -> bool {
        self.span().start <= other.span().start && other.span().end <= self.span().end
    }

    /// Its text, with `text` in place of a `part` of it.
    pub fn with(self, part: Self, text: &str) -> String {
        let code = self.tree.code;
        let (before, after) =
            (self.span().start..part.span().start, part.span().end..self.span().end);
        format!("{}{text}{}", &code[before], &code[after])
    }

    /// Whether the parser was at a loss here, as it is at a macro that stands for a loop's head.
    pub fn is_broken(self) -> bool {
        self.children().iter().any(|child| child.kind() == "ERROR" || child.span().is_empty())
    }

    /// A declaration is none, since what follows it depends on it.
    pub fn is_statement(self) -> bool {
        self.is(&STATEMENTS) && !self.is_broken()
    }

    pub fn is_block(self) -> bool {
        self.is(&["compound_statement", "block", "module"])
    }

    pub fn is_loop(self) -> bool {
        self.is(&["for_statement", "for_range_loop", "while_statement", "do_statement"])
    }

    pub fn is_in_block(self) -> bool {
        self.parent().is_some_and(Self::is_block)
    }

    /// Those of a block, or the one that stands for a block.
    pub fn statements(self) -> Vec<Self> {
        let mut all = if self.is_block() { self.children() } else { vec![self] };
        all.retain(|node| node.is_statement());
        all
    }

    /// The statements that it runs: the body of a loop or a function, or the first branch of an `if`.
    pub fn body(self) -> Vec<Self> {
        self.field("body").or(self.field("consequence")).map_or(Vec::new(), Self::statements)
    }

    /// The statements after it in its block.
    pub fn followers(self) -> Vec<Self> {
        let mut all =
            self.parent().filter(|parent| parent.is_block()).map_or(Vec::new(), Self::statements);
        all.retain(|node| node.index > self.index);
        all
    }

    pub fn function(self) -> Option<Self> {
        self.ancestors().find(|node| node.kind() == "function_definition" && !node.is_macro_loop())
    }

    /// Whether it defines a function of C that returns nothing.
    pub fn is_void(self) -> bool {
        self.text().starts_with("void")
    }

    /// C has no functions within functions, so what reads as one is a macro with a block.
    pub fn is_macro_loop(self) -> bool {
        self.kind() == "function_definition"
            && self.parent().is_some_and(|one| one.kind() == "compound_statement")
    }

    /// The name of a function that it defines or calls.
    pub fn function_name(self) -> Option<&'a str> {
        let named = self.field("name").or(self.field("function")).or(self.field("declarator"))?;
        named.text().split('(').next()?.rsplit(['.', ' ', ':', '>']).next()
    }

    /// Those of a list of arguments or parameters.
    pub fn items(self) -> Vec<Self> {
        let mut items = self.children();
        items.retain(|node| !node.is(&["(", ",", ")"]));
        items
    }

    /// The names of those of a function that it defines.
    pub fn parameters(self) -> Vec<&'a str> {
        let list = self.inside().find(|node| node.is(&["parameter_list", "parameters"]));
        let name_of = |item: Self| item.inside().find(|node| node.kind() == "identifier");
        list.into_iter().flat_map(Self::items).filter_map(name_of).map(Self::text).collect()
    }

    pub fn is_call(self) -> bool {
        self.is(&["call_expression", "call"])
    }

    /// The two sides of an operation or an assignment, and the operator between them.
    pub fn operation(self) -> Option<[Self; 3]> {
        let kinds = [
            "binary_expression",
            "assignment_expression",
            "binary_operator",
            "boolean_operator",
            "comparison_operator",
            "assignment",
            "augmented_assignment",
        ];
        self.children().try_into().ok().filter(|_| self.is(&kinds))
    }
}
