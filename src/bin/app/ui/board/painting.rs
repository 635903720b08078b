//! Painting the board by dragging a pointer over it.
//!
//! The listeners are on the board, and the cell is worked out from the position. A touch stays
//! with the element where it began, so listeners on cells would miss a drag.

use std::cell::Cell;
use std::rc::Rc;

use rookery::state::Edit;
use rookery::{Board, Square};
use web_sys::{DomRect, Element};
use yew::prelude::*;

use crate::context::{Store, use_store};

#[derive(Clone, Copy)]
struct Stroke {
    pointer: i32,
    is_over_board: bool,
}

pub struct Painter {
    store: Store,
    /// The element that holds the cells.
    area: NodeRef,
    stroke: Cell<Option<Stroke>>,
}

/// The handler for every kind of pointer event on `area`.
#[hook]
pub fn use_painting(area: &NodeRef, board: &Rc<Board>) -> Callback<PointerEvent> {
    let store = use_store();
    let painter = use_memo(area.clone(), |area| Painter {
        store,
        area: area.clone(),
        stroke: Cell::new(None),
    });
    let board = board.clone();
    Callback::from(move |event: PointerEvent| match event.type_().as_str() {
        "pointerdown" => painter.begin(&board, &event),
        "pointermove" => painter.extend(&board, &event),
        "pointerup" => painter.end(&event, Edit::Release),
        _ => painter.end(&event, Edit::Abandon),
    })
}

impl Painter {
    fn begin(&self, board: &Board, event: &PointerEvent) {
        // A second finger means scrolling or zooming.
        if !event.is_primary() {
            if self.stroke.take().is_some() {
                self.store.dispatch(Edit::Abandon);
            }
            return;
        }
        let Some(area) = self.area.cast::<Element>() else { return };
        if event.button() == 0 {
            let _ = area.set_pointer_capture(event.pointer_id());
            self.stroke.set(Some(Stroke { pointer: event.pointer_id(), is_over_board: true }));
            self.store.dispatch(Edit::Toggle(nearest_square(board, &area, event)));
        }
    }

    fn extend(&self, board: &Board, event: &PointerEvent) {
        let Some(stroke) = self.stroke_of(event) else { return };
        let Some(area) = self.area.cast::<Element>() else { return };
        let is_over_board = is_over_visible_part(&area, event);
        self.stroke.set(Some(Stroke { is_over_board, ..stroke }));
        if is_over_board || stroke.is_over_board {
            self.store.dispatch(Edit::PaintTo(nearest_square(board, &area, event)));
        }
        if !is_over_board {
            self.store.dispatch(Edit::Lift);
        }
    }

    fn end(&self, event: &PointerEvent, edit: Edit) {
        if self.stroke_of(event).is_some() {
            self.stroke.set(None);
            self.store.dispatch(edit);
        }
    }

    fn stroke_of(&self, event: &PointerEvent) -> Option<Stroke> {
        self.stroke.get().filter(|stroke| stroke.pointer == event.pointer_id())
    }
}

/// web-sys rounds a pointer's position to whole pixels, which is a good part of a small cell.
fn exact_position(event: &PointerEvent) -> (f64, f64) {
    let read = |name: &str| js_sys::Reflect::get(event, &name.into()).ok()?.as_f64();
    (read("clientX").unwrap_or_default(), read("clientY").unwrap_or_default())
}

fn nearest_square(board: &Board, area: &Element, event: &PointerEvent) -> Square {
    let area = area.get_bounding_client_rect();
    let (x, y) = exact_position(event);
    let row = (y - area.top()) / area.height() * board.rows() as f64;
    let column = (x - area.left()) / area.width() * board.columns() as f64;
    Square {
        row: (row as usize).min(board.rows() - 1),
        column: (column as usize).min(board.columns() - 1),
    }
}

/// Of a zoomed board, only what is in the frame can be painted.
fn is_over_visible_part(area: &Element, event: &PointerEvent) -> bool {
    let Ok(Some(frame)) = area.closest(".board-frame") else { return false };
    let position = exact_position(event);
    contains(&area.get_bounding_client_rect(), position)
        && contains(&frame.get_bounding_client_rect(), position)
}

fn contains(area: &DomRect, (x, y): (f64, f64)) -> bool {
    (area.left()..area.right()).contains(&x) && (area.top()..area.bottom()).contains(&y)
}
