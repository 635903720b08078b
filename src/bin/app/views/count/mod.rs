//! The Count view: draw a board, pick k, and see the count and the placements.

mod board_tools;
mod chart;
mod gallery;
mod go_to;
mod heat;
mod pages;
mod text_panel;

use rookery::state::Editor;
use yew::prelude::*;

use self::board_tools::BoardTools;
use self::chart::Chart;
use self::gallery::{Gallery, Jumping};
use self::heat::{HeatMap, use_heat_map};
use self::pages::use_pages;
use crate::context::{use_hides_answer, use_text};
use crate::hooks::{use_is_late, use_toggle};
use crate::panels::count::{CountPanel, SECOND, Wait, use_counting};
use crate::panels::editor::TopTools;
use crate::ui::board::Grid;
use crate::ui::button::Button;
use crate::ui::fields::CheckBox;

/// A jump to a placement takes a dozen counts or more, so it needs one count to be this quick.
const MAX_WAIT_FOR_JUMPS: u64 = SECOND;
/// Larger thumbnails take too long to draw at every move of the pointer.
const MAX_SIDE_WHILE_PAINTING: usize = 16;

#[derive(Properties, PartialEq)]
pub struct CountViewProps {
    pub editor: Editor,
}

#[component]
pub fn CountView(CountViewProps { editor }: &CountViewProps) -> Html {
    let text = use_text();
    let shows_answer = !use_hides_answer();
    let setup = editor.setup();
    let board = &setup.board;

    let counting = use_counting(setup);
    let counted = counting.one.as_ref().ok();
    let total = counted.map(|counted| counted.counts[0].clone());
    let count_is_late = use_is_late(matches!(counting.one, Err(Wait::Working { .. })));
    let jumping = match &counting.one {
        Ok(counted) if counted.wait <= MAX_WAIT_FOR_JUMPS => Jumping::Possible,
        Ok(_) => Jumping::TooSlow,
        Err(Wait::Working { .. }) if !count_is_late => Jumping::Soon,
        Err(_) => Jumping::NeedsCount,
    };
    // Once the count is there, a wait for the rest is shown over the chart.
    let chart_permit = counted.is_some().then(|| counting.permit.clone());

    let (wants_heat, toggle_heat) = use_toggle(false);
    let shows_heat = wants_heat && shows_answer;
    let heat_map = use_heat_map(setup, shows_heat);
    let heat_is_late = use_is_late(shows_heat && matches!(*heat_map, HeatMap::Pending));

    let (wants_gallery, toggle_gallery) = use_toggle(true);
    let is_too_busy = editor.is_painting() && board.longer_side() > MAX_SIDE_WHILE_PAINTING;
    let pages = use_pages(setup, wants_gallery && shows_answer && !is_too_busy);
    let rooks = pages.chosen().map_or(Vec::new(), |placement| placement.squares().to_vec());

    html! {
        <div class="count-view">
            <section class="card editor" aria-label={text.editor.board}>
                <TopTools editor={editor.clone()} />
                <Grid {board} {rooks} heat={heat_map.cells()} />
                <BoardTools setup={setup.clone()} />
                <div class="row spread under-board">
                    if shows_heat {
                        <p class="hint beside" role="status">{ heat_map.legend(text) }</p>
                    } else {
                        <p class="hint beside for-pointer">
                            <span class="for-mouse">{ text.editor.hint }</span>
                            <span class="for-touch">{ text.editor.touch_hint }</span>
                        </p>
                        <p class="hint beside for-keys">{ text.editor.keys_hint }</p>
                    }
                    if heat_is_late {
                        <Button on_click={&toggle_heat}>{ text.answer.cancel }</Button>
                    }
                    if shows_answer {
                        <CheckBox label={text.heat.switch} checked={wants_heat} on_change={toggle_heat} />
                    }
                </div>
            </section>
            <div class="results">
                <div class="card counts">
                    <CountPanel setup={setup.clone()} count={counting.one} permit={counting.permit} />
                    if shows_answer {
                        <Chart
                            k={setup.k}
                            bars={board.shorter_side() + 1}
                            counts={counting.all.map(|counted| counted.counts)}
                            permit={chart_permit}
                        />
                    }
                </div>
                if shows_answer {
                    <Gallery
                        {board}
                        {pages}
                        {total}
                        {jumping}
                        is_shown={wants_gallery}
                        is_paused={is_too_busy}
                        on_toggle={toggle_gallery}
                    />
                }
            </div>
        </div>
    }
}
