//! Telling a finger that is held still, and may then drag, from one that scrolls the page.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gloo::events::{EventListener, EventListenerOptions};
use gloo::timers::callback::Timeout;
use web_sys::EventTarget;
use yew::prelude::*;

use crate::browser::dom;

pub const HOLD_MS: u32 = 450;
/// How many pixels a finger may wander and still count as held.
const TOLERANCE: f64 = 10.0;

/// Whether this pointer scrolls the page when it is dragged, as a pen does on a touch screen.
pub fn is_finger(event: &PointerEvent) -> bool {
    match event.pointer_type().as_str() {
        "touch" => true,
        "pen" => gloo::utils::window().navigator().max_touch_points() > 0,
        _ => false,
    }
}

/// A finger that is down.
struct Touch {
    start: PointerEvent,
    _timer: Timeout,
    _listener: Option<EventListener>,
}

#[derive(Default)]
pub struct LongPress {
    touch: RefCell<Option<Touch>>,
    is_held: Rc<Cell<bool>>,
}

/// For presses on `area`, whose pointer handlers must call its methods.
#[hook]
pub fn use_long_press(area: &NodeRef) -> Rc<LongPress> {
    let long_press = use_memo((), |()| LongPress::default());
    let listening = long_press.clone();
    use_effect_with(area.clone(), move |area| {
        // Safari lets a scroll be stopped only by a listener that was there before the touch.
        let listeners =
            area.get().map(|area| [listening.stop_scrolling(&area), listening.stop_menu(&area)]);
        move || drop(listeners)
    });
    long_press
}

impl LongPress {
    /// Calls `on_hold` if the finger that has just come down stays where it is.
    pub fn begin(&self, event: &PointerEvent, on_hold: impl FnOnce() + 'static) {
        self.is_held.set(false);
        let is_held = self.is_held.clone();
        let timer = Timeout::new(HOLD_MS, move || {
            is_held.set(true);
            on_hold();
        });
        // A touch stays with its first element, even once that has left the page and the area.
        let listener = event.target().map(|target| self.stop_scrolling(&target));
        self.touch.replace(Some(Touch {
            start: event.clone(),
            _timer: timer,
            _listener: listener,
        }));
    }

    /// Gives up on a finger that moves away before it has been held.
    pub fn follow(&self, event: &PointerEvent) {
        if !self.is_held() {
            self.touch.borrow_mut().take_if(|touch| dom::distance(&touch.start, event) > TOLERANCE);
        }
    }

    /// Takes the touch for a drag without waiting.
    pub fn hold_now(&self) {
        self.is_held.set(true);
    }

    pub fn end(&self) {
        self.touch.take();
        self.is_held.set(false);
    }

    pub fn is_held(&self) -> bool {
        self.is_held.get()
    }

    /// CSS cannot do this, since `touch-action` is read only as the finger comes down.
    fn stop_scrolling(&self, target: &EventTarget) -> EventListener {
        let is_held = self.is_held.clone();
        let options = EventListenerOptions::enable_prevent_default();
        EventListener::new_with_options(target, "touchmove", options, move |event| {
            if is_held.get() && event.cancelable() {
                event.prevent_default();
            }
        })
    }

    /// To some browsers, a long press asks for their own menu.
    fn stop_menu(self: &Rc<Self>, target: &EventTarget) -> EventListener {
        let long_press = self.clone();
        let options = EventListenerOptions::enable_prevent_default();
        EventListener::new_with_options(target, "contextmenu", options, move |event| {
            if long_press.touch.borrow().is_some() {
                event.prevent_default();
            }
        })
    }
}
