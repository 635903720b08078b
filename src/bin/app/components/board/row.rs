//! One row of the board. Its props are a few numbers, so an edit redraws only the rows it touches.

use rookery::Square;
use rookery::internal::bits;
use yew::prelude::*;

use crate::components::icon;
use crate::text::text;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub row: usize,
    pub columns: usize,
    pub tiles: u64,
    pub rook: Option<usize>,
    pub cursor: Option<usize>,
}

pub fn test_id(square: Square) -> String {
    format!("cell-{}-{}", square.row + 1, square.column + 1)
}

#[component]
pub fn Row(props: &Props) -> Html {
    let names = use_memo((props.row, props.columns), |&(row, columns)| {
        let name = |square| {
            (AttrValue::from(test_id(square)), AttrValue::from((text().editor.cell)(square)))
        };
        (0..columns).map(|column| name(Square { row, column })).collect::<Vec<_>>()
    });
    let cells = names.iter().enumerate().map(|(column, (id, label))| {
        let is_tile = if bits::contains(props.tiles, column) { "true" } else { "false" };
        let has_rook = props.rook == Some(column);
        html! {
            <div key={column} role="gridcell">
                <button type="button" data-testid={id} data-tile={is_tile} aria-pressed={is_tile} aria-label={label}
                    aria-description={has_rook.then_some(text().editor.rook_here)}
                    tabindex={if props.cursor == Some(column) { "0" } else { "-1" }}>
                    {for has_rook.then(icon::rook)}
                </button>
            </div>
        }
    });
    html! { <div role="row">{for cells}</div> }
}
