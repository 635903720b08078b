//! Which counts run for the board on screen, and in what order.
//!
//! All k are tried first, since that is usually quick. If it is not, the chosen k goes ahead of
//! them when it is cheaper. Nothing that means a long wait starts unasked.

use std::rc::Rc;

use rookery::state::Setup;
use rookery::state::work::{Answer, Counted, Request};
use rookery::{BigUint, Board, TooHard};
use yew::prelude::*;

use crate::answers::use_reply;
use crate::hooks::use_keyed;

/// A second in the browser, in the core's units of effort.
pub const SECOND: u64 = 600_000_000;
const QUICK: u64 = SECOND / 10;
const ASK_AFTER: u64 = 60 * SECOND;
/// Someone who has just cancelled a count is not in the mood for another long one.
const ASK_AFTER_CANCEL: u64 = 3 * SECOND;

/// A count that is not there.
#[derive(Clone, Copy, PartialEq)]
pub enum Wait {
    /// With the share done and the milliseconds spent, once there is news.
    Working {
        share: f64,
        elapsed: f64,
    },
    /// It would mean this long a wait, and is not running.
    Held(u64),
    TooHard(TooHard),
}

pub struct Counting {
    pub all: Result<Counted, Wait>,
    /// The count for the chosen k.
    pub one: Result<(BigUint, Counted), Wait>,
    /// Allows a count that means this long a wait, or with `None` stops the long ones.
    pub allow: Callback<Option<u64>>,
}

#[hook]
pub fn use_counting(setup: &Setup) -> Counting {
    let Setup { board, k } = setup;
    let (allowed, set_allowed) = use_keyed::<Rc<Board>, u64>(board);
    let patience = allowed.unwrap_or(ASK_AFTER);
    let (all, all_wait) = use_count(Some(board), None, patience);
    // It would be a waste to count one k and all of them in much the same time.
    let worth_a_try = all.is_err() && (all_wait.is_some() || matches!(all, Err(Wait::TooHard(_))));
    let worthwhile = all_wait.map_or(u64::MAX, |wait| wait / 2);
    let (one, one_wait) =
        use_count(worth_a_try.then_some(board), Some(*k), patience.min(worthwhile));

    let running = one_wait.filter(|_| one.is_err()).into_iter().chain(all_wait).min();
    let after_cancel = running.map_or(QUICK, |wait| ASK_AFTER_CANCEL.min(wait - 1));

    let one = match (&all, one) {
        (Ok(all), _) => Ok((all.counts.get(*k).cloned().unwrap_or_default(), all.clone())),
        (_, Ok(one)) => Ok((one.counts[0].clone(), one)),
        (Err(wait), Err(Wait::TooHard(_))) if all_wait.is_some() => Err(*wait),
        (Err(wait), _) if one_wait.is_some_and(|wait| wait > worthwhile) => Err(*wait),
        (_, Err(wait)) => Err(wait),
    };
    let board = board.clone();
    Counting {
        all,
        one,
        allow: set_allowed
            .reform(move |wait: Option<u64>| Some((board.clone(), wait.unwrap_or(after_cancel)))),
    }
}

/// One count, which runs if it is quick or within `patience`. If it is not quick, also its wait.
#[hook]
fn use_count(
    board: Option<&Rc<Board>>,
    k: Option<usize>,
    patience: u64,
) -> (Result<Counted, Wait>, Option<u64>) {
    let request =
        |patience| board.map(|board| Request::Count { board: (**board).clone(), k, patience });
    let quick = use_reply(request(QUICK), true);
    let wait = match quick.answer.as_deref() {
        Some(&Answer::Slow(wait)) => Some(wait),
        _ => None,
    };
    let held = wait.filter(|&wait| wait > patience);
    let slow = use_reply(wait.and(request(u64::MAX)), held.is_none());
    let reply = if wait.is_some() { slow } else { quick };
    let outcome =
        match reply.answer.as_deref() {
            Some(Answer::Count(counted)) => Ok(counted.clone()),
            Some(Answer::TooHard(error)) => Err(Wait::TooHard(*error)),
            _ => Err(held
                .map_or(Wait::Working { share: reply.share, elapsed: reply.elapsed }, Wait::Held)),
        };
    (outcome, wait)
}
