//! Runs requests in the worker or, where that fails, in short slices on this thread.

use std::cell::RefCell;

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use js_sys::Uint8Array;
use rookery::internal::work::{Answer, Order, Report, Request, Runner};
use wasm_bindgen::JsCast;
use web_sys::{Event, MessageEvent, Worker};
use yew::Callback;

/// A few milliseconds of the page's code, which is built for size.
const LOCAL_SLICE: u64 = 1_500_000;

enum Place {
    /// Orders sent now would be lost, so they wait.
    Starting(Worker),
    Worker(Worker),
    Here {
        runner: Runner,
        slice_is_due: bool,
    },
}

struct Jobs {
    place: Place,
    open: Vec<(u32, Request, Callback<Answer>)>,
    last_id: u32,
}

thread_local! {
    static JOBS: RefCell<Jobs> = RefCell::new(Jobs {
        place: spawn().map_or_else(Place::here, Place::Starting),
        open: Vec::new(),
        last_id: 0,
    });
}

/// Dropping it cancels the job.
pub struct Ticket(u32);

impl Drop for Ticket {
    fn drop(&mut self) {
        JOBS.with_borrow_mut(|jobs| {
            if jobs.close(self.0).is_some() {
                jobs.place.send(Order::Cancel(self.0));
            }
        });
    }
}

pub fn start(request: Request, on_answer: Callback<Answer>) -> Ticket {
    JOBS.with_borrow_mut(|jobs| {
        jobs.last_id = jobs.last_id.wrapping_add(1);
        jobs.open.push((jobs.last_id, request.clone(), on_answer));
        jobs.place.send(Order::Start(jobs.last_id, request));
        Ticket(jobs.last_id)
    })
}

/// Loads the worker now, so that it is there when the first large board comes.
pub fn warm_up() {
    JOBS.with(|_| ());
}

fn spawn() -> Option<Worker> {
    let meta = gloo::utils::document().query_selector("meta[name=rookery-worker]").ok()??;
    let worker = Worker::new(&meta.get_attribute("content")?).ok()?;
    EventListener::new(&worker, "message", |event| match decode(event) {
        Some(report) => receive(report),
        None => JOBS.with_borrow_mut(Jobs::give_up_on_worker),
    })
    .forget();
    EventListener::new(&worker, "error", |_| JOBS.with_borrow_mut(Jobs::give_up_on_worker))
        .forget();
    Some(worker)
}

fn decode(event: &Event) -> Option<Report> {
    postcard::from_bytes(&Uint8Array::new(&event.dyn_ref::<MessageEvent>()?.data()).to_vec()).ok()
}

fn receive(report: Report) {
    match report {
        Report::Ready => JOBS.with_borrow_mut(|jobs| {
            if let Place::Starting(worker) = &jobs.place {
                jobs.move_to(Place::Worker(worker.clone()));
            }
        }),
        Report::Done(id, answer) => {
            if let Some(on_answer) = JOBS.with_borrow_mut(|jobs| jobs.close(id)) {
                on_answer.emit(answer);
            }
        }
    }
}

fn run_slice() {
    let report = JOBS.with_borrow_mut(|jobs| {
        let Place::Here { runner, slice_is_due } = &mut jobs.place else { return None };
        *slice_is_due = false;
        let report = runner.advance(LOCAL_SLICE);
        jobs.place.keep_going();
        report
    });
    report.into_iter().for_each(receive);
}

impl Jobs {
    fn close(&mut self, id: u32) -> Option<Callback<Answer>> {
        let index = self.open.iter().position(|job| job.0 == id)?;
        Some(self.open.remove(index).2)
    }

    fn move_to(&mut self, place: Place) {
        self.place = place;
        for (id, request, _) in &self.open {
            self.place.send(Order::Start(*id, request.clone()));
        }
    }

    fn give_up_on_worker(&mut self) {
        if let Place::Starting(worker) | Place::Worker(worker) = &self.place {
            worker.terminate();
            self.move_to(Place::here());
        }
    }
}

impl Place {
    fn here() -> Self {
        Self::Here { runner: Runner::default(), slice_is_due: false }
    }

    fn send(&mut self, order: Order) {
        match self {
            Self::Starting(_) => {}
            Self::Worker(worker) => {
                // Neither step can fail for plain data.
                let bytes = postcard::to_allocvec(&order).unwrap_or_default();
                let _ = worker.post_message(&Uint8Array::from(&bytes[..]));
            }
            Self::Here { runner, .. } => runner.take(order),
        }
        self.keep_going();
    }

    fn keep_going(&mut self) {
        if let Self::Here { runner, slice_is_due } = self
            && !runner.is_idle()
            && !std::mem::replace(slice_is_due, true)
        {
            Timeout::new(0, run_slice).forget();
        }
    }
}
