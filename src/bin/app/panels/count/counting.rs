//! Which counts run for the board on screen, and in what order.
//!
//! On a board within the judge's limits, the chosen k has a search of its own. On a larger one all
//! k are tried first, since that is usually quick. If it is not, the chosen k goes ahead of them
//! when it is cheaper. Nothing that means a long wait starts unasked.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

use rookery::state::Setup;
use rookery::state::work::{Answer, Counted, Request};
use rookery::{Board, Piece, TooHard};
use yew::prelude::*;

use crate::hooks::{use_is_settled, use_keyed_state, use_reply};

/// A second in the browser, in the core's units of effort.
pub const SECOND: u64 = 600_000_000;
const QUICK: u64 = SECOND / 10;
const ASK_AFTER: u64 = 60 * SECOND;
/// Someone who has just cancelled a count is not in the mood for another long one.
const ASK_AFTER_CANCEL: u64 = 3 * SECOND;
/// A count this long takes every core, which would make the next click slow. So after an edit it
/// waits until the board has been left alone for a moment.
const HEAVY: u64 = 3 * SECOND;
const REST_MS: u32 = 1000;
/// With no patience at all, not even a quick count or its likely time is asked of a worker.
const NO_PATIENCE: u64 = 0;

/// What the counts for every k belong to.
pub type Problem = (Rc<Board>, Piece);

/// Why a count is not there.
#[derive(Clone, Copy, PartialEq)]
pub enum Wait {
    /// With the share done and the milliseconds spent, once there is news.
    Working {
        share: f64,
        elapsed: f64,
        /// The whole effort, once it is known that the count is not quick.
        effort: Option<u64>,
    },
    /// It would take this much effort, and is not running.
    NeedsPermission(u64),
    /// It was cancelled before its effort was known.
    Cancelled,
    TooHard(TooHard),
}

impl Wait {
    /// Whether the count is known to be over a second away.
    pub fn is_long(self) -> bool {
        match self {
            Self::Working { effort, .. } => effort.is_some_and(|effort| effort > SECOND),
            Self::NeedsPermission(_) | Self::TooHard(_) => true,
            Self::Cancelled => false,
        }
    }

    /// Whether it is not yet known how long the count will take.
    pub fn is_undecided(self) -> bool {
        matches!(self, Self::Working { effort: None, .. })
    }
}

/// What the person says about long counts.
#[derive(Clone, Copy, PartialEq)]
pub enum Permission {
    /// Counts of up to this much effort may run.
    Allow(u64),
    /// Counts may run as if none had been cancelled.
    Resume,
    Cancel,
}

pub struct Counting {
    /// The counts for every k.
    pub all: Result<Counted, Wait>,
    /// The same, with just the count for the chosen k.
    pub one: Result<Counted, Wait>,
    pub permit: Callback<Permission>,
}

#[hook]
pub fn use_counting(setup: &Setup) -> Counting {
    let Setup { board, piece, k } = setup;
    let problem = (board.clone(), *piece);
    let allowed = use_keyed_state::<Problem, u64>(problem.clone());
    let patience = allowed.get().or_else(|| patience_after_cancel(&problem)).unwrap_or(ASK_AFTER);
    let is_at_rest = use_is_settled(board.clone(), REST_MS);
    let all = use_count(Some(&problem), None, patience, is_at_rest);

    let has_own_search = board.longer_side() <= rookery::dfs::MAX_SIDE;
    let counts_k_alone = has_own_search || all.is_far_off();
    let patience_for_k = patience.min(worthwhile(&all));
    let one = use_count(counts_k_alone.then_some(&problem), Some(*k), patience_for_k, is_at_rest);

    let is_undecided = all.is_undecided() || (counts_k_alone && one.is_undecided());
    let after_cancel = if is_undecided { NO_PATIENCE } else { patience_below(&all, &one) };
    let permit = Callback::from(move |permission| {
        let patience = match permission {
            Permission::Allow(effort) => effort,
            Permission::Resume => ASK_AFTER,
            Permission::Cancel => after_cancel,
        };
        if permission == Permission::Cancel {
            remember_cancel(&problem, patience);
        } else {
            forget_cancel(&problem);
        }
        allowed.set(patience);
    });

    let one = if has_own_search { one.outcome } else { count_for_k(*k, &all, one) };
    Counting { all: all.outcome, one, permit }
}

