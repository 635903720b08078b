//! Turns pointers and keys on the board into edits.
//!
//! The listeners are on the board, and the cell is worked out from the position. A touch stays
//! with the element where it began, so listeners on cells would miss a drag.

use std::rc::Rc;

use crate::markup::*;
use rookery::state::{Action, Edit};
use rookery::{Board, Square};
use web_sys::Element;

use super::run::test_id;
use crate::browser;
use crate::callbacks::Pick;
use crate::shell::use_shell;

/// What pressing a cell does.
#[derive(Clone, Default, PartialEq)]
pub enum Clicks {
    #[default]
    Paint,
    /// A tap switches the cell, and a drag is left to the browser.
    Tap,
    /// The board stays as it is, and this hears of the cell.
    Report(Callback<Square>),
}

pub struct BoardInput {
    /// The element to put the cells in.
    pub area: Tag,
    /// The cell that is the board's tab stop.
    pub cursor: Square,
}

#[hook]
pub fn use_board_input(board: Rc<Board>, clicks: &Clicks) -> BoardInput {
    let act = use_shell().act;
    let paints = *clicks == Clicks::Paint;
    let is_fixed = matches!(clicks, Clicks::Report(_));
    let edit = act.pick(move |edit| (!is_fixed).then_some(Action::Edit(edit)));
    let node = use_node_ref();
    let cursor = use_state_eq(Square::default);
    // The pointer that is painting, and whether it is over the board.
    let stroke = use_mut_ref(|| None::<(i32, bool)>);

    let down = {
        let (board, node, stroke) = (board.clone(), node.clone(), stroke.clone());
        edit.pick(move |event: PointerEvent| {
            // A second finger means scrolling or zooming.
            if !event.is_primary() {
                return stroke.take().map(|_| Edit::Abandon);
            }
            let (square, _) = locate(&board, &node, &event).filter(|_| event.button() == 0)?;
            let _ = node.cast::<Element>()?.set_pointer_capture(event.pointer_id());
            *stroke.borrow_mut() = Some((event.pointer_id(), true));
            Some(Edit::Toggle(square))
        })
    };
    let moved = {
        let (board, node, stroke, edit) =
            (board.clone(), node.clone(), stroke.clone(), edit.clone());
        Callback::from(move |event: PointerEvent| {
            let Some((id, was_inside)) =
                (*stroke.borrow()).filter(|&(id, _)| id == event.pointer_id())
            else {
                return;
            };
            let Some((square, is_inside)) = locate(&board, &node, &event) else { return };
            *stroke.borrow_mut() = Some((id, is_inside));
            if is_inside || was_inside {
                edit.emit(Edit::PaintTo(square));
            }
            if !is_inside {
                edit.emit(Edit::Lift);
            }
        })
    };
    let up = edit.pick(move |event: PointerEvent| {
        stroke.borrow_mut().take_if(|(id, _)| *id == event.pointer_id())?;
        Some(if event.type_() == "pointercancel" { Edit::Abandon } else { Edit::Release })
    });

    let flip = Callback::from(move |square| {
        edit.emit(Edit::Toggle(square));
        edit.emit(Edit::Release);
    });
    // A click that no pointer made comes from a key or a screen reader.
    let click = match clicks {
        Clicks::Paint => {
            flip.pick(|event: MouseEvent| target(&event).filter(|_| event.detail() == 0))
        }
        Clicks::Tap => flip.pick(|event: MouseEvent| target(&event)),
        Clicks::Report(report) => report.pick(|event: MouseEvent| target(&event)),
    };
    let key = {
        let (board, node) = (board.clone(), node.clone());
        flip.pick(move |event: KeyboardEvent| {
            let from = target(&event)?;
            let to = destination(&board, from, &event)?;
            event.prevent_default();
            browser::focus(&node, &format!("[data-testid={}]", test_id(to)));
            let paints = event.shift_key() && event.key().starts_with("Arrow");
            (paints && board.is_tile(to) != board.is_tile(from)).then_some(to)
        })
    };
    let on_board = Square {
        row: cursor.row.min(board.rows() - 1),
        column: cursor.column.min(board.columns() - 1),
    };
    let focus = Callback::from(move |event: FocusEvent| {
        target(&event).into_iter().for_each(|square| cursor.set(square))
    });
    let area = tag("div")
        .node(&node)
        .onpointerdown(paints.then_some(down))
        .onpointermove(moved)
        .onpointerup(up.clone())
        .onpointercancel(up)
        .onclick(click)
        .onkeydown(key)
        .onfocusin(focus);
    BoardInput { area, cursor: on_board }
}

/// The cell nearest to the pointer, and whether the pointer is in it.
fn locate(board: &Board, node: &NodeRef, event: &PointerEvent) -> Option<(Square, bool)> {
    let area = node.cast::<Element>()?.get_bounding_client_rect();
    // web-sys rounds these to whole pixels, which is a good part of a small cell.
    let exact = |name: &str| js_sys::Reflect::get(event, &name.into()).ok()?.as_f64();
    let (x, y) = (
        (exact("clientX")? - area.left()) / area.width(),
        (exact("clientY")? - area.top()) / area.height(),
    );
    let index = |share: f64, length: usize| ((share * length as f64) as usize).min(length - 1);
    let square = Square { row: index(y, board.rows()), column: index(x, board.columns()) };
    // Of a zoomed board, only what is in the frame can be painted.
    let frame = node.cast::<Element>()?.closest(".board-frame").ok()??.get_bounding_client_rect();
    let is_in_frame = (frame.left()..frame.right()).contains(&exact("clientX")?)
        && (frame.top()..frame.bottom()).contains(&exact("clientY")?);
    Some((square, is_in_frame && (0.0..1.0).contains(&x) && (0.0..1.0).contains(&y)))
}

fn target(event: &Event) -> Option<Square> {
    let id = browser::closest(event, "[data-tile]")?.get_attribute("data-testid")?;
    let mut indices =
        id.split('-').skip(1).map(|number| number.parse::<usize>().ok()?.checked_sub(1));
    Some(Square { row: indices.next()??, column: indices.next()?? })
}

fn destination(
    board: &Board,
    Square { row, column }: Square,
    event: &KeyboardEvent,
) -> Option<Square> {
    let (bottom, right) = (board.rows() - 1, board.columns() - 1);
    let far = event.ctrl_key() || event.meta_key();
    let (row, column) = match event.key().as_str() {
        _ if event.alt_key() => return None,
        "ArrowUp" => (row.saturating_sub(1), column),
        "ArrowDown" => (bottom.min(row + 1), column),
        "ArrowLeft" => (row, column.saturating_sub(1)),
        "ArrowRight" => (row, right.min(column + 1)),
        "Home" => (if far { 0 } else { row }, 0),
        "End" => (if far { bottom } else { row }, right),
        _ => return None,
    };
    Some(Square { row, column })
}
