//! The board as a grid of buttons, with one tab stop.

use std::rc::Rc;

use rookery::internal::bits;
use rookery::{Board, Square};
use yew::prelude::*;

use super::input::use_board_input;
use super::run::{RUN, Run};
use crate::components::count::heat::Heat;
use crate::text::text;

/// What a search draws over the board. The classes are in `overlay.css`.
#[derive(Clone, Default, PartialEq)]
pub struct Overlay {
    pub shows_attacks: bool,
    /// At most one cell a row, each with its class.
    pub cells: Vec<(Square, &'static str)>,
    pub rows: Vec<(usize, &'static str)>,
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub board: Rc<Board>,
    pub rooks: Vec<Square>,
    #[prop_or_default]
    pub overlay: Overlay,
    /// For each cell in reading order.
    #[prop_or_default]
    pub heat: Option<Rc<[Heat]>>,
    /// Goes under the columns.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn Grid(props: &Props) -> Html {
    let board = &props.board;
    let (rows, columns) = (board.rows(), board.columns());
    let input = use_board_input(board.clone());
    let overlay = &props.overlay;
    let taken = props.rooks.iter().fold(0, |taken, rook| taken | 1 << rook.column);
    let row_views = board.masks().iter().enumerate().map(|(row, &tiles)| {
        let rook = props.rooks.iter().find(|rook| rook.row == row);
        let attacked = if rook.is_some() { u64::MAX } else { taken } & if overlay.shows_attacks { tiles } else { 0 };
        let runs = (0..columns).step_by(RUN).map(|column| {
            let length = RUN.min(columns - column);
            let part = |set: u64| set >> column & bits::first(length);
            let offset = |square: &Square| square.column.checked_sub(column).filter(|&offset| square.row == row && offset < length);
            let mark = overlay.cells.iter().find_map(|(square, class)| Some((offset(square)?, *class)));
            let heat = props.heat.as_ref().map_or(Vec::new(), |heat| heat[row * columns + column..][..length].to_vec());
            html! {
                <Run key={column} first={Square { row, column }} {length} tiles={part(tiles)} attacked={part(attacked)}
                    rook={rook.and_then(offset)} cursor={offset(&input.cursor)} {mark} {heat} />
            }
        });
        let class = overlay.rows.iter().find(|(marked, _)| *marked == row).map(|(_, class)| *class);
        html! { <div key={row} role="row" {class}>{for runs}</div> }
    });
    let (scale, every) = match board.longer_side() {
        ..=12 => ("coarse", 1),
        13..=18 => ("medium", 1),
        19..=32 => ("medium", 4),
        _ => ("fine", 8),
    };
    let ruler = |class: &'static str, length: usize| {
        let label = |number: usize| {
            (number == 1 || number.is_multiple_of(every)).then(|| number.to_string())
        };
        html! {
            <div class={classes!("ruler", class)} aria-hidden="true">
                {for (1..=length).map(|number| html! { <span key={number}>{for label(number)}</span> })}
            </div>
        }
    };
    html! {
        <div class={classes!("board", scale, props.heat.is_some().then_some("heated"))} style={format!("--rows:{rows};--columns:{columns}")}>
            {ruler("top", columns)}
            {ruler("side", rows)}
            <div class="cells" role="grid" aria-label={text().editor.board} ref={input.node}
                onpointerdown={input.down} onpointermove={input.moved} onpointerup={&input.up}
                onpointercancel={input.up} onclick={input.click} onkeydown={input.key} onfocusin={input.focus}>
                {for row_views}
            </div>
            {props.children.clone()}
        </div>
    }
}
