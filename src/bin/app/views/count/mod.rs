//! The Count view: draw a board, pick k, and see the count and the placements.

mod bars;
mod board_card;
mod board_menu;
mod chart;
mod collected;
mod formula;
mod gallery;
mod go_to;
mod heat;
mod pages;
mod pin_line;
mod pin_notes;
mod text_panel;

use std::rc::Rc;

use rookery::state::link::View;
use rookery::state::work::Counted;
use rookery::state::{Action, Editor, Setup};
use rookery::{BigUint, Piece, Placement};
use yew::prelude::*;

use self::board_card::BoardCard;
use self::chart::Chart;
use self::collected::Collected;
use self::gallery::{Gallery, Jumping};
use self::pages::use_pages;
use crate::browser::dom;
use crate::context::{Store, use_hides_answer, use_store, use_text};
use crate::hooks::{use_is_late, use_toggle};
use crate::panels::count::{
    CountPanel, SECOND, Wait, use_counting, use_estimates, use_quick_count,
};
use crate::ui::button::Button;
use crate::ui::fields::CheckBox;

/// A jump to a placement takes a dozen counts or more, so it needs one count to be this quick.
const MAX_WAIT_FOR_JUMPS: u64 = SECOND;
/// Larger thumbnails take too long to draw at every move of the pointer.
const MAX_SIDE_WHILE_PAINTING: usize = 16;

#[derive(Properties, PartialEq)]
pub struct CountViewProps {
    pub editor: Editor,
    /// Whether a press on the board places a rook.
    pub is_pinning: bool,
    pub is_embedded: bool,
    /// What stands in the Text panel and has not become the board.
    pub typing: Option<Rc<str>>,
    /// The placements that have been found by hand.
    pub collected: Vec<Placement>,
}

#[component]
pub fn CountView(props: &CountViewProps) -> Html {
    let &CountViewProps { ref editor, is_pinning, is_embedded, .. } = props;
    let text = use_text();
    let shows_answer = !use_hides_answer();
    let setup = editor.setup();
    let board = &setup.board;
    let pins = editor.pins();

    let counting = use_counting(setup);
    let wait_for_one = counting.one.as_ref().err().copied().filter(|_| shows_answer);
    let wait_for_all = counting.all.as_ref().err().copied().filter(|_| shows_answer);
    let estimates = use_estimates(setup, wait_for_one, wait_for_all);
    let shows_estimate = wait_for_one.is_some_and(|wait| wait.is_long() || wait.is_undecided());
    let estimate = estimates.get(setup.k).filter(|_| shows_estimate).cloned();
    // Once the count is there, a wait for the rest is shown over the chart.
    let chart_permit = counting.one.is_ok().then(|| counting.permit.clone());

    let remainder = use_memo((setup.clone(), pins.clone()), |(setup, pins)| setup.left_by(pins));
    let with_pins = use_quick_count((!pins.is_empty() && shows_answer).then_some(&remainder));
    let listed = if pins.is_empty() { counting.one.clone() } else { with_pins };
    let count_is_late = use_is_late(matches!(listed, Err(Wait::Working { .. })));
    let jumping = match &listed {
        Ok(counted) if counted.wait <= MAX_WAIT_FOR_JUMPS => Jumping::Possible,
        Ok(_) => Jumping::TooSlow,
        Err(Wait::Working { .. }) if !count_is_late => Jumping::Soon,
        Err(_) => Jumping::NeedsCount,
    };

    let (wants_gallery, toggle_gallery) = use_toggle(true);
    let (wants_formula, toggle_formula) = use_toggle(false);
    let shows_formula = wants_formula && shows_answer && counting.all.is_ok();
    let shows_parts = shows_formula && setup.piece == Piece::Rook;
    let (wants_heat, toggle_heat) = use_toggle(false);
    let offers_heat = shows_answer && !is_pinning && pins.is_empty() && !shows_parts;
    let switch_heat = toggle_heat.reform(|()| dom::scroll_back_to(".editor"));
    let store = use_store();
    let watch = use_callback(store, |(), store| go_to_watch(store));
    let is_too_busy = editor.is_painting() && board.longer_side() > MAX_SIDE_WHILE_PAINTING;
    let pages = use_pages(&remainder, pins, wants_gallery && shows_answer && !is_too_busy);

    let class = classes!("count-view", pages.are_large.then_some("roomy"));
    html! {
        <div {class} style={format!("--side:{}", board.rows())}>
            if !is_embedded {
                <h2 class="tagline">{ text.page.tagline }</h2>
            }
            <BoardCard
                editor={editor.clone()}
                {is_pinning}
                typing={&props.typing}
                remainder={Setup::clone(&remainder)}
                shown={pages.chosen()}
                total={number(&counting.one)}
                completions={(!pins.is_empty()).then(|| listed.clone())}
                {shows_parts}
                shows_heat={wants_heat && offers_heat}
                {toggle_heat}
            />
            <div class="results">
                <CountPanel setup={setup.clone()} count={counting.one.clone()} {estimate} permit={counting.permit} offers_queens=true />
                if !is_embedded {
                    <div class="row onward">
                        <Button class="primary" on_click={watch}>{ text.page.watch_the_search }</Button>
                    </div>
                }
                <Collected {board} placements={props.collected.clone()} />
                if shows_answer {
                    <Gallery
                        {board}
                        {pages}
                        total={number(&listed)}
                        {jumping}
                        is_shown={wants_gallery}
                        is_paused={is_too_busy}
                        on_toggle={toggle_gallery}
                    />
                    <Chart
                        setup={setup.clone()}
                        counts={counting.all.map(|counted| counted.counts)}
                        chosen={counting.one.clone().ok()}
                        estimates={wait_for_all.is_some_and(Wait::is_long).then_some(estimates)}
                        permit={chart_permit}
                        {shows_formula}
                        {toggle_formula}
                    >
                        <CheckBox label={text.heat.switch} checked={wants_heat && offers_heat} disabled={!offers_heat} on_change={switch_heat} />
                    </Chart>
                }
            </div>
        </div>
    }
}

/// As the Watch tab does, so that a first visitor gets its small search.
fn go_to_watch(store: &Store) {
    store.visit(vec![Action::Open(store.latest().link_to(View::Watch).fragment())]);
}

fn number(count: &Result<Counted, Wait>) -> Option<BigUint> {
    count.as_ref().ok().map(|counted| counted.counts[0].clone())
}
