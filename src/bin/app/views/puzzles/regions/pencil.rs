//! Crossing tiles out: by a drag, a long press or the right button. A drag is one move for Undo.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gloo::timers::callback::Timeout;
use rookery::Square;
use rookery::teach::puzzle::Turn;
use rookery::teach::puzzle::regions::Note;
use web_sys::Element;
use yew::prelude::*;

use crate::browser::dom;
use crate::context::Store;
use crate::hooks::HOLD_MS;
use crate::ui::board::nearest_square;

/// A tap may slide this many pixels, even into the next tile, and still be a tap.
const TAP_SLIDE: f64 = 12.0;

/// A press that is a tap unless it is held or dragged.
struct Undecided {
    press: PointerEvent,
    square: Square,
    _timer: Timeout,
}

#[derive(Clone, Copy)]
struct Stroke {
    last: Square,
    /// The first tile decides whether the stroke draws crosses or rubs them out.
    is_drawing: bool,
    has_changed_a_tile: bool,
}

pub struct Pencil {
    store: Store,
    /// Whether attacked tiles already show a cross, and so need none.
    skips_attacked: bool,
    undecided: RefCell<Option<Undecided>>,
    stroke: Cell<Option<Stroke>>,
    /// Whether the latest press has done its job, which leaves nothing for its click or menu to do.
    pub has_acted: Cell<bool>,
}

impl Pencil {
    pub fn new(store: Store, skips_attacked: bool) -> Self {
        Self {
            store,
            skips_attacked,
            undecided: RefCell::new(None),
            stroke: Cell::new(None),
            has_acted: Cell::new(false),
        }
    }

    pub fn toggle(&self, square: Square) {
        self.begin(square);
        self.end();
    }

    /// A tap rubs a cross out, and otherwise places a rook or lifts one.
    pub fn tap(&self, square: Square) {
        if self.store.latest().play.attempt.notes.crosses.contains(square) {
            self.toggle(square);
        } else {
            self.store.dispatch(Turn::Press(square));
        }
    }

    pub fn press(self: &Rc<Self>, area: &Element, event: &PointerEvent) {
        self.end();
        self.has_acted.set(false);
        if !event.is_primary() {
            return;
        }
        let square = self.square_under(area, event);
        if event.button() == 2 {
            self.begin(square);
        } else if event.button() == 0 {
            let pencil = Rc::downgrade(self);
            let timer = Timeout::new(HOLD_MS, move || {
                if let Some(pencil) = pencil.upgrade().filter(|pencil| !pencil.has_acted.get()) {
                    pencil.begin(square);
                }
            });
            self.undecided.replace(Some(Undecided { press: event.clone(), square, _timer: timer }));
        }
    }

    /// A quick drag reports few positions, so the cells between them are filled in.
    pub fn drag(&self, area: &Element, event: &PointerEvent) {
        // The whole window's moves come here, and finding the tile reads the layout.
        if self.undecided.borrow().is_none() && self.stroke.get().is_none() {
            return;
        }
        let to = self.square_under(area, event);
        let has_left = |start: &mut Undecided| {
            start.square != to && dom::distance(&start.press, event) > TAP_SLIDE
        };
        let start = self.undecided.borrow_mut().take_if(has_left);
        if let Some(start) = start.filter(|_| !self.has_acted.get()) {
            self.begin(start.square);
        }
        let Some(mut stroke) = self.stroke.get() else { return };
        while stroke.last != to {
            stroke.last = Square {
                row: step_towards(stroke.last.row, to.row),
                column: step_towards(stroke.last.column, to.column),
            };
            self.mark(&mut stroke);
        }
        self.stroke.set(Some(stroke));
    }

    /// A tap acts here, since a browser may drop the click of one that comes just after a drag.
    pub fn release(&self) {
        if let Some(tap) = self.undecided.take()
            && !self.has_acted.replace(true)
        {
            self.tap(tap.square);
        }
        self.end();
    }

    pub fn end(&self) {
        self.undecided.take();
        self.stroke.set(None);
    }

    fn begin(&self, square: Square) {
        self.has_acted.set(true);
        let is_drawing = !self.store.latest().play.attempt.notes.crosses.contains(square);
        let mut stroke = Stroke { last: square, is_drawing, has_changed_a_tile: false };
        self.mark(&mut stroke);
        self.stroke.set(Some(stroke));
    }

    fn mark(&self, stroke: &mut Stroke) {
        let square = stroke.last;
        let before = self.store.latest().play.clone();
        let Some(map) = before.puzzle.regions() else { return };
        if !stroke.is_drawing {
            self.store.dispatch(Turn::Note(Note::Uncross(square)));
        } else if !(self.skips_attacked && before.region_picture(map).attacked.contains(square)) {
            self.store.dispatch(Turn::Note(Note::Cross(square)));
        }
        if self.store.latest().play.attempt != before.attempt {
            if stroke.has_changed_a_tile {
                self.store.dispatch(Turn::Join);
            }
            stroke.has_changed_a_tile = true;
        }
    }

    fn square_under(&self, area: &Element, event: &PointerEvent) -> Square {
        nearest_square(self.store.latest().play.puzzle.board(), area, event)
    }
}

fn step_towards(from: usize, to: usize) -> usize {
    to.clamp(from.saturating_sub(1), from + 1)
}
