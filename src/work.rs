//! What the page asks of its worker, and the loop that answers in slices.

use num_bigint::BigUint;

use crate::count::{count_one, count_range};
use crate::job::{Job, Pace};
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
    Page { board: Board, k: usize, anchor: Anchor, size: usize },
    Count { board: Board, k: usize },
    AllCounts { board: Board },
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
    Count(BigUint),
    AllCounts(Vec<BigUint>),
    TooHard(TooHard),
}

impl Request {
    pub fn board(&self) -> &Board {
        match self {
            Self::Page { board, .. } | Self::Count { board, .. } | Self::AllCounts { board } => {
                board
            }
        }
    }

    /// The work of answering.
    pub fn job(self) -> Job<Answer> {
        Job::new(async move |pace| self.answer(pace).await.unwrap_or_else(Answer::TooHard))
    }

    async fn answer(&self, pace: &Pace) -> Result<Answer, TooHard> {
        Ok(match self {
            Self::Page { board, k, anchor, size } => {
                Answer::Page(page(board, *k, anchor, *size, pace).await?)
            }
            Self::Count { board, k } => Answer::Count(count_one(board, *k, pace).await?),
            Self::AllCounts { board } => {
                Answer::AllCounts(count_range(board, 0..=board.shorter_side(), pace).await?)
            }
        })
    }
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
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "worker", derive(serde::Serialize, serde::Deserialize))]
pub enum Order {
    Start(u32, Request),
    Cancel(u32),
}

/// A message from a [`Runner`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "worker", derive(serde::Serialize, serde::Deserialize))]
pub enum Report {
    /// Orders sent before this would be lost.
    Ready,
    Done(u32, Answer),
}

/// Takes turns among the jobs that are still wanted.
#[derive(Default)]
pub struct Runner {
    jobs: std::collections::VecDeque<(u32, Job<Answer>)>,
}

impl Runner {
    pub fn take(&mut self, order: Order) {
        match order {
            Order::Start(id, request) => self.jobs.push_back((id, request.job())),
            Order::Cancel(id) => self.jobs.retain(|(job, _)| *job != id),
        }
    }

    pub fn is_idle(&self) -> bool {
        self.jobs.is_empty()
    }

    /// Gives one job a slice of `budget`.
    pub fn advance(&mut self, budget: u64) -> Option<Report> {
        let (id, mut job) = self.jobs.pop_front()?;
        let answer = job.advance(budget);
        if answer.is_none() {
            self.jobs.push_back((id, job));
        }
        answer.map(|answer| Report::Done(id, answer))
    }
}
