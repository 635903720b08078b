//! The work's side of a job: reporting effort, and handing out tasks.

use std::any::Any;
use std::cell::{Cell, RefCell};
use std::future::poll_fn;
use std::pin::Pin;
use std::task::Poll;

/// What running work and its caller know of each other.
#[derive(Default)]
pub struct Pace {
    /// The effort that may be spent before the next pause.
    pub(super) slice_left: Cell<u64>,
    /// Progress is in estimated effort, which may differ from the effort really spent.
    pub(super) expected: Cell<f64>,
    pub(super) done: Cell<f64>,
    /// How many tasks the caller can run at once.
    pub(super) helpers: usize,
    pub(super) handed_out: RefCell<Vec<Box<dyn AnyTask>>>,
    pub(super) handed_back: RefCell<Option<Vec<AnyOutput>>>,
}

impl Pace {
    /// Records `effort`, and pauses the job if that used up the slice.
    pub fn spend(&self, effort: usize) -> impl Future<Output = ()> {
        self.slice_left.set(self.slice_left.get().saturating_sub(effort as u64));
        poll_fn(|_| if self.slice_left.get() == 0 { Poll::Pending } else { Poll::Ready(()) })
    }

    /// Announces work that is about to be done.
    pub fn expect(&self, effort: f64) {
        self.expected.set(self.expected.get() + effort);
    }

    /// Records that some of the announced work is done.
    pub fn gain(&self, effort: f64) {
        self.done.set(self.done.get() + effort);
    }

    /// How many tasks the caller can run at once. If it is 1, the work must run them itself.
    pub fn helpers(&self) -> usize {
        self.helpers.max(1)
    }

    /// Pauses until the caller has run `tasks`, and gives their outputs in any order.
    pub async fn hand_out<T: Task>(&self, tasks: Vec<T>) -> Vec<T::Output> {
        let effort = tasks.iter().map(T::cost).sum();
        for task in tasks {
            self.handed_out.borrow_mut().push(Box::new(task));
        }
        let outputs = poll_fn(|_| match self.handed_back.take() {
            Some(outputs) => Poll::Ready(outputs),
            None => Poll::Pending,
        })
        .await;
        self.gain(effort);
        outputs
            .into_iter()
            .map(|output| *output.downcast().expect("the caller hands back these tasks' outputs"))
            .collect()
    }
}

/// How far some work has come, in estimated effort.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(feature = "worker", derive(serde::Serialize, serde::Deserialize))]
pub struct Progress {
    pub done: f64,
    pub expected: f64,
}

impl Progress {
    /// The share that is done, from 0 to 1, counting what helpers have `done_elsewhere`.
    pub fn share(self, done_elsewhere: f64) -> f64 {
        ((self.done + done_elsewhere) / self.expected.max(1.0)).min(1.0)
    }
}

/// A piece of some work that needs nothing from the rest, so another thread or worker can do it.
pub trait Task: Any + Sync {
    type Output: Any + Send;

    /// An estimate of the effort.
    fn cost(&self) -> f64;

    fn run(&self, pace: &Pace) -> impl Future<Output = Self::Output>;
}

/// A [`Task`] with its type hidden. This spares [`Pace`], and so all long work, a type parameter.
pub(super) trait AnyTask: Any + Sync {
    fn run_any<'a>(&'a self, pace: &'a Pace) -> Pin<Box<dyn Future<Output = AnyOutput> + 'a>>;
}

pub(super) type AnyOutput = Box<dyn Any + Send>;

impl<T: Task> AnyTask for T {
    fn run_any<'a>(&'a self, pace: &'a Pace) -> Pin<Box<dyn Future<Output = AnyOutput> + 'a>> {
        Box::pin(async { Box::new(self.run(pace).await) as AnyOutput })
    }
}
