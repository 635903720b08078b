//! Runs requests in workers or, where that fails, in short slices on this thread.

use std::cell::{Cell, RefCell};

use gloo::timers::callback::Timeout;
use rookery::state::work::{Answer, Dispatcher, Effect, Order, Request, Runner};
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
    workers: Vec<Worker>,
    /// Stands in for the first worker if that fails.
    local: Option<Runner>,
    slice_is_due: bool,
    listeners: Vec<(u32, Callback<News>)>,
}

thread_local! {
    static JOBS: RefCell<Jobs> = RefCell::new(Jobs {
        dispatcher: Dispatcher::new(worker_count()),
        workers: Vec::new(),
        local: None,
        slice_is_due: false,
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
        |report| update(|jobs| jobs.dispatcher.hear(report)),
        move || update(|jobs| jobs.lose(index)),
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
        while self.workers.len() <= worker {
            self.workers.push(spawn(self.workers.len()));
        }
        self.workers[worker].send(&order);
    }

    /// Carries on without the worker at `index`: with the first alone, or else with none.
    fn lose(&mut self, index: usize) {
        if index < self.workers.len() {
            self.workers.truncate(index.min(1));
            self.local = (index == 0).then(|| Runner::new(now));
            self.dispatcher.carry_on_alone();
        }
    }

    fn keep_going(&mut self) {
        let has_work = self.local.as_ref().is_some_and(|runner| !runner.is_idle());
        if has_work && !self.slice_is_due {
            self.slice_is_due = true;
            Timeout::new(0, || update(Self::run_slice)).forget();
        }
    }

    fn run_slice(&mut self) {
        self.slice_is_due = false;
        if let Some(report) = self.local.as_mut().and_then(|runner| runner.advance(LOCAL_SLICE)) {
            self.dispatcher.hear(report);
        }
    }
}
