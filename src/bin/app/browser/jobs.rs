//! Runs requests in workers or, where that fails, in short slices on this thread.

use std::cell::{Cell, RefCell};

use gloo::timers::callback::Timeout;
use rookery::state::work::{Answer, Dispatcher, Effect, Order, Request, Runner, TICK_MS};
use yew::Callback;

use super::clock::now;
use super::worker::Worker;

/// Each has tables of its own, and all must fit the limit on memory.
const MAX_WORKERS: usize = 4;
/// A few milliseconds of work.
const LOCAL_SLICE: u64 = 1_500_000;

/// What is heard of a job.
pub enum News {
    /// The share done, from 0 to 1.
    Progress(f64),
    Done(Answer),
}

struct Jobs {
    dispatcher: Dispatcher,
    /// Each is started when there is first work for it, so small boards need none.
    workers: [Option<Worker>; MAX_WORKERS],
    /// Stands in for the first worker if that fails.
    local: Option<Runner>,
    slice_is_due: bool,
    tick_is_due: bool,
    listeners: Vec<(u32, Callback<News>)>,
}

thread_local! {
    static JOBS: RefCell<Jobs> = RefCell::new(Jobs {
        dispatcher: Dispatcher::new(worker_count()),
        workers: Default::default(),
        local: None,
        slice_is_due: false,
        tick_is_due: false,
        listeners: Vec::new(),
    });
}

fn worker_count() -> usize {
    let cores = gloo::utils::window().navigator().hardware_concurrency() as usize;
    cores.min(MAX_WORKERS)
}

/// Dropping it cancels the job.
pub struct Ticket(u32);

impl Drop for Ticket {
    fn drop(&mut self) {
        update(|jobs| {
            jobs.listeners.retain(|(ticket, _)| *ticket != self.0);
            jobs.dispatcher.cancel(self.0);
        });
    }
}

pub fn start(request: Request, listener: Callback<News>) -> Ticket {
    update(|jobs| {
        let ticket = jobs.dispatcher.start(request);
        jobs.listeners.push((ticket, listener));
        Ticket(ticket)
    })
}

/// The answer to `request`. Dropping the future cancels the job.
pub async fn ask(request: Request) -> Option<Answer> {
    let (sender, receiver) = futures::channel::oneshot::channel();
    let sender = Cell::new(Some(sender));
    let listener = move |news| {
        if let News::Done(answer) = news
            && let Some(sender) = sender.take()
        {
            // It fails only if nobody is waiting any more.
            let _ = sender.send(answer);
        }
    };
    let _ticket = start(request, Callback::from(listener));
    receiver.await.ok()
}

fn spawn(index: usize) -> Worker {
    Worker::spawn(
        move |report| update(|jobs| jobs.dispatcher.hear(index, report)),
        move || update(|jobs| jobs.dispatcher.do_without(index)),
    )
}

/// Makes a change, then does what the dispatcher asks. Listeners are called last, since they may
/// start jobs of their own.
fn update<T>(change: impl FnOnce(&mut Jobs) -> T) -> T {
    let mut calls = Vec::new();
    let result = JOBS.with_borrow_mut(|jobs| {
        let result = change(jobs);
        for effect in jobs.dispatcher.effects() {
            match effect {
                Effect::Send { worker, order } => jobs.send(worker, order),
                Effect::Dismiss { worker } => jobs.workers[worker] = None,
                Effect::TakeOver => jobs.local = Some(Runner::new(now)),
                Effect::Progress { ticket, share } => {
                    calls.push((jobs.listener(ticket), News::Progress(share)))
                }
                Effect::Done { ticket, answer } => {
                    calls.push((jobs.listener(ticket), News::Done(answer)))
                }
            }
        }
        jobs.keep_going();
        result
    });
    for (listener, news) in calls {
        listener.emit(news);
    }
    result
}

impl Jobs {
    fn listener(&self, ticket: u32) -> Callback<News> {
        self.listeners
            .iter()
            .find(|(own, _)| *own == ticket)
            .map(|(_, listener)| listener.clone())
            .unwrap_or_default()
    }

    fn send(&mut self, worker: usize, order: Order) {
        if let Some(runner) = &mut self.local {
            runner.take(order);
            return;
        }
        self.workers[worker].get_or_insert_with(|| spawn(worker)).send(&order);
    }

    fn keep_going(&mut self) {
        let has_work = self.local.as_ref().is_some_and(|runner| !runner.is_idle());
        if has_work && !self.slice_is_due {
            self.slice_is_due = true;
            Timeout::new(0, || update(Self::run_slice)).forget();
        }
        if self.dispatcher.needs_ticks() && !self.tick_is_due {
            self.tick_is_due = true;
            Timeout::new(TICK_MS, || update(Self::tick)).forget();
        }
    }

    fn tick(&mut self) {
        self.tick_is_due = false;
        self.dispatcher.tick(gloo::utils::document().hidden());
    }

    fn run_slice(&mut self) {
        self.slice_is_due = false;
        if let Some(report) = self.local.as_mut().and_then(|runner| runner.advance(LOCAL_SLICE)) {
            self.dispatcher.hear(0, report);
        }
    }
}