/// The most effort to spend on one k. It would be a waste to take nearly as long as for `all`.
fn worthwhile(all: &Count) -> u64 {
    all.long_effort.map_or(u64::MAX, |effort| effort / 2)
}

/// A patience that stops whichever of the two counts is running.
fn patience_below(all: &Count, one: &Count) -> u64 {
    let pending_one = one.long_effort.filter(|_| one.outcome.is_err());
    match [pending_one, all.long_effort].into_iter().flatten().min() {
        Some(effort) => ASK_AFTER_CANCEL.min(effort - 1),
        None => NO_PATIENCE,
    }
}

/// The count for `k` from whichever count has it, or else the wait for the one that will.
fn count_for_k(k: usize, all: &Count, one: Count) -> Result<Counted, Wait> {
    let one_is_no_help = match one.outcome {
        Ok(_) => false,
        Err(Wait::TooHard(_)) => all.long_effort.is_some(),
        Err(_) => one.long_effort.is_some_and(|effort| effort > worthwhile(all)),
    };
    match &all.outcome {
        Ok(all) => {
            let count = all.counts.get(k).cloned().unwrap_or_default();
            Ok(Counted { counts: vec![count], ..*all })
        }
        Err(wait) if one_is_no_help => Err(*wait),
        Err(_) => one.outcome,
    }
}

struct Count {
    outcome: Result<Counted, Wait>,
    /// The effort that it needs, unless it is quick.
    long_effort: Option<u64>,
}

impl Count {
    /// Whether it is known to be long or out of reach, and has not come.
    fn is_far_off(&self) -> bool {
        match self.outcome {
            Ok(_) => false,
            Err(Wait::TooHard(_)) => true,
            Err(_) => self.long_effort.is_some(),
        }
    }

    fn is_undecided(&self) -> bool {
        self.outcome.as_ref().is_err_and(|wait| wait.is_undecided())
    }
}

/// The count for `k`, or for every k. It runs if it is quick, or within `patience`.
#[hook]
fn use_count(
    problem: Option<&Problem>,
    k: Option<usize>,
    patience: u64,
    is_at_rest: bool,
) -> Count {
    let request = |patience| {
        problem.map(|(board, piece)| Request::Count {
            board: Board::clone(board),
            piece: *piece,
            k,
            patience,
        })
    };
    let quick = use_reply(request(QUICK), patience != NO_PATIENCE);
    let long_effort = match quick.answer.as_deref() {
        Some(&Answer::Slow(effort)) => Some(effort),
        _ => None,
    };
    let held = long_effort.filter(|&effort| effort > patience);
    let long_request = if long_effort.is_some() { request(u64::MAX) } else { None };
    let may_start = is_at_rest || long_effort < Some(HEAVY);
    let long = use_reply(long_request, held.is_none() && may_start);

    let reply = if long_effort.is_some() { long } else { quick };
    let outcome = match (reply.answer.as_deref(), held) {
        (Some(Answer::Count(counted)), _) => Ok(counted.clone()),
        (Some(Answer::TooHard(error)), _) => Err(Wait::TooHard(*error)),
        (_, Some(effort)) => Err(Wait::NeedsPermission(effort)),
        (_, None) if patience == NO_PATIENCE => Err(Wait::Cancelled),
        (_, None) => {
            Err(Wait::Working { share: reply.share, elapsed: reply.elapsed, effort: long_effort })
        }
    };
    Count { outcome, long_effort }
}

const MAX_CANCELLED: usize = 100;

thread_local! {
    /// The boards whose counts were cancelled, so that coming back to one does not start it again.
    /// Each has the effort that may still be spent on it unasked. They outlive the view, as the workers do.
    static CANCELLED: RefCell<VecDeque<(Problem, u64)>> = RefCell::default();
}

fn patience_after_cancel(problem: &Problem) -> Option<u64> {
    CANCELLED.with_borrow(|boards| {
        boards.iter().find(|(other, _)| other == problem).map(|&(_, patience)| patience)
    })
}

fn remember_cancel(problem: &Problem, patience: u64) {
    forget_cancel(problem);
    CANCELLED.with_borrow_mut(|boards| {
        boards.push_front((problem.clone(), patience));
        boards.truncate(MAX_CANCELLED);
    });
}

fn forget_cancel(problem: &Problem) {
    CANCELLED.with_borrow_mut(|boards| boards.retain(|(other, _)| other != problem));
}
