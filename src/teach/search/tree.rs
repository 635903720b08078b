//! The tree of calls, whole or folded around the current one.

use std::ops::Range;
use std::rc::Rc;

use super::machine::Search;
use super::moment::{Branch, Event, Moment, Stop};
use crate::job::Pace;

/// In a folded tree, the most children that a call shows. The rest are bundled at either end.
const MAX_SIBLINGS: usize = 9;
/// To find where a call ends, a search may have to run it again.
const EFFORT_PER_NODE: usize = 50_000;

/// What a node stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A call whose children are shown, or that has none.
    Open,
    Stop(Stop),
    /// A call whose children are hidden.
    Folded,
    /// This many calls side by side, and all below them.
    Bundle(usize),
}

/// What a call of a person's own function is known by.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Words {
    pub call: Rc<str>,
    pub result: Option<Rc<str>>,
}

/// A run whose calls can be drawn as a tree.
pub trait Calls {
    type Call: Clone;

    fn first_call(&self) -> Self::Call;

    fn children(&self, call: &Self::Call) -> Vec<Self::Call>;

    /// The folded node for `call`.
    fn node(&self, call: &Self::Call, parent: Option<usize>) -> Node;
}

/// One call, or a bundle of them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Node {
    pub kind: Kind,
    /// The index of the caller.
    pub parent: Option<usize>,
    pub depth: usize,
    /// The branch that the caller took to it.
    pub branch: Option<Branch>,
    /// In a person's own program, these stand in for the branch and the ways.
    pub words: Option<Words>,
    /// The steps that enter it and return from it.
    pub first: u64,
    pub last: u64,
    /// The placements below it.
    pub ways: u64,
    /// The calls in it, its own included.
    pub calls: u64,
}

impl Node {
    pub fn spans(&self, step: u64) -> bool {
        (self.first..=self.last).contains(&step)
    }
}

/// Every call, each before its children. Check the number of calls before asking.
pub fn whole(run: &impl Calls) -> Vec<Node> {
    let mut nodes = Vec::new();
    let mut waiting = vec![(run.first_call(), None)];
    while let Some((entry, parent)) = waiting.pop() {
        let index = nodes.len();
        // The last child goes on the stack first, so that the first comes off it first.
        for child in run.children(&entry).into_iter().rev() {
            waiting.push((child, Some(index)));
        }
        nodes.push(opened(run.node(&entry, parent)));
    }
    nodes
}

/// The calls that are running at `step`, each with its children folded, a level at a time.
pub fn folded(run: &impl Calls, step: u64) -> Vec<Node> {
    let mut nodes = vec![opened(run.node(&run.first_call(), None))];
    let mut running = Some((run.first_call(), 0));
    while let Some((entry, parent)) = running.take() {
        let entries = run.children(&entry);
        let level: Vec<Node> = entries.iter().map(|entry| run.node(entry, Some(parent))).collect();
        let focus = level.partition_point(|node| node.last < step);
        let shown = window(level.len(), focus);
        nodes.extend(bundle(&level[..shown.start]));
        for index in shown.clone() {
            if level[index].spans(step) {
                running = Some((entries[index].clone(), nodes.len()));
                nodes.push(opened(level[index].clone()));
            } else {
                nodes.push(level[index].clone());
            }
        }
        nodes.extend(bundle(&level[shown.end..]));
    }
    nodes
}

/// About `size` calls, of which those with the most below them are open and the rest folded.
pub async fn outline(run: &impl Calls, size: usize, pace: &Pace) -> Vec<Node> {
    let mut entries = vec![run.first_call()];
    let mut nodes = vec![run.node(&entries[0], None)];
    while nodes.len() < size {
        let folded = (0..nodes.len()).filter(|&index| nodes[index].kind == Kind::Folded);
        let Some(largest) = folded.max_by_key(|&index| nodes[index].calls) else { break };
        nodes[largest].kind = Kind::Open;
        for child in run.children(&entries[largest]) {
            nodes.push(run.node(&child, Some(largest)));
            entries.push(child);
            pace.spend(EFFORT_PER_NODE).await;
        }
    }
    nodes
}

/// Which of `length` siblings to show around `focus`. It moves a page at a time, to stay calm.
fn window(length: usize, focus: usize) -> Range<usize> {
    if length <= MAX_SIBLINGS {
        return 0..length;
    }
    let page = MAX_SIBLINGS - 2;
    let start = (focus / page * page).min(length - page);
    // A bundle of one would save nothing.
    let end = if length - (start + page) == 1 { length } else { start + page };
    if start == 1 { 0..end } else { start..end }
}

/// One node for all of `siblings`, if there are any.
fn bundle(siblings: &[Node]) -> Option<Node> {
    let first = siblings.first()?;
    let last = siblings.last()?;
    Some(Node {
        kind: Kind::Bundle(siblings.len()),
        branch: None,
        words: first.words.as_ref().map(|_| Words::default()),
        last: last.last,
        ways: siblings.iter().map(|node| node.ways).sum(),
        calls: siblings.iter().map(|node| node.calls).sum(),
        ..first.clone()
    })
}

fn opened(node: Node) -> Node {
    if node.kind == Kind::Folded { Node { kind: Kind::Open, ..node } } else { node }
}

impl Calls for Search {
    /// The moment that enters it.
    type Call = Moment;

    fn first_call(&self) -> Moment {
        Moment::start()
    }

    fn node(&self, entry: &Moment, parent: Option<usize>) -> Node {
        let depth = entry.callers.len();
        let exit = self.returning(entry.clone(), depth);
        let calls = exit.tally.calls - entry.tally.calls + 1;
        let kind = match exit.event {
            Event::Return(Some(stop)) => Kind::Stop(stop),
            // A search that stops at its first placement ends before that call returns.
            Event::Stop(stop) if exit.callers.len() == depth => Kind::Stop(stop),
            _ if calls == 1 => Kind::Open,
            _ => Kind::Folded,
        };
        let branch = entry.callers.last().and_then(|caller| caller.branch);
        Node {
            kind,
            parent,
            depth,
            branch,
            words: None,
            first: entry.tally.step,
            last: exit.tally.step,
            ways: exit.tally.found - entry.tally.found,
            calls,
        }
    }

    fn children(&self, entry: &Moment) -> Vec<Moment> {
        let mut moment = entry.clone();
        let mut entries = Vec::new();
        while self.step(&mut moment) && !matches!(moment.event, Event::Return(_)) {
            if moment.event == Event::Enter {
                entries.push(moment.clone());
                moment = self.returning(moment, entry.callers.len() + 1);
            }
        }
        entries
    }
}
