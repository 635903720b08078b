//! One row of the board. Its props are a few numbers, so an edit redraws only the rows it touches.

use rookery::Square;
use rookery::internal::bits;
use yew::prelude::*;

use crate::components::count::heat::Heat;
use crate::components::icon;
use crate::text::text;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub row: usize,
    pub columns: usize,
    pub tiles: u64,
    pub rook: Option<usize>,
    pub attacked: u64,
    pub mark: Option<(usize, &'static str)>,
    pub class: Option<&'static str>,
    /// Empty unless the heat map is on.
    pub heat: Vec<Heat>,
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
        let mark = props.mark.filter(|&(marked, _)| marked == column).map(|(_, class)| class);
        let is_attacked = bits::contains(props.attacked, column) && !has_rook;
        let heat = props.heat.get(column).filter(|_| bits::contains(props.tiles, column));
        html! {
            <div key={column} role="gridcell" class={classes!(mark, is_attacked.then_some("attacked"))}>
                <button type="button" data-testid={id} data-tile={is_tile} aria-pressed={is_tile} aria-label={label}
                    aria-description={has_rook.then_some(text().editor.rook_here)}
                    data-share={heat.map(|heat| heat.percent.clone())} title={heat.map(|heat| heat.description.clone())}
                    style={heat.map(|heat| format!("--shade:{}%", heat.shade))}
                    tabindex={if props.cursor == Some(column) { "0" } else { "-1" }}>
                    {for (has_rook || mark == Some("lifted")).then(icon::rook)}
                </button>
            </div>
        }
    });
    html! { <div role="row" class={props.class}>{for cells}</div> }
}
