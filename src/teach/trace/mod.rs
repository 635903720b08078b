//! The recorded run of a person's own program, as steps that can be visited in any order.
//!
//! The record is text, with one of these on each line:
//!
//! | Line | Meaning |
//! | --- | --- |
//! | `call LINE LABEL`, `line LINE `, `return LINE VALUE`, `raise LINE NAME` | A step. The `VALUE` of a function that returns nothing is empty |
//! | `local NAME VALUE`, `global NAME VALUE` | A variable's value from the latest step on. With none it is gone |

mod counter;
mod read;
pub mod rooks;
mod variables;

use std::rc::Rc;

pub use self::variables::Variable;
use self::variables::Variables;
use super::search::Move;
use super::search::tree::{Calls, Kind, Node, Words};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Event {
    Call,
    /// The line is about to run.
    Line,
    Return,
    /// An exception ends the call.
    Raise,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    pub event: Event,
    /// From 1.
    pub line: usize,
    /// The index of the innermost call.
    call: usize,
}

/// A call of one of the person's functions. The first stands for the program itself.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Call {
    /// Such as `dfs(1, 0)`.
    pub label: Rc<str>,
    /// Its value or its exception. `None` if the record ends first.
    pub result: Option<Rc<str>>,
    /// The steps that enter it and leave it.
    pub first: u64,
    pub last: u64,
    pub depth: usize,
    caller: Option<usize>,
    children: Vec<usize>,
    variables: Variables,
}

impl Call {
    /// The name of its function.
    pub fn function(&self) -> &str {
        self.label.split('(').next().unwrap_or_default()
    }
}

/// It has at least two steps.
#[derive(Debug, PartialEq, Eq)]
pub struct Trace {
    steps: Vec<Step>,
    /// In the order that they were made.
    calls: Vec<Call>,
    globals: Variables,
    counter: Option<String>,
}

impl Trace {
    pub fn last_step(&self) -> u64 {
        self.steps.len() as u64 - 1
    }

    /// The step with this number, or the last one.
    pub fn step(&self, step: u64) -> Step {
        self.steps[step.min(self.last_step()) as usize]
    }

    /// How many calls have been made up to `step`. The program itself is none.
    pub fn calls_up_to(&self, step: u64) -> u64 {
        self.calls.partition_point(|call| call.first <= step) as u64 - 1
    }

    pub fn innermost(&self, step: u64) -> &Call {
        &self.calls[self.step(step).call]
    }

    /// The running calls, innermost first.
    pub fn stack(&self, step: u64) -> impl Iterator<Item = &Call> {
        std::iter::successors(Some(self.innermost(step)), |call| Some(&self.calls[call.caller?]))
    }

    pub fn locals(&self, step: u64) -> Vec<Variable<'_>> {
        self.innermost(step).variables.at(step)
    }

    pub fn globals(&self, step: u64) -> Vec<Variable<'_>> {
        self.globals.at(step)
    }

    /// The step that `action` leads to, or `None` if it leads nowhere new.
    pub fn after(&self, step: u64, action: Move) -> Option<u64> {
        let call = self.innermost(step);
        let next = self.last_step().min(step + 1);
        let target = match action {
            Move::Start => 0,
            Move::Back => step.checked_sub(1)?,
            Move::Over if self.step(next).event == Event::Call => self.innermost(next).last,
            Move::Over if self.step(step).event == Event::Call && step > 0 => call.last,
            Move::Forward | Move::Over => next,
            Move::Out if step == call.last => self.calls[call.caller?].last,
            Move::Out => call.last,
            // Nothing tells which of a stranger's steps finds a placement.
            Move::NextPlacement => return None,
            Move::End => self.last_step(),
        };
        (target != step).then_some(target)
    }
}

impl Calls for Trace {
    type Call = usize;

    fn first_call(&self) -> usize {
        0
    }

    fn children(&self, &call: &usize) -> Vec<usize> {
        self.calls[call].children.clone()
    }

    fn node(&self, &index: &usize, parent: Option<usize>) -> Node {
        let call = &self.calls[index];
        let added = self.added(call).map(|(_, amount)| format!("{amount:+}").into());
        Node {
            kind: if call.children.is_empty() { Kind::Open } else { Kind::Folded },
            parent,
            depth: call.depth,
            branch: None,
            words: Some(Words { call: call.label.clone(), result: added.or(call.result.clone()) }),
            first: call.first,
            last: call.last,
            ways: 0,
            calls: self.calls_up_to(call.last) + 1 - index as u64,
        }
    }
}
