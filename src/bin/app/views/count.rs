//! The Count view: draw a board, pick k, and see the count and the placements.

use rookery::internal::state::Setup;
use yew::prelude::*;

use crate::callbacks::setter;
use crate::components::board::grid::Grid;
use crate::components::board::tools::{BottomTools, TopTools};
use crate::components::buttons::check_box;
use crate::components::count::answer::CountPanel;
use crate::components::count::browse::use_browser;
use crate::components::count::chart::Chart;
use crate::components::count::counting::{SECOND, use_counting};
use crate::components::count::gallery::Gallery;
use crate::components::count::heat::use_heat;
use crate::text::text;

/// A jump to a placement takes a dozen counts or more, so it needs one count to be this quick.
const MAX_WAIT_FOR_JUMPS: u64 = SECOND;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub setup: Setup,
    pub can_undo: bool,
    pub can_redo: bool,
    pub is_painting: bool,
}

#[component]
pub fn CountView(props: &Props) -> Html {
    let (setup, Setup { board, k }) = (&props.setup, props.setup.clone());
    let counting = use_counting(setup);
    let shows_heat = use_state(|| false);
    let (heat, heat_legend) = use_heat(setup, *shows_heat);

    let shows_gallery = use_state(|| true);
    // Large thumbnails take too long to draw at every move of the pointer.
    let is_too_busy = props.is_painting && board.longer_side() > 16;
    let browser = use_browser(setup, *shows_gallery && !is_too_busy);
    let rooks = browser.chosen().map_or(Vec::new(), |placement| placement.squares().to_vec());
    let total = counting.one.as_ref().ok().map(|(count, _)| count.clone());
    let can_jump = counting.one.as_ref().is_ok_and(|(_, found)| found.wait <= MAX_WAIT_FOR_JUMPS);
    let (all, one_is_known) =
        (counting.all.map(|found| std::rc::Rc::from(found.counts)), total.is_some());
    html! {
        <div class="count-view">
            <section class="card editor" aria-label={text().editor.board}>
                <TopTools rows={board.rows()} columns={board.columns()} can_undo={props.can_undo} can_redo={props.can_redo} />
                <Grid board={&board} {rooks} {heat} />
                <BottomTools setup={setup.clone()} />
                <div class="row spread under-board">
                    if *shows_heat {
                        <p class="hint beside" role="status">{heat_legend}</p>
                    } else {
                        <p class="hint beside for-pointer">{text().editor.hint}</p>
                        <p class="hint beside for-keys">{text().editor.keys_hint}</p>
                    }
                    {check_box(text().heat.switch, None, *shows_heat, setter(&shows_heat, !*shows_heat))}
                </div>
            </section>
            <div class="results">
                <div class="card counts">
                    <CountPanel setup={setup.clone()} count={counting.one} allow={&counting.allow} />
                    <Chart {k} bars={board.shorter_side() + 1} counts={all} allow={one_is_known.then_some(counting.allow)} />
                </div>
                <Gallery {board} {browser} {total} {can_jump} is_shown={*shows_gallery} on_toggle={setter(&shows_gallery, !*shows_gallery)} />
            </div>
        </div>
    }
}
