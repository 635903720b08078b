//! Long work that advances by a budget.
//!
//! Such work is written as an `async` function that reports its effort to a [`Pace`]. It reads as
//! plain loops, yet a caller can run it a slice at a time, or drop it half way. There is no
//! executor and no clock. A unit of effort is roughly a nanosecond of native code.

mod threads;

use std::cell::{Cell, RefCell};
use std::future::poll_fn;
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

pub use self::threads::{Cores, finish, finish_on};
use crate::count::{Sums, Task};

/// What running work and its caller know of each other.
#[derive(Debug, Default)]
pub struct Pace {
    slice_left: Cell<u64>,
    /// Progress is in estimated effort, which may differ from the effort really spent.
    expected: Cell<f64>,
    done: Cell<f64>,
    /// How many tasks the caller can run at once. Below 2, the work runs them itself.
    helpers: usize,
    handed_out: RefCell<Vec<Task>>,
    handed_back: RefCell<Option<Vec<Sums>>>,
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

    pub fn helpers(&self) -> usize {
        self.helpers.max(1)
    }

    /// Has the caller run `tasks`, and gives their results in any order.
    pub async fn hand_out(&self, tasks: Vec<Task>) -> Vec<Sums> {
        let effort = tasks.iter().map(Task::cost).sum();
        self.handed_out.replace(tasks);
        let results = poll_fn(|_| self.handed_back.take().map_or(Poll::Pending, Poll::Ready)).await;
        self.gain(effort);
        results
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
    /// From 0 to 1, with `more` done elsewhere.
    pub fn share(self, more: f64) -> f64 {
        ((self.done + more) / self.expected.max(1.0)).min(1.0)
    }
}

/// Work that is under way.
pub struct Job<'a, T> {
    pace: Rc<Pace>,
    work: Option<Pin<Box<dyn Future<Output = T> + 'a>>>,
}

impl<'a, T> Job<'a, T> {
    /// Wraps `work`, without starting it. It will do everything itself.
    pub fn new(work: impl AsyncFnOnce(&Pace) -> T + 'a) -> Self {
        Self::with_helpers(1, work)
    }

    /// As [`Job::new`], for a caller that takes [`Job::tasks`] and runs `helpers` of them at once.
    pub fn with_helpers(helpers: usize, work: impl AsyncFnOnce(&Pace) -> T + 'a) -> Self {
        let pace = Rc::new(Pace { helpers, ..Pace::default() });
        let shared = pace.clone();
        Self { pace, work: Some(Box::pin(async move { work(&shared).await })) }
    }

    /// Spends about `budget` units of effort. Gives the result once, when the work ends.
    pub fn advance(&mut self, budget: u64) -> Option<T> {
        self.pace.slice_left.set(budget);
        let polled = self.work.as_mut()?.as_mut().poll(&mut Context::from_waker(Waker::noop()));
        let Poll::Ready(result) = polled else { return None };
        self.work = None;
        Some(result)
    }

    pub fn progress(&self) -> Progress {
        Progress { done: self.pace.done.get(), expected: self.pace.expected.get() }
    }

    /// Takes the tasks that the work has handed out. If there are any, it waits for [`Job::resume`].
    pub fn tasks(&mut self) -> Vec<Task> {
        self.pace.handed_out.take()
    }

    pub fn resume(&mut self, results: Vec<Sums>) {
        self.pace.handed_back.replace(Some(results));
    }
}

/// Does short `work` without a pause. Unlike [`finish`], it links no thread code into the page.
pub fn at_once<T>(work: impl AsyncFnOnce(&Pace) -> T) -> T {
    let mut job = Job::new(work);
    loop {
        if let Some(result) = job.advance(u64::MAX) {
            return result;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_job_pauses_when_its_budget_is_spent_and_answers_once() {
        let mut job = Job::new(async |pace| {
            for _ in 0..10 {
                pace.spend(10).await;
            }
            "done"
        });
        let slices: Vec<_> = (0..5).map(|_| job.advance(30)).collect();
        assert_eq!(slices, [None, None, None, Some("done"), None]);
    }
}
