//! Estimates of the counts that are slow to come, and how one is written.

use rookery::estimate::Estimate;
use std::rc::Rc;

use rookery::estimate::{Estimates, Round, walk};
use rookery::job::finish;
use rookery::state::Setup;
use rookery::state::work::{Answer, Request};
use rookery::{Board, Piece};
use yew::prelude::*;

use super::counting::{Problem, Wait};
use crate::browser::jobs;
use crate::context::use_store;
use crate::context::use_text;
use crate::hooks::{use_keyed_state, use_task};
use crate::text::numbers::approximate;

/// A few milliseconds.
const EFFORT_AT_ONCE: usize = 2_000_000;

/// Every count on a board with no longer a shorter side takes well under a second.
fn max_quick_side(piece: Piece) -> usize {
    match piece {
        Piece::Rook => 20,
        Piece::Queen => 10,
    }
}

/// `one` is the wait for the count of `k`, and `all` that for the chart, if there is such a wait.
#[hook]
pub fn use_estimates(setup: &Setup, one: Option<Wait>, all: Option<Wait>) -> Rc<Estimates> {
    let &Setup { ref board, piece, k } = setup;
    let kept = use_keyed_state::<Problem, Rc<Estimates>>((board.clone(), piece));
    let estimates = kept.get().unwrap_or_default();
    // Learning that a count is slow takes a while itself, so the first round does not wait for that.
    let may_be_slow =
        one.is_some_and(Wait::is_undecided) && board.shorter_side() > max_quick_side(piece);
    let wants_k = one.is_some_and(Wait::is_long) || (may_be_slow && !estimates.has_begun(k));
    let bars = if all.is_some_and(Wait::is_long) { board.shorter_side() + 1 } else { 0 };
    let round = estimates.next_round(wants_k.then_some(k), bars);

    // The first number is worked out here, since a worker may take a while to start. But nothing
    // may slow a stroke.
    let store = use_store();
    let is_urgent = may_be_slow && !estimates.has_begun(k) && !store.latest().editor.is_painting();
    let so_far = estimates.clone();
    use_task((board.clone(), piece, round), async move |(board, piece, round)| {
        let round = round?;
        let result = if is_urgent {
            finish(async |pace| {
                walk(&board, piece, Round { effort: EFFORT_AT_ONCE, ..round }, pace).await
            })
        } else {
            let request = Request::Estimate { board: Board::clone(&board), piece, round };
            let Answer::Estimate(result) = jobs::ask(request).await? else { return None };
            result
        };
        let mut estimates = Estimates::clone(&so_far);
        estimates.add(round.k, result);
        kept.set(Rc::new(estimates));
        Some(())
    });
    estimates
}

#[derive(Properties, PartialEq)]
pub struct EstimateFigureProps {
    pub estimate: Estimate,
    pub test_id: &'static str,
}

#[component]
pub fn EstimateFigure(EstimateFigureProps { estimate, test_id }: &EstimateFigureProps) -> Html {
    let words = &use_text().answer;
    html! {
        // It changes too often to be read out each time.
        <span
            class="estimate"
            aria-live="off"
            data-testid={*test_id}
            data-log10={format!("{:.5}", estimate.value().log10())}
            data-margin={format!("{:.5}", estimate.margin().min(f64::MAX))}
            data-rough={estimate.is_rough().then_some("true")}
        >
            <b>{ approximate(estimate.value()) }</b>{ " " }
            <small>{ (words.margin)(estimate) }</small>
        </span>
    }
}
