//! Fewest first, tuned for speed. It wins where the tiles are sparse and dead ends are many.

use std::collections::VecDeque;

use super::call::{Branch, Call};
use crate::board::{Board, Square};
use crate::job::Pace;
use crate::random::Random;

pub const EFFORT_PER_CALL: usize = 100;
const CALLS_BETWEEN_PAUSES: usize = 10_000;
/// How many calls of each level the forecast follows.
const SAMPLE: usize = 100;

/// Why the search has handed back control.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Halt {
    Found,
    Paused,
    Ended,
}

/// A depth-first search that can be left and taken up again.
pub struct FewestFirst {
    /// The first `depth` of these are running. The rest are kept to be used again.
    stack: Vec<Call>,
    depth: usize,
    /// With this, the tiles of a line are tried in a random order.
    pub random: Option<Random>,
    calls: usize,
}

impl FewestFirst {
    pub fn new(board: &Board, k: usize) -> Self {
        Self::below(Call::first(board, k))
    }

    pub(super) fn below(first: Option<Call>) -> Self {
        let stack = Vec::from_iter(first);
        Self { depth: stack.len(), stack, random: None, calls: 0 }
    }

    /// Goes on to the next placement, for a millisecond at most.
    pub fn advance(&mut self) -> Halt {
        while self.depth > 0 {
            if self.calls >= CALLS_BETWEEN_PAUSES {
                return Halt::Paused;
            }
            if self.depth == self.stack.len() {
                self.stack.push(self.stack[0].clone());
            }
            let (running, spare) = self.stack.split_at_mut(self.depth);
            let caller = &mut running[self.depth - 1];
            if let Some(branch) = caller.next_branch(self.random.as_mut()) {
                self.calls += 1;
                self.depth += usize::from(spare[0].enter(caller, branch));
                continue;
            }
            self.depth -= 1;
            if caller.left == 0 {
                return Halt::Found;
            }
        }
        Halt::Ended
    }

    /// The queens of the placement that has just been found, in no order.
    pub fn queens(&self) -> impl Iterator<Item = Square> {
        self.stack[..=self.depth].iter().filter_map(|call| call.queen)
    }

    /// The effort since this was last asked.
    pub fn take_effort(&mut self) -> usize {
        std::mem::take(&mut self.calls) * EFFORT_PER_CALL
    }

    /// Runs to the end, showing each placement to `visit`.
    pub async fn for_each(mut self, mut visit: impl FnMut(&Self), pace: &Pace) {
        loop {
            match self.advance() {
                Halt::Found => visit(&self),
                Halt::Paused => pace.spend(self.take_effort()).await,
                Halt::Ended => return pace.spend(self.take_effort()).await,
            }
        }
    }

    /// About how much effort the whole search takes, unless that is over `limit`.
    ///
    /// It goes down a level at a time, following a sample of the calls. Single random walks would
    /// nearly all end near the top, and miss the deep branches where the work is.
    pub async fn cost(board: &Board, k: usize, limit: f64, pace: &Pace) -> Option<f64> {
        let mut random = Random::new(0);
        let mut level = Vec::from_iter(Call::first(board, k));
        // How many calls each one in the sample stands for.
        let mut weight = 1.0;
        let mut cost = 0.0;
        while !level.is_empty() {
            let mut branches: Vec<(&Call, Branch)> = Vec::new();
            for call in &level {
                branches.extend(call.clone().branches().map(|branch| (call, branch)));
            }
            cost += weight * (branches.len() * EFFORT_PER_CALL) as f64;
            if cost > limit {
                return None;
            }
            let all = branches.len();
            let mut below = Vec::new();
            while below.len() < SAMPLE && !branches.is_empty() {
                let (call, branch) = branches.swap_remove(random.below(branches.len()));
                below.extend(call.callee(branch));
            }
            weight *= all as f64 / (all - branches.len()) as f64;
            pace.spend(4 * SAMPLE * EFFORT_PER_CALL).await;
            level = below;
        }
        Some(cost)
    }
}

/// About `wanted` calls near the top of the tree, below which is every placement.
pub fn deal(board: &Board, k: usize, wanted: usize) -> VecDeque<Call> {
    let mut calls = VecDeque::from_iter(Call::first(board, k));
    while calls.len() < wanted
        && let Some(call) = calls.pop_front()
    {
        if call.left == 0 {
            calls.push_front(call);
            break;
        }
        calls.extend(call.clone().branches().filter_map(|branch| call.callee(branch)));
    }
    calls
}
