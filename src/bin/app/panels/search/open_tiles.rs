//! What a search that looks ahead sees: how many open tiles each line has.

use std::collections::BTreeSet;

use rookery::teach::search::{Event, Line, LineKind, Stop};
use yew::prelude::*;

use super::playhead::Scene;
use crate::text::Text;
use crate::text::numbers::letters;
use crate::ui::board::NoteKind;

pub fn view_open_tiles(Scene { search, moment }: &Scene, text: &Text) -> Html {
    let board = search.board();
    let open = search.model().open_tiles(&moment.used);
    let in_focus = search.line_in_focus(moment);
    let has_run_out =
        matches!(moment.event, Event::Stop(Stop::NoRoom) | Event::Return(Some(Stop::NoRoom)));
    let count = |kind: LineKind, index: usize| {
        let line = Line { kind, index };
        let is_decided = moment.used.of_kind(kind).contains(index);
        let focus = if has_run_out { "ran-out" } else { "chosen" };
        let class =
            classes!(is_decided.then_some("decided"), (in_focus == Some(line)).then_some(focus));
        let tiles =
            if is_decided { "·".to_owned() } else { open[kind as usize][index].to_string() };
        html! { <span key={index} {class}>{ tiles }</span> }
    };
    let regions = search.model().constraint.regions.iter();
    let regions: BTreeSet<usize> =
        regions.flat_map(|regions| board.squares().map(|square| regions.of(square))).collect();
    html! {
        <>
            <div class="open-tiles of-rows" data-testid="open-rows">
                { for (0..board.rows()).map(|row| count(LineKind::Row, row)) }
            </div>
            <div class="open-tiles of-columns" data-testid="open-columns">
                { for (0..board.columns()).map(|column| count(LineKind::Column, column)) }
            </div>
            <p class="used-name open-name">{ text.watch.open_tiles }</p>
            if !regions.is_empty() {
                <div class="open-tiles of-regions" data-testid="open-regions">
                    for index in regions {
                        <div key={index} style={NoteKind::Part(index).style()}>
                            <b>{ letters(index) }</b>
                            { count(LineKind::Region, index) }
                        </div>
                    }
                </div>
            }
        </>
    }
}
