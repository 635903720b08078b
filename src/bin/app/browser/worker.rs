//! One Web Worker, as seen from the page.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use js_sys::Uint8Array;
use rookery::state::work::{Order, Report};
use wasm_bindgen::JsCast;
use web_sys::{Event, MessageEvent};

use super::dom;

/// Dropping it ends the worker.
pub struct Worker {
    handle: Option<web_sys::Worker>,
    /// Orders sent before the worker is ready would be lost, so until then they wait here.
    waiting: Rc<RefCell<Option<Vec<Order>>>>,
    /// They go with the worker, so that its last words are not taken for its replacement's.
    _listeners: Vec<EventListener>,
}

impl Worker {
    /// `on_failure` is called later if the worker is refused, cannot load, or throws.
    pub fn spawn(
        on_report: impl Fn(Report) + 'static,
        on_failure: impl Fn() + Copy + 'static,
    ) -> Self {
        let waiting = Rc::new(RefCell::new(Some(Vec::new())));
        let Some(handle) = address().and_then(|address| web_sys::Worker::new(&address).ok()) else {
            Timeout::new(0, on_failure).forget();
            return Self { handle: None, waiting, _listeners: Vec::new() };
        };
        let target = handle.clone();
        let backlog = waiting.clone();
        let messages = EventListener::new(&handle, "message", move |event| match decode(event) {
            Some(Report::Ready) => {
                for order in backlog.take().unwrap_or_default() {
                    post(&target, &order);
                }
                on_report(Report::Ready);
            }
            Some(report) => on_report(report),
            None => on_failure(),
        });
        let errors = EventListener::new(&handle, "error", move |_| on_failure());
        Self { handle: Some(handle), waiting, _listeners: vec![messages, errors] }
    }

    pub fn send(&self, order: &Order) {
        if let Some(waiting) = self.waiting.borrow_mut().as_mut() {
            waiting.push(order.clone());
        } else if let Some(handle) = &self.handle {
            post(handle, order);
        }
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        if let Some(handle) = &self.handle {
            handle.terminate();
        }
    }
}

fn address() -> Option<String> {
    dom::find("meta[name=rookery-worker]")?.get_attribute("content")
}

fn post(worker: &web_sys::Worker, order: &Order) {
    // Neither step can fail for plain data.
    let bytes = postcard::to_allocvec(order).unwrap_or_default();
    let _ = worker.post_message(&Uint8Array::from(&bytes[..]));
}

fn decode(event: &Event) -> Option<Report> {
    let message: &MessageEvent = event.dyn_ref()?;
    let bytes = Uint8Array::new(&message.data()).to_vec();
    postcard::from_bytes(&bytes).ok()
}
