//! A few cells of one row. Its props are a few numbers, so a change redraws only the runs it touches.

use rookery::Square;
use rookery::bits;
use rookery::state::link::Locale;
use yew::prelude::*;

use crate::components::count::heat::Heat;
use crate::components::icon;
use crate::markup::Child;
use crate::text::text;

/// The most cells in a run. With whole rows, moving 64 rooks would redraw the whole board.
pub const RUN: usize = 8;

/// Every position and set counts from `first`.
#[derive(Properties, PartialEq)]
pub struct Props {
    pub first: Square,
    pub length: usize,
    pub locale: Locale,
    /// Whether a press switches the tile.
    pub paints: bool,
    pub tiles: u64,
    pub attacked: u64,
    pub rooks: u64,
    pub cursor: Option<usize>,
    pub marks: Vec<(usize, &'static str)>,
    /// Empty unless the heat map is on.
    pub heat: Vec<Heat>,
}

pub fn test_id(square: Square) -> String {
    format!("cell-{}-{}", square.row + 1, square.column + 1)
}

#[component]
pub fn Run(props: &Props) -> Html {
    let names = use_memo((props.first, props.length, props.locale), |&(first, length, _)| {
        let name = |square| {
            (AttrValue::from(test_id(square)), AttrValue::from((text().editor.cell)(square)))
        };
        (0..length)
            .map(|offset| name(Square { column: first.column + offset, ..first }))
            .collect::<Vec<_>>()
    });
    let cells = names.iter().enumerate().map(|(offset, (id, label))| {
        let (is_tile, has_rook) = (bits::contains(props.tiles, offset), bits::contains(props.rooks, offset));
        let mark = props.marks.iter().find(|(marked, _)| *marked == offset).map(|(_, class)| *class);
        let is_attacked = bits::contains(props.attacked, offset) && !has_rook;
        let heat = props.heat.get(offset).filter(|_| is_tile);
        let description = match (has_rook, is_tile || props.paints) {
            (true, _) => Some(text().editor.rook_here),
            (false, is_plain) => (!is_plain).then_some(text().editor.hole_here),
        };
        let is_pressed = if props.paints { is_tile } else { has_rook };
        let is_pressed = if is_pressed { "true" } else { "false" };
        let is_tile = if is_tile { "true" } else { "false" };
        html! {
            <div key={offset} role="gridcell" class={classes!(mark, is_attacked.then_some("attacked"))}>
                <button type="button" data-testid={id} data-tile={is_tile} aria-pressed={is_pressed} aria-label={label}
                    aria-description={description}
                    data-share={heat.map(|heat| heat.percent.clone())} title={heat.map(|heat| heat.description.clone())}
                    style={heat.map(|heat| format!("--shade:{}%", heat.shade))}
                    tabindex={if props.cursor == Some(offset) { "0" } else { "-1" }}>
                    {for (has_rook || mark.is_some_and(|mark| mark.ends_with("lifted"))).then(|| icon::rook().into_html())}
                </button>
            </div>
        }
    });
    cells.collect()
}
