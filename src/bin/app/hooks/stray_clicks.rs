//! Dropping clicks that were not meant for what they land on.
//!
//! One is the second half of a double click, when the first half has taken its target away or
//! is not to be repeated. The other is a press that has already done its job, by closing a menu. Both are stopped at the
//! window, so no button, dialog or board needs to know.

use gloo::utils::document;
use web_sys::Element;
use yew::prelude::*;

use super::events::use_early_window_event;
use super::long_press::is_finger;
use crate::browser::dom;

/// The longest pause within a double click.
const PAUSE_MS: f64 = 500.0;
/// How many pixels apart its halves may be.
const MOUSE_REACH: f64 = 8.0;
const FINGER_REACH: f64 = 30.0;
/// What counts as one target. The whole board does, so that quick taps on its cells all count.
const TARGETS: &str = "button:not([data-tile]), a, label, summary, [role=grid], [data-step]";

/// A press that may turn out to be the first half of a double click.
struct FirstHalf {
    press: PointerEvent,
    target: Element,
    released_at: f64,
}

/// A press whose click is still to come.
struct Pending {
    press: PointerEvent,
    is_second_half: bool,
}

#[derive(Default)]
struct Guard {
    first_half: Option<FirstHalf>,
    pending: Option<Pending>,
}

/// Guards the whole page.
#[hook]
pub fn use_stray_click_guard() {
    let guard = use_mut_ref(Guard::default);
    let on_pointer = {
        let guard = guard.clone();
        Callback::from(move |event: PointerEvent| guard.borrow_mut().hear_pointer(event))
    };
    let on_mouse = Callback::from(move |event: MouseEvent| guard.borrow_mut().hear_mouse(&event));
    use_early_window_event("pointerdown", on_pointer.clone());
    use_early_window_event("pointerup", on_pointer.clone());
    use_early_window_event("pointercancel", on_pointer);
    use_early_window_event("mousedown", on_mouse.clone());
    use_early_window_event("click", on_mouse);
}

/// Makes an event do nothing more. If it is a `pointerdown`, its click will do nothing either.
pub fn swallow(event: &Event) {
    event.prevent_default();
    event.stop_propagation();
}

impl Guard {
    fn hear_pointer(&mut self, event: PointerEvent) {
        match event.type_().as_str() {
            "pointerdown" => self.press(event),
            "pointerup" => self.release(&event),
            // The press became a scroll.
            _ => *self = Self::default(),
        }
    }

    fn press(&mut self, press: PointerEvent) {
        let is_second_half = self.first_half.as_ref().is_some_and(|first| first.strays_to(&press));
        if is_second_half {
            // The board and the tree act on a press, without waiting for its click.
            press.stop_propagation();
        } else {
            let target = dom::closest(&press, TARGETS).or_else(|| press.target_dyn_into());
            let released_at = f64::NEG_INFINITY;
            self.first_half =
                target.map(|target| FirstHalf { press: press.clone(), target, released_at });
        }
        self.pending = Some(Pending { press, is_second_half });
    }

    fn release(&mut self, event: &PointerEvent) {
        let is_first_half = self.pending.as_ref().is_some_and(|pending| !pending.is_second_half);
        if is_first_half && let Some(first) = &mut self.first_half {
            first.released_at = event.time_stamp();
        }
    }

    fn hear_mouse(&mut self, event: &MouseEvent) {
        // A click that no pointer made comes from a key or a screen reader.
        if event.detail() == 0 {
            return;
        }
        let Some(pending) = &self.pending else { return };
        // The system counts a mouse's clicks by the person's own setting. Safari counts no taps.
        let is_double = is_finger(&pending.press) || event.detail() > 1;
        if pending.press.default_prevented() || (pending.is_second_half && is_double) {
            swallow(event);
        }
        if event.type_() == "click" {
            self.pending = None;
        }
    }
}

impl FirstHalf {
    /// Whether `second` only repeats this press, whose target has gone or has done its job.
    fn strays_to(&self, second: &PointerEvent) -> bool {
        let reach = if is_finger(second) { FINGER_REACH } else { MOUSE_REACH };
        let is_soon = second.time_stamp() - self.released_at < PAUSE_MS;
        let is_near = dom::distance(&self.press, second) <= reach;
        if !is_soon || !is_near {
            return false;
        }
        if self.press.default_prevented() {
            return true;
        }
        if self.holds(second.target_dyn_into()) {
            // A link that is still there, such as “Next step”, now belongs to another screen.
            return self.target.has_attribute("href") || self.target.has_attribute("data-once");
        }
        !self.is_still_there()
    }

    fn is_still_there(&self) -> bool {
        let x = self.press.client_x() as f32;
        let y = self.press.client_y() as f32;
        self.holds(document().element_from_point(x, y))
    }

    fn holds(&self, element: Option<Element>) -> bool {
        self.target.contains(element.as_deref())
    }
}
