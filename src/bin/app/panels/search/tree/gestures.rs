//! What dragging, pinching, clicking, the wheel and the keys do to the tree.

use web_sys::Element;
use yew::prelude::*;

use super::camera::{Camera, Point};
use crate::browser::dom;

/// A press that moves further than this is a drag, not a click.
const CLICK_TOLERANCE: f64 = 6.0;
const KEY_STRIDE: f64 = 60.0;

struct Pointer {
    id: i32,
    at: Point,
}

/// What one move of a pointer asks of the camera.
pub struct Motion {
    shift: Point,
    /// For a pinch: how much it spread, and around what.
    zoom: Option<(f64, Point)>,
}

impl Motion {
    pub fn apply(&self, camera: &mut Camera) {
        camera.x += self.shift.x;
        camera.y += self.shift.y;
        if let Some((spread, middle)) = self.zoom {
            camera.zoom(spread, middle);
        }
    }
}

/// The pointers that are down, and how far they have moved.
#[derive(Default)]
pub struct Gestures {
    pointers: Vec<Pointer>,
    travelled: f64,
    /// The step of the node where the press began.
    pressed_step: Option<u64>,
}

impl Gestures {
    pub fn is_active(&self) -> bool {
        !self.pointers.is_empty()
    }

    pub fn press(&mut self, event: &PointerEvent, area: &Element) {
        if event.button() != 0 {
            return;
        }
        self.pressed_step = if self.is_active() { None } else { step_under(event) };
        self.travelled = 0.0;
        self.pointers.push(Pointer { id: event.pointer_id(), at: position(event, area) });
        let _ = area.set_pointer_capture(event.pointer_id());
    }

    pub fn drag(&mut self, event: &PointerEvent, area: &Element) -> Option<Motion> {
        let id = event.pointer_id();
        let fingers = self.pointers.len() as f64;
        let pointer = self.pointers.iter_mut().find(|pointer| pointer.id == id)?;
        let from = pointer.at;
        let to = position(event, area);
        pointer.at = to;
        self.travelled += distance(from, to);
        let shift = Point { x: (to.x - from.x) / fingers, y: (to.y - from.y) / fingers };
        let other = self.pointers.iter().find(|pointer| pointer.id != id);
        let zoom = other.map(|other| {
            let middle = Point { x: to.x.midpoint(other.at.x), y: to.y.midpoint(other.at.y) };
            let spread = distance(to, other.at).max(1.0) / distance(from, other.at).max(1.0);
            (spread, middle)
        });
        Some(Motion { shift, zoom })
    }

    /// Gives the step to go to, if that completed a click on a node.
    pub fn release(&mut self, event: &PointerEvent) -> Option<u64> {
        self.pointers.retain(|pointer| pointer.id != event.pointer_id());
        let step = self.pressed_step.take()?;
        let is_click = event.type_() == "pointerup" && self.travelled <= CLICK_TOLERANCE;
        is_click.then_some(step)
    }
}

fn step_under(event: &Event) -> Option<u64> {
    dom::closest(event, "[data-step]")?.get_attribute("data-step")?.parse().ok()
}

/// How far this key pans. It takes Shift, since the arrows alone step.
pub fn pan_of_key(event: &KeyboardEvent) -> Option<Point> {
    match (event.shift_key(), event.key().as_str()) {
        (true, "ArrowLeft") => Some(Point { x: KEY_STRIDE, y: 0.0 }),
        (true, "ArrowRight") => Some(Point { x: -KEY_STRIDE, y: 0.0 }),
        (true, "ArrowUp") => Some(Point { x: 0.0, y: KEY_STRIDE }),
        (true, "ArrowDown") => Some(Point { x: 0.0, y: -KEY_STRIDE }),
        _ => None,
    }
}

/// How far the wheel zooms. It takes Ctrl, which is also how a trackpad reports a pinch.
pub fn zoom_of_wheel(event: &WheelEvent) -> Option<f64> {
    let is_zoom = event.ctrl_key() || event.meta_key();
    is_zoom.then(|| 1.0 - event.delta_y().clamp(-25.0, 25.0) / 120.0)
}

pub fn position(event: &MouseEvent, area: &Element) -> Point {
    let area = area.get_bounding_client_rect();
    Point {
        x: f64::from(event.client_x()) - area.left() - area.width() / 2.0,
        y: f64::from(event.client_y()) - area.top(),
    }
}

fn distance(a: Point, b: Point) -> f64 {
    (a.x - b.x).hypot(a.y - b.y)
}
