//! The Count view: draw a board, pick k, and see the count and the placements.

use crate::markup::*;
use rookery::state::Setup;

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
use crate::shell::use_shell;
use crate::text::text;

/// A jump to a placement takes a dozen counts or more, so it needs one count to be this quick.
const MAX_WAIT_FOR_JUMPS: u64 = SECOND;

#[derive(PartialEq)]
pub struct CountView {
    pub setup: Setup,
    pub tools: TopTools,
    pub is_painting: bool,
}
part!(CountView, use_count_view);

#[hook]
fn use_count_view(props: &CountView) -> Tag {
    let (setup, Setup { board, k }) = (&props.setup, props.setup.clone());
    let is_open = !use_shell().hides_answer;
    let counting = use_counting(setup);
    let shows_heat = use_state(|| false);
    let (heat, heat_legend) = use_heat(setup, *shows_heat && is_open);

    let shows_gallery = use_state(|| true);
    // Large thumbnails take too long to draw at every move of the pointer.
    let is_too_busy = props.is_painting && board.longer_side() > 16;
    let browser = use_browser(setup, *shows_gallery && is_open && !is_too_busy);
    let rooks = browser.chosen().map_or(Vec::new(), |placement| placement.squares().to_vec());
    let total = counting.one.as_ref().ok().map(|(count, _)| count.clone());
    let can_jump = counting.one.as_ref().is_ok_and(|(_, found)| found.wait <= MAX_WAIT_FOR_JUMPS);
    let (all, one_is_known) =
        (counting.all.map(|found| std::rc::Rc::from(found.counts)), total.is_some());
    let help = if *shows_heat && is_open {
        hint(heat_legend).class("beside").role("status").into_html()
    } else {
        let words = &text().editor;
        list([
            hint(words.hint).class("beside for-pointer"),
            hint(words.keys_hint).class("beside for-keys"),
        ])
    };
    let heat_switch = check_box(text().heat.switch, *shows_heat, setter(&shows_heat, !*shows_heat));
    let editor = section("card editor", text().editor.board)
        .child(props.tools)
        .child(Grid { heat, ..Grid::new(&board, rooks) })
        .child(BottomTools(setup.clone()))
        .child(div("row spread under-board").child(help).child(is_open.then_some(heat_switch)));
    let counts = div("card counts")
        .child(CountPanel {
            setup: setup.clone(),
            count: counting.one,
            allow: counting.allow.clone(),
        })
        .child(is_open.then(|| Chart {
            k,
            bars: board.shorter_side() + 1,
            counts: all,
            allow: one_is_known.then_some(counting.allow),
        }));
    let (is_shown, on_toggle) = (*shows_gallery, setter(&shows_gallery, !*shows_gallery));
    let gallery = Gallery { board, browser, total, can_jump, is_shown, on_toggle };
    div("count-view")
        .child(editor)
        .child(div("results").child(counts).child(is_open.then_some(gallery)))
}
