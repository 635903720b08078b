//! The Web Worker: runs the page's jobs in slices, and hears new orders between them.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use js_sys::Uint8Array;
use rookery::state::work::{Report, Runner};
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageChannel, MessageEvent};

/// Under 10 ms, which is how long a cancelled job can go on.
const SLICE: u64 = 5_000_000;

struct Worker {
    scope: DedicatedWorkerGlobalScope,
    /// A message to itself starts the next slice. A timer would idle for 4 ms each time.
    alarm: MessageChannel,
    alarm_is_set: Cell<bool>,
    runner: RefCell<Runner>,
}

impl Worker {
    fn hear(&self, event: &MessageEvent) -> Result<(), JsValue> {
        let bytes = Uint8Array::new(&event.data()).to_vec();
        let order = postcard::from_bytes(&bytes).map_err(|_| "unreadable order")?;
        self.runner.borrow_mut().take(order);
        self.set_alarm()
    }

    fn work(&self) -> Result<(), JsValue> {
        self.alarm_is_set.set(false);
        if let Some(report) = self.runner.borrow_mut().advance(SLICE) {
            self.send(&report)?;
        }
        self.set_alarm()
    }

    /// Arranges for another slice, if there is work to do.
    fn set_alarm(&self) -> Result<(), JsValue> {
        if self.runner.borrow().is_idle() || self.alarm_is_set.get() {
            return Ok(());
        }
        self.alarm_is_set.set(true);
        self.alarm.port2().post_message(&JsValue::NULL)
    }

    fn send(&self, report: &Report) -> Result<(), JsValue> {
        let bytes = postcard::to_allocvec(report).map_err(|_| "unwritable report")?;
        self.scope.post_message(&Uint8Array::from(&bytes[..]))
    }
}

/// An error thrown from a handler reaches the page, which then does the work itself.
fn handler(handle: impl Fn(MessageEvent) -> Result<(), JsValue> + 'static) -> js_sys::Function {
    Closure::<dyn Fn(MessageEvent) -> Result<(), JsValue>>::new(handle)
        .into_js_value()
        .unchecked_into()
}

fn now() -> f64 {
    let scope: DedicatedWorkerGlobalScope = js_sys::global().unchecked_into();
    scope.performance().map_or_else(js_sys::Date::now, |clock| clock.now())
}

fn main() {
    let worker = Rc::new(Worker {
        scope: js_sys::global().unchecked_into(),
        alarm: MessageChannel::new().unwrap_throw(),
        alarm_is_set: Cell::new(false),
        runner: RefCell::new(Runner::new(now)),
    });
    let hearing = Rc::clone(&worker);
    worker.scope.set_onmessage(Some(&handler(move |event| hearing.hear(&event))));
    let working = Rc::clone(&worker);
    worker.alarm.port1().set_onmessage(Some(&handler(move |_| working.work())));
    worker.send(&Report::Ready).unwrap_throw();
}
