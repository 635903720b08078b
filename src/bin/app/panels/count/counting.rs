//! Which counts run for the board on screen, and in what order.
//!
//! On a board within the judge's limits, the chosen k has a search of its own. On a larger one all
//! k are tried first, since that is usually quick. If it is not, the chosen k goes ahead of them
//! when it is cheaper. Nothing that means a long wait starts unasked.

use std::rc::Rc;

use rookery::state::Setup;
use rookery::state::work::{Answer, Counted, Request};
use rookery::{Board, TooHard};
use yew::prelude::*;

use super::cancelled;
use crate::hooks::{use_keyed_state, use_reply};

/// A second in the browser, in the core's units of effort.
pub const SECOND: u64 = 600_000_000;
const QUICK: u64 = SECOND / 10;
const ASK_AFTER: u64 = 60 * SECOND;
/// Someone who has just cancelled a count is not in the mood for another long one.
const ASK_AFTER_CANCEL: u64 = 3 * SECOND;
/// With no patience at all, not even a quick count or an estimate is asked of a worker.
const NO_PATIENCE: u64 = 0;

/// Why a count is not there.
#[derive(Clone, Copy, PartialEq)]
pub enum Wait {
    /// With the share done and the milliseconds spent, once there is news.
    Working {
        share: f64,
        elapsed: f64,
    },
    /// It would take this much effort, and is not running.
    Held(u64),
    /// It was cancelled before its effort was known.
    Cancelled,
    TooHard(TooHard),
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
    let Setup { board, k } = setup;
    let allowed = use_keyed_state::<Rc<Board>, u64>(board.clone());
    let patience = allowed.get().or_else(|| cancelled::patience_for(board)).unwrap_or(ASK_AFTER);
    let all = use_count(Some(board), None, patience);

    let has_own_search = board.longer_side() <= rookery::dfs::MAX_SIDE;
    let all_is_far_off = match all.outcome {
        Ok(_) => false,
        Err(Wait::TooHard(_)) => true,
        Err(_) => all.long_effort.is_some(),
    };
    // It would be a waste to count one k and all of them in much the same time.
    let worthwhile = all.long_effort.map_or(u64::MAX, |effort| effort / 2);
    let asks_for_one = has_own_search || all_is_far_off;
    let one = use_count(asks_for_one.then_some(board), Some(*k), patience.min(worthwhile));

    // After Cancel, the limit is below whichever count was running.
    let pending_effort = one.long_effort.filter(|_| one.outcome.is_err());
    let running_effort = [pending_effort, all.long_effort].into_iter().flatten().min();
    let is_estimating = all.is_estimating() || (asks_for_one && one.is_estimating());
    let after_cancel = match running_effort {
        Some(effort) if !is_estimating => ASK_AFTER_CANCEL.min(effort - 1),
        _ => NO_PATIENCE,
    };
    let board = board.clone();
    let permit = Callback::from(move |permission| {
        let patience = match permission {
            Permission::Allow(effort) => effort,
            Permission::Resume => ASK_AFTER,
            Permission::Cancel => after_cancel,
        };
        if permission == Permission::Cancel {
            cancelled::remember(&board, patience);
        } else {
            cancelled::forget(&board);
        }
        allowed.set(patience);
    });

    let one_is_no_help = match one.outcome {
        Err(Wait::TooHard(_)) => all.long_effort.is_some(),
        _ => one.long_effort.is_some_and(|effort| effort > worthwhile),
    };
    let one = match (&all.outcome, one.outcome) {
        (_, one) if has_own_search => one,
        (Ok(all), _) => Ok(only(all, *k)),
        (Err(wait), Err(_)) if one_is_no_help => Err(*wait),
        (Err(_), one) => one,
    };
    Counting { all: all.outcome, one, permit }
}

fn only(all: &Counted, k: usize) -> Counted {
    let count = all.counts.get(k).cloned().unwrap_or_default();
    Counted { counts: vec![count], ..*all }
}

struct Count {
    outcome: Result<Counted, Wait>,
    /// The effort that it needs, unless it is quick.
    long_effort: Option<u64>,
}

impl Count {
    /// Whether it is not yet known to be either quick or long.
    fn is_estimating(&self) -> bool {
        self.long_effort.is_none() && matches!(self.outcome, Err(Wait::Working { .. }))
    }
}

/// The count for `k`, or for every k. It runs if it is quick, or within `patience`.
#[hook]
fn use_count(board: Option<&Rc<Board>>, k: Option<usize>, patience: u64) -> Count {
    let request =
        |patience| board.map(|board| Request::Count { board: Board::clone(board), k, patience });
    let quick = use_reply(request(QUICK), patience != NO_PATIENCE);
    let long_effort = match quick.answer.as_deref() {
        Some(&Answer::Slow(effort)) => Some(effort),
        _ => None,
    };
    let held = long_effort.filter(|&effort| effort > patience);
    let long_request = if long_effort.is_some() { request(u64::MAX) } else { None };
    let long = use_reply(long_request, held.is_none());

    let reply = if long_effort.is_some() { long } else { quick };
    let outcome = match (reply.answer.as_deref(), held) {
        (Some(Answer::Count(counted)), _) => Ok(counted.clone()),
        (Some(Answer::TooHard(error)), _) => Err(Wait::TooHard(*error)),
        (_, Some(effort)) => Err(Wait::Held(effort)),
        (_, None) if patience == NO_PATIENCE => Err(Wait::Cancelled),
        (_, None) => Err(Wait::Working { share: reply.share, elapsed: reply.elapsed }),
    };
    Count { outcome, long_effort }
}
