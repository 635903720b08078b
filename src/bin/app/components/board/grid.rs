//! The board as a grid of buttons, with one tab stop.

use std::rc::Rc;

use crate::markup::*;
use rookery::bits;
use rookery::{Board, Square};
use yew::html;

use super::input::{Clicks, use_board_input};
use super::run::{RUN, Run};
use super::zoom::use_zoom;
use crate::components::count::heat::Heat;
use crate::text::{locale, text};

/// What a search draws over the board. The classes are in `overlay.css`.
#[derive(Clone, Default, PartialEq)]
pub struct Overlay {
    pub shows_attacks: bool,
    /// Each with its class.
    pub cells: Vec<(Square, &'static str)>,
    pub rows: Vec<(usize, &'static str)>,
}

#[derive(PartialEq)]
pub struct Grid {
    pub board: Rc<Board>,
    pub rooks: Vec<Square>,
    pub clicks: Clicks,
    pub overlay: Overlay,
    /// For each cell in reading order.
    pub heat: Option<Rc<[Heat]>>,
    /// Goes under the columns.
    pub footer: Html,
}
part!(Grid, use_grid);

impl Grid {
    /// One for drawing on.
    pub fn new(board: &Rc<Board>, rooks: Vec<Square>) -> Self {
        let (clicks, overlay, footer) = Default::default();
        Self { board: board.clone(), rooks, clicks, overlay, heat: None, footer }
    }
}

#[hook]
fn use_grid(props: &Grid) -> Html {
    let (board, overlay) = (&props.board, &props.overlay);
    let (rows, columns) = (board.rows(), board.columns());
    let zoom = use_zoom(board.longer_side());
    let clicks = if zoom.pans { &Clicks::Tap } else { &props.clicks };
    let input = use_board_input(board.clone(), clicks);
    let mut rooks = vec![0; rows];
    props.rooks.iter().for_each(|rook| rooks[rook.row] |= 1 << rook.column);
    let taken = bits::union(&rooks);
    let paints = !matches!(clicks, Clicks::Report(_));
    let row_views = board.masks().iter().enumerate().map(|(row, &tiles)| {
        let attacked = if rooks[row] == 0 { taken } else { u64::MAX };
        let attacked = if overlay.shows_attacks { attacked & tiles } else { 0 };
        let runs = (0..columns).step_by(RUN).map(|column| {
            let length = RUN.min(columns - column);
            let part = |set: u64| set >> column & bits::first(length);
            let offset = |square: &Square| {
                square.column.checked_sub(column).filter(|&offset| square.row == row && offset < length)
            };
            let marks = overlay.cells.iter().filter_map(|(square, class)| Some((offset(square)?, *class)));
            let heat = props.heat.as_deref().map(|heat| &heat[row * columns + column..][..length]);
            html! {
                <Run key={column} first={Square { row, column }} {length} locale={locale()} {paints} tiles={part(tiles)}
                    attacked={part(attacked)} rooks={part(rooks[row])} cursor={offset(&input.cursor)}
                    marks={marks.collect::<Vec<_>>()} heat={heat.unwrap_or_default().to_vec()} />
            }
        });
        let class = overlay.rows.iter().find(|(marked, _)| *marked == row).map(|(_, class)| *class);
        tag("div").role("row").attr("class", class).child(runs.collect::<Html>())
    });
    let row_views = list(row_views);
    let scale = match board.longer_side() {
        ..=12 => "coarse",
        13..=32 => "medium",
        _ => "fine",
    };
    let every = match board.longer_side() / zoom.factor {
        ..=18 => 1,
        19..=32 => 4,
        _ => 8,
    };
    let ruler = |class: &'static str, length: usize| {
        let label = |number: usize| {
            (number == 1 || number.is_multiple_of(every)).then(|| number.to_string())
        };
        let labels = (1..=length).map(|number| tag("span").child(label(number)));
        div("ruler").class(class).attr("aria-hidden", "true").children(labels)
    };
    let grid = div("board")
        .class(scale)
        .class_if(props.heat.is_some(), "heated")
        .class_if(*clicks != Clicks::Paint, "fixed")
        .attr("style", format!("--rows:{rows};--columns:{columns}"))
        .child(ruler("top", columns))
        .child(ruler("side", rows))
        .child(input.area.class("cells").role("grid").label(text().editor.board).child(row_views))
        .child(props.footer.clone());
    zoom.around(grid)
}
