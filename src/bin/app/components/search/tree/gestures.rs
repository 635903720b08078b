//! Dragging, pinching and clicking on the tree.

use std::cell::RefCell;
use std::rc::Rc;

use web_sys::Element;
use yew::prelude::*;

use super::camera::Camera;
use crate::browser;

/// A press that moves further than this is a drag, not a click.
const SLOP: f64 = 6.0;

/// The pointers that are down, and how far they have moved.
#[derive(Default)]
pub struct Gestures {
    pointers: Vec<(i32, (f64, f64))>,
    travelled: f64,
    /// The step of the node where the press began.
    target: Option<u64>,
}

impl Gestures {
    pub fn is_active(&self) -> bool {
        !self.pointers.is_empty()
    }

    /// Takes any pointer event. Gives the step to go to if that completed a click on a node.
    pub fn handle(
        &mut self,
        event: &PointerEvent,
        area: &Element,
        camera: &mut Camera,
    ) -> Option<u64> {
        let (id, at) = (event.pointer_id(), position(event, area));
        let index = self.pointers.iter().position(|pointer| pointer.0 == id);
        match (event.type_().as_str(), index) {
            ("pointerdown", _) if event.button() == 0 => {
                let node = browser::closest(event, "[data-step]").filter(|_| !self.is_active());
                self.target = node.and_then(|node| node.get_attribute("data-step")?.parse().ok());
                self.travelled = 0.0;
                self.pointers.push((id, at));
                let _ = area.set_pointer_capture(id);
            }
            ("pointermove", Some(index)) => {
                let before = std::mem::replace(&mut self.pointers[index].1, at);
                let share = self.pointers.len() as f64;
                (camera.x, camera.y) =
                    (camera.x + (at.0 - before.0) / share, camera.y + (at.1 - before.1) / share);
                self.travelled += distance(before, at);
                if let Some(&(_, other)) = self.pointers.iter().find(|pointer| pointer.0 != id) {
                    let middle = ((at.0 + other.0) / 2.0, (at.1 + other.1) / 2.0);
                    camera.zoom(
                        distance(at, other).max(1.0) / distance(before, other).max(1.0),
                        middle,
                    );
                }
            }
            (kind @ ("pointerup" | "pointercancel"), Some(index)) => {
                self.pointers.remove(index);
                return self
                    .target
                    .take()
                    .filter(|_| kind == "pointerup" && self.travelled <= SLOP);
            }
            _ => {}
        }
        None
    }
}

/// Shift with an arrow pans, since the arrows alone step. Returns whether it did.
pub fn pan_by_key(event: &KeyboardEvent, camera: &mut Camera) -> bool {
    const STRIDE: f64 = 60.0;
    match (event.shift_key(), event.key().as_str()) {
        (true, "ArrowLeft") => camera.x += STRIDE,
        (true, "ArrowRight") => camera.x -= STRIDE,
        (true, "ArrowUp") => camera.y += STRIDE,
        (true, "ArrowDown") => camera.y -= STRIDE,
        _ => return false,
    }
    event.prevent_default();
    true
}

/// Zooms on Ctrl and the wheel, which is also how a trackpad reports a pinch.
#[hook]
pub fn use_wheel_zoom(area: NodeRef, camera: Rc<RefCell<Camera>>) {
    let update = use_force_update();
    use_effect_with(area, move |area| {
        let options = gloo::events::EventListenerOptions::enable_prevent_default();
        let listener = area.cast::<Element>().map(|area| {
            gloo::events::EventListener::new_with_options(
                &area.clone(),
                "wheel",
                options,
                move |event| {
                    let event: &WheelEvent = wasm_bindgen::JsCast::unchecked_ref(event);
                    if event.ctrl_key() || event.meta_key() {
                        event.prevent_default();
                        camera.borrow_mut().zoom(
                            1.0 - event.delta_y().clamp(-25.0, 25.0) / 120.0,
                            position(event, &area),
                        );
                        update.force_update();
                    }
                },
            )
        });
        move || drop(listener)
    });
}

/// From the middle of the top edge.
fn position(event: &MouseEvent, area: &Element) -> (f64, f64) {
    let area = area.get_bounding_client_rect();
    (
        f64::from(event.client_x()) - area.left() - area.width() / 2.0,
        f64::from(event.client_y()) - area.top(),
    )
}

fn distance(a: (f64, f64), b: (f64, f64)) -> f64 {
    ((a.0 - b.0).powi(2) + (a.1 - b.1).powi(2)).sqrt()
}
