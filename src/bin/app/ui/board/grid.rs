//! The board as a grid of buttons, with one tab stop.

use std::rc::Rc;

use rookery::state::Edit;
use rookery::teach::marks::{Marks, RowMark};
use rookery::{Board, LineSet, Piece, Square};
use yew::prelude::*;

use super::cells::{Cell, CellNotes, CellRun, Heat, RUN_LENGTH, selector_of, square_of};
use super::keys::{destination, is_painting_key};
use super::painting::use_painter;
use super::zoom::{ZoomTools, use_zoom};
use crate::browser::dom;
use crate::context::{use_first_number, use_piece, use_store, use_text};

#[derive(Properties, PartialEq)]
pub struct GridProps {
    pub board: Rc<Board>,
    #[prop_or_default]
    pub rooks: Vec<Square>,
    /// Those of the rooks that the person put there.
    #[prop_or_default]
    pub own_rooks: Vec<Square>,
    #[prop_or_default]
    pub marks: Marks,
    /// For each cell in reading order.
    #[prop_or_default]
    pub heat: Option<Rc<[Heat]>>,
    #[prop_or_default]
    pub notes: Option<CellNotes>,
    /// With this, the board stays as it is and presses are reported. Without it, they edit the board.
    #[prop_or_default]
    pub on_press: Option<Callback<Square>>,
    /// Goes under the columns.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn Grid(props: &GridProps) -> Html {
    let text = use_text();
    let store = use_store();
    let piece = use_piece();
    let board = &props.board;
    let frame = use_node_ref();
    let area = use_node_ref();
    let zoom = use_zoom(board.longer_side(), &frame);
    let is_editable = props.on_press.is_none();

    let painter = use_painter(&area);
    let painting = is_editable.then(|| painter.on_pointer(board));
    let flip = use_callback(store.clone(), |square, store| {
        store.dispatch(Edit::Toggle(square));
        store.dispatch(Edit::Release);
    });
    let press = props.on_press.clone().unwrap_or(flip.clone());
    let onclick = {
        let board = board.clone();
        move |event: MouseEvent| {
            let square = if is_editable {
                painter.clicked_square(&board, &event)
            } else {
                square_of(&event)
            };
            if let Some(square) = square {
                press.emit(square);
            }
        }
    };
    let onkeydown = {
        let board = board.clone();
        let area = area.clone();
        move |event: KeyboardEvent| {
            let Some(from) = square_of(&event) else { return };
            let Some(to) = destination(&board, from, &event) else { return };
            event.prevent_default();
            dom::focus(dom::find_in(&area, &selector_of(to)));
            if is_editable && is_painting_key(&event) {
                let board = store.latest().setup().board.clone();
                if board.is_tile(to) != board.is_tile(from) {
                    flip.emit(to);
                }
            }
        }
    };

    let focused = use_state_eq(Square::default);
    let cursor = Square {
        row: focused.row.min(board.rows() - 1),
        column: focused.column.min(board.columns() - 1),
    };
    let onfocusin = move |event: FocusEvent| {
        if let Some(square) = square_of(&event) {
            focused.set(square);
        }
    };

    let scale = match board.longer_side() {
        ..=12 => "coarse",
        13..=32 => "medium",
        _ => "fine",
    };
    let class = classes!(
        "board",
        scale,
        props.heat.is_some().then_some("heated"),
        props.notes.is_some().then_some("noted")
    );
    let attackers = props.rooks.iter().filter(|_| props.marks.shows_attacks);
    let free = props.marks.open.clone().unwrap_or_else(|| {
        attackers.fold(Board::clone(board), |free, &attacker| piece.leaves(&free, attacker))
    });
    let cells_in_view = board.longer_side() / zoom.factor;
    html! {
        <>
            <div
                ref={frame}
                class={classes!("board-frame", (zoom.factor > 1).then_some("zoomed"))}
                style={format!("--zoom:{}", zoom.factor)}
            >
                <div {class} style={format!("--rows:{};--columns:{}", board.rows(), board.columns())}>
                    <Ruler class="top" length={board.columns()} {cells_in_view} />
                    <Ruler class="side" length={board.rows()} {cells_in_view} />
                    <div
                        ref={area}
                        class="cells"
                        role="grid"
                        aria-label={text.editor.board}
                        onpointerdown={painting.clone()}
                        onpointermove={painting.clone()}
                        onpointerup={painting.clone()}
                        onpointercancel={painting}
                        {onclick}
                        {onkeydown}
                        {onfocusin}
                    >
                        for row in 0..board.rows() {
                            { view_row(props, piece, row, free.tiles_in_row(row), cursor) }
                        }
                    </div>
                    { props.children.clone() }
                </div>
            </div>
            if zoom.greatest_factor > 1 {
                <ZoomTools {zoom} />
            }
        </>
    }
}

/// `free` has the tiles of the row that are not shown as attacked.
fn view_row(props: &GridProps, piece: Piece, row: usize, free: LineSet, cursor: Square) -> Html {
    let class = props.marks.of_row(row).map(|mark| match mark {
        RowMark::Current => "current",
        RowMark::Skipped => "skipped",
        RowMark::BeingSkipped => "current skipped",
    });
    let cells = cells_of_row(props, row, free, cursor);
    html! {
        <div key={row} role="row" {class}>
            for (index, run) in cells.chunks(RUN_LENGTH).enumerate() {
                <CellRun
                    key={index}
                    first={Square { row, column: index * RUN_LENGTH }}
                    cells={run.to_vec()}
                    {piece}
                    is_editable={props.on_press.is_none()}
                />
            }
        </div>
    }
}

fn cells_of_row(props: &GridProps, row: usize, free: LineSet, cursor: Square) -> Vec<Cell> {
    let columns = props.board.columns();
    let tiles = props.board.tiles_in_row(row);
    let rooks: LineSet =
        props.rooks.iter().filter(|rook| rook.row == row).map(|rook| rook.column).collect();
    let attacked = tiles - free - rooks;
    let cell = |column| {
        let square = Square { row, column };
        let heat = props.heat.as_ref().filter(|_| tiles.contains(column));
        Cell {
            is_tile: tiles.contains(column),
            has_rook: rooks.contains(column),
            is_own_rook: rooks.contains(column) && props.own_rooks.contains(&square),
            is_attacked: attacked.contains(column),
            is_cursor: square == cursor,
            mark: props.marks.of_cell(square),
            note: props.notes.as_ref().and_then(|notes| notes[row * columns + column].clone()),
            heat: heat.map(|heat| heat[row * columns + column].clone()),
        }
    };
    (0..columns).map(cell).collect()
}

#[derive(Properties, PartialEq)]
struct RulerProps {
    class: &'static str,
    length: usize,
    cells_in_view: usize,
}

/// The numbers along one edge, as many as fit.
#[component]
fn Ruler(props: &RulerProps) -> Html {
    let first = use_first_number();
    let every = match props.cells_in_view {
        ..=12 => 1,
        13..=20 => 2,
        21..=40 => 5,
        _ => 10,
    };
    html! {
        <div class={classes!("ruler", props.class)} aria-hidden="true">
            for number in first..first + props.length {
                <span key={number}>
                    if number.is_multiple_of(every) || (number == first && every > 2) {
                        { number }
                    }
                </span>
            }
        </div>
    }
}
