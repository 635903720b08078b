//! The Count view: draw a board, pick k, and see the count and the placements.

use std::rc::Rc;

use rookery::BigUint;
use rookery::internal::state::Setup;
use rookery::internal::work::{Answer, Request};
use yew::prelude::*;

use crate::callbacks::setter;
use crate::components::board::grid::Grid;
use crate::components::board::tools::{BottomTools, TopTools};
use crate::components::count::answer::CountPanel;
use crate::components::count::browse::use_browser;
use crate::components::count::chart::Chart;
use crate::components::count::gallery::Gallery;
use crate::hooks::use_answer;
use crate::text::text;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub setup: Setup,
    pub can_undo: bool,
    pub can_redo: bool,
}

#[component]
pub fn CountView(props: &Props) -> Html {
    let (setup, Setup { board, k }) = (&props.setup, props.setup.clone());
    let all = use_answer(Some(Request::AllCounts { board: (*board).clone() }));
    let counts = match all.as_deref() {
        Some(Answer::AllCounts(counts)) => Some(Ok(Rc::<[BigUint]>::from(&counts[..]))),
        Some(Answer::TooHard(error)) => Some(Err(*error)),
        _ => None,
    };
    // One k may be quick when all of them are slow or out of reach.
    let one = use_answer(
        (!matches!(counts, Some(Ok(_)))).then(|| Request::Count { board: (*board).clone(), k }),
    );
    let count = match (&counts, one.as_deref()) {
        (Some(Ok(counts)), _) => Some(Ok(counts.get(k).cloned().unwrap_or_default())),
        (_, Some(Answer::Count(count))) => Some(Ok(count.clone())),
        (_, Some(Answer::TooHard(error))) => Some(Err(*error)),
        _ => None,
    };

    let shows_gallery = use_state(|| true);
    let browser = use_browser(setup, *shows_gallery);
    let rooks = browser.chosen().map_or(Vec::new(), |placement| placement.squares().to_vec());
    let total = count.clone().and_then(Result::ok);
    html! {
        <div class="count-view">
            <section class="card editor" aria-label={text().editor.board}>
                <TopTools rows={board.rows()} columns={board.columns()} can_undo={props.can_undo} can_redo={props.can_redo} />
                <Grid board={&board} {rooks} />
                <BottomTools setup={setup.clone()} />
                <p class="hint for-pointer">{text().editor.hint}</p>
                <p class="hint for-keys">{text().editor.keys_hint}</p>
            </section>
            <div class="results">
                <div class="card counts">
                    <CountPanel setup={setup.clone()} {count} />
                    <Chart {k} bars={board.shorter_side() + 1} {counts} />
                </div>
                <Gallery {board} {browser} {total} is_shown={*shows_gallery} on_toggle={setter(&shows_gallery, !*shows_gallery)} />
            </div>
        </div>
    }
}
