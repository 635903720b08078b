//! Asking the core a question about a board.

use std::cell::Cell;
use std::rc::Rc;

use rookery::state::work::{Answer, Request};
use yew::prelude::*;

use crate::browser::clock::now;
use crate::browser::jobs::{self, News, Ticket};

/// Boards up to this side are answered while rendering, so that their count never flickers.
pub const INSTANT_SIDE: usize = 12;
/// A few milliseconds. What takes more goes to a worker after all.
const INSTANT_BUDGET: u64 = 1_500_000;

/// Where a request stands.
#[derive(Clone, Default, PartialEq)]
pub struct Reply {
    pub answer: Option<Rc<Answer>>,
    /// The share done so far, from 0 to 1.
    pub share: f64,
    /// Milliseconds from the start of the work to the latest news.
    pub elapsed: f64,
}

/// The reply to `request`, which is never that of an earlier one. Unless `is_allowed`, no long work
/// is done on it, but an answer that has already come is kept.
#[hook]
pub fn use_reply(request: Option<Request>, is_allowed: bool) -> Reply {
    let instant = use_memo(request.clone(), |request| answer_at_once(request.as_ref()?));
    let from_worker = use_state(|| None::<(Request, Reply)>);
    let reply = match (&*instant, &*from_worker) {
        (Some(answer), _) => Reply { answer: Some(answer.clone()), ..Reply::default() },
        (None, Some((asked, reply))) if Some(asked) == request.as_ref() => reply.clone(),
        (None, _) => Reply::default(),
    };

    let needs_worker = is_allowed && reply.answer.is_none();
    let setter = from_worker.setter();
    use_effect_with(request.filter(|_| needs_worker), move |request| {
        let ticket = request.clone().map(|request| ask_worker(request, setter));
        move || drop(ticket)
    });
    reply
}

fn answer_at_once(request: &Request) -> Option<Rc<Answer>> {
    if request.board()?.shorter_side() > INSTANT_SIDE {
        return None;
    }
    let start = now();
    let answer = request.clone().job(1).advance(INSTANT_BUDGET)?;
    Some(Rc::new(answer.timed(now() - start)))
}

fn ask_worker(request: Request, setter: UseStateSetter<Option<(Request, Reply)>>) -> Ticket {
    let asked = request.clone();
    let start = Cell::new(now());
    let listener = Callback::from(move |news| {
        // Time lost to a stalled worker says nothing about the time that is left.
        if matches!(news, News::Progress(0.0)) {
            start.set(now());
        }
        let elapsed = now() - start.get();
        let reply = match news {
            News::Progress(share) => Reply { answer: None, share, elapsed },
            News::Done(answer) => Reply { answer: Some(Rc::new(answer)), share: 1.0, elapsed },
        };
        setter.set(Some((asked.clone(), reply)));
    });
    jobs::start(request, listener)
}
