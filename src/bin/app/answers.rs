//! Asking the core a question from a component.

use std::rc::Rc;

use rookery::state::work::{Answer, Request};
use yew::prelude::*;

use crate::browser::jobs::{self, News};
use crate::browser::now;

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
    /// Milliseconds from asking to the latest news.
    pub elapsed: f64,
}

/// The reply to `request`, which is never that of an earlier one. Unless `is_allowed`, no long work
/// is done on it, but an answer that has already come is kept.
#[hook]
pub fn use_reply(request: Option<Request>, is_allowed: bool) -> Reply {
    let instant = use_memo(request.clone(), |request| {
        let request = request.clone()?;
        request.board().filter(|board| board.shorter_side() <= INSTANT_SIDE)?;
        let start = now();
        let answer = request.job(1).advance(INSTANT_BUDGET)?.timed(now() - start);
        Some(Reply { answer: Some(Rc::new(answer)), ..Reply::default() })
    });
    let latest = use_state(|| None::<(Request, Reply)>);
    let heard = latest
        .as_ref()
        .filter(|(asked, _)| Some(asked) == request.as_ref())
        .map(|(_, reply)| reply.clone());
    let reply = (*instant).clone().or(heard).unwrap_or_default();
    use_effect_with(request.filter(|_| is_allowed && reply.answer.is_none()), move |request| {
        let ticket = request.clone().map(|request| {
            let (asked, start) = (request.clone(), now());
            let listener = Callback::from(move |news| {
                let (answer, share) = match news {
                    News::Progress(share) => (None, share),
                    News::Done(answer) => (Some(Rc::new(answer)), 1.0),
                };
                latest.set(Some((asked.clone(), Reply { answer, share, elapsed: now() - start })));
            });
            jobs::start(request, listener)
        });
        move || drop(ticket)
    });
    reply
}
