//! A small change to a program, and the text that it makes.

use std::ops::Range;

use super::syntax::{Node, Tree};

#[derive(Clone)]
pub enum Change<'a> {
    /// Of an expression, or a part of one.
    Replace(Node<'a>, String),
    /// The rest are of statements.
    Delete(Node<'a>),
    Before(Node<'a>, String),
    After(Node<'a>, String),
}

#[derive(Clone)]
pub struct Edit<'a> {
    /// The first is at the line to blame.
    pub changes: Vec<Change<'a>>,
    /// The lower, the likelier that it undoes a slip, and does not merely make up for one.
    pub cost: u8,
}

/// An edit with which the program passes every case.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mend {
    /// The line to blame, from 1.
    pub suspect: usize,
    pub fault: Fault,
    /// The first of the whole lines in `before`, for which `after` is put.
    pub line: usize,
    pub before: String,
    pub after: String,
    /// The whole program with the change.
    pub code: String,
}

/// What is the matter at the line to blame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    Wrong,
    MissingBefore,
    MissingAfter,
}

impl<'a> Change<'a> {
    pub fn node(&self) -> Node<'a> {
        match self {
            Self::Replace(node, _)
            | Self::Delete(node)
            | Self::Before(node, _)
            | Self::After(node, _) => *node,
        }
    }

    /// The bytes that it replaces, and their new text, laid out as the lines around them are.
    fn splice(&self, tree: &Tree) -> (Range<usize>, String) {
        let node = self.node();
        let Range { start, end } = node.span();
        let indent = node.lead();
        let rest = tree.code[end..].split('\n').next().unwrap_or_default();
        let is_rest_empty = rest.trim().is_empty() || rest.trim().starts_with(['/', '#']);
        let has_own_lines = indent.trim().is_empty() && is_rest_empty && node.is_in_block();
        let gap = if tree.is_python { "; " } else { " " };
        match self {
            Self::Replace(_, text) => (start..end, text.clone()),
            // A block of Python ends with its last statement, where another change may add a line.
            Self::Delete(_) if has_own_lines && tree.is_python && start > indent.len() => {
                (start - indent.len() - 1..end + rest.len(), String::new())
            }
            Self::Delete(_) if has_own_lines => {
                (start - indent.len()..tree.code.len().min(end + rest.len() + 1), String::new())
            }
            Self::Delete(_) if tree.is_python => (start..end, "pass".to_owned()),
            Self::Delete(_) => (start..end, if node.is_in_block() { "" } else { ";" }.to_owned()),
            Self::Before(_, text) if has_own_lines => (start..start, format!("{text}\n{indent}")),
            Self::After(_, text) if has_own_lines => {
                (end + rest.len()..end + rest.len(), format!("\n{indent}{text}"))
            }
            Self::Before(_, text) if node.is_in_block() => (start..start, format!("{text}{gap}")),
            Self::After(_, text) if node.is_in_block() => (end..end, format!("{gap}{text}")),
            Self::Before(_, text) => (start..end, format!("{{ {text} {} }}", node.text())),
            Self::After(_, text) => (start..end, format!("{{ {} {text} }}", node.text())),
        }
    }
}

impl Edit<'_> {
    pub fn suspect(&self, tree: &Tree) -> usize {
        match &self.changes[0] {
            Change::After(node, _) => tree.line_at(node.span().end),
            change => change.node().line(),
        }
    }

    /// `None` if its changes overlap, or change nothing.
    pub fn made(&self, tree: &Tree) -> Option<Mend> {
        let code = tree.code;
        let mut splices: Vec<_> = self.changes.iter().map(|change| change.splice(tree)).collect();
        splices.sort_by_key(|(span, _)| (span.start, span.end));
        let start = code[..splices[0].0.start].rfind('\n').map_or(0, |end| end + 1);
        let mut after = String::new();
        let mut at = start;
        for (span, text) in &splices {
            after += code.get(at..span.start)?;
            after += text;
            at = span.end;
        }
        let ends_a_line = at > start && code[..at].ends_with('\n');
        let rest =
            if ends_a_line { "" } else { code[at..].split_inclusive('\n').next().unwrap_or("") };
        after += rest;
        let before = &code[start..at + rest.len()];
        // A first line that only showed where to put something is no part of the change.
        let first_line = before.split_inclusive('\n').next().unwrap_or_default();
        let kept = if after.starts_with(first_line) && first_line != before {
            first_line.len()
        } else {
            0
        };
        (before != after).then(|| Mend {
            suspect: self.suspect(tree),
            fault: match self.changes[..] {
                [Change::Before(..)] => Fault::MissingBefore,
                [Change::After(..)] => Fault::MissingAfter,
                _ => Fault::Wrong,
            },
            line: tree.line_at(start + kept),
            code: format!("{}{after}{}", &code[..start], &code[at + rest.len()..]),
            before: before[kept..].trim_end_matches('\n').to_owned(),
            after: after[kept..].trim_end_matches('\n').to_owned(),
        })
    }
}
