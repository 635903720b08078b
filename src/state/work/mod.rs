//! What the page asks of its workers, and the messages that pass between them.

mod dispatcher;
mod runner;

use std::ops::RangeInclusive;

use num_bigint::BigUint;

pub use self::dispatcher::{Dispatcher, Effect};
pub use self::runner::Runner;
use crate::count::{Method, Planned, Sums, Task, heat};
use crate::job::{Job, Pace, Progress};
use crate::placements::{Direction, neighbour, nth};
use crate::{Board, Placement, TooHard, placements};

/// Where a page of placements begins.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "worker", derive(serde::Serialize, serde::Deserialize))]
pub enum Anchor {
    #[default]
    First,
    /// Right after this placement. This needs no count, so it works on any board.
    After(Placement),
    /// So that it ends right before this placement.
    Before(Placement),
    Index(BigUint),
}

/// A question about a board.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "worker", derive(serde::Serialize, serde::Deserialize))]
pub enum Request {
    Page {
        board: Board,
        k: usize,
        anchor: Anchor,
        size: usize,
    },
    /// The count for `k`, or for every k. One that means a longer wait than `patience`, in units of
    /// effort, is only estimated.
    Count {
        board: Board,
        k: Option<usize>,
        patience: u64,
    },
    Heat {
        board: Board,
        k: usize,
    },
    /// Part of another request's work.
    Task(Task),
}

/// The answer to a count.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "worker", derive(serde::Serialize, serde::Deserialize))]
pub struct Counted {
    /// The one that was asked for, or all of them.
    pub counts: Vec<BigUint>,
    pub method: Method,
    /// The wait that was expected, in units of effort.
    pub wait: u64,
    /// How long it did take, if whoever ran it had a clock.
    pub microseconds: u64,
}

/// Consecutive placements.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "worker", derive(serde::Serialize, serde::Deserialize))]
pub struct Page {
    pub placements: Vec<Placement>,
    pub is_last: bool,
}

/// The answer to the [`Request`] of the same name.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "worker", derive(serde::Serialize, serde::Deserialize))]
pub enum Answer {
    Page(Page),
    Count(Counted),
    /// For each cell, the placements that use it. `None` if that would take too long.
    Heat(Option<Vec<BigUint>>),
    Task(Sums),
    /// The count was not started, and would mean this long a wait.
    Slow(u64),
    TooHard(TooHard),
}

impl Answer {
    /// The same, noting how long a count took.
    pub fn timed(self, milliseconds: f64) -> Self {
        match self {
            Self::Count(counted) => {
                Self::Count(Counted { microseconds: (milliseconds * 1000.0) as u64, ..counted })
            }
            other => other,
        }
    }
}

impl Request {
    /// The board, unless this is only part of a request.
    pub fn board(&self) -> Option<&Board> {
        match self {
            Self::Page { board, .. } | Self::Count { board, .. } | Self::Heat { board, .. } => {
                Some(board)
            }
            Self::Task(_) => None,
        }
    }

    /// What is quick or in the middle of the screen goes first.
    fn urgency(&self) -> u8 {
        match self {
            Self::Page { anchor: Anchor::Index(_), .. } => 2,
            Self::Page { .. } => 4,
            Self::Count { k: Some(_), .. } => 3,
            Self::Count { .. } | Self::Heat { .. } => 1,
            Self::Task(_) => 0,
        }
    }

    /// The work of answering.
    pub fn job(self, helpers: usize) -> Job<'static, Answer> {
        Job::with_helpers(helpers, async move |pace| {
            self.answer(pace).await.unwrap_or_else(Answer::TooHard)
        })
    }

    async fn answer(&self, pace: &Pace) -> Result<Answer, TooHard> {
        Ok(match self {
            Self::Page { board, k, anchor, size } => {
                Answer::Page(page(board, *k, anchor, *size, pace).await?)
            }
            Self::Count { board, k, patience } => {
                count(board, k.map_or(0..=board.shorter_side(), |k| k..=k), *patience, pace).await?
            }
            Self::Heat { board, k } => Answer::Heat(heat(board, *k, pace).await),
            Self::Task(task) => Answer::Task(task.run(pace).await),
        })
    }
}

async fn count(
    board: &Board,
    ks: RangeInclusive<usize>,
    patience: u64,
    pace: &Pace,
) -> Result<Answer, TooHard> {
    let planned = Planned::new(board, ks, pace).await?;
    let wait = planned.wait(pace.helpers()) as u64;
    Ok(if wait > patience {
        Answer::Slow(wait)
    } else {
        Answer::Count(Counted {
            counts: planned.run(pace).await,
            method: planned.method(),
            wait,
            microseconds: 0,
        })
    })
}

async fn page(
    board: &Board,
    k: usize,
    anchor: &Anchor,
    size: usize,
    pace: &Pace,
) -> Result<Page, TooHard> {
    let (mut next, direction) = match anchor {
        Anchor::First => (placements(board, k).next(), Direction::Forward),
        Anchor::After(last) => (neighbour(board, last, Direction::Forward), Direction::Forward),
        Anchor::Before(first) => {
            (neighbour(board, first, Direction::Backward), Direction::Backward)
        }
        Anchor::Index(index) => (nth(board, k, index, pace).await?, Direction::Forward),
    };
    let mut placements = Vec::new();
    while placements.len() < size
        && let Some(placement) = next
    {
        next = neighbour(board, &placement, direction);
        placements.push(placement);
        pace.spend(board.rows() * board.columns() * 20).await;
    }
    if direction == Direction::Backward {
        placements.reverse();
    }
    Ok(Page { placements, is_last: next.is_none() && direction == Direction::Forward })
}

/// A message to a [`Runner`]. The sender numbers its jobs.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "worker", derive(serde::Serialize, serde::Deserialize))]
pub enum Order {
    Start {
        id: u32,
        request: Request,
        helpers: usize,
    },
    /// The results of the tasks that the job handed out.
    Resume(u32, Vec<Sums>),
    Cancel(u32),
}

/// A message from a [`Runner`].
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "worker", derive(serde::Serialize, serde::Deserialize))]
pub enum Report {
    /// Orders sent before this would be lost.
    Ready,
    Progress(u32, Progress),
    /// The job waits until these have been run.
    Tasks(u32, Progress, Vec<Task>),
    Done(u32, Answer),
}
