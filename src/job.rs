//! Long work that advances by a budget.
//!
//! Such work is written as an `async` function that reports its effort to a [`Pace`]. It reads as
//! plain loops, yet a caller can run it a slice at a time, or drop it half way. There is no
//! executor and no clock. A unit of effort is roughly a nanosecond of native code.

use std::cell::Cell;
use std::future::poll_fn;
use std::pin::{Pin, pin};
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

/// What is left of the current slice.
#[derive(Clone, Debug, Default)]
pub struct Pace(Rc<Cell<u64>>);

impl Pace {
    /// Records `effort`, and pauses the job if that used up the slice.
    pub async fn spend(&self, effort: usize) {
        self.0.set(self.0.get().saturating_sub(effort as u64));
        poll_fn(|_| if self.0.get() == 0 { Poll::Pending } else { Poll::Ready(()) }).await;
    }

    fn run<T>(&self, work: Pin<&mut (impl Future<Output = T> + ?Sized)>, budget: u64) -> Option<T> {
        self.0.set(budget);
        match work.poll(&mut Context::from_waker(Waker::noop())) {
            Poll::Ready(result) => Some(result),
            Poll::Pending => None,
        }
    }
}

/// Work that is under way.
pub struct Job<T> {
    pace: Pace,
    work: Option<Pin<Box<dyn Future<Output = T>>>>,
}

impl<T> Job<T> {
    /// Wraps `work`, without starting it.
    pub fn new(work: impl AsyncFnOnce(&Pace) -> T + 'static) -> Self {
        let pace = Pace::default();
        let shared = pace.clone();
        Self { pace, work: Some(Box::pin(async move { work(&shared).await })) }
    }

    /// Spends about `budget` units of effort. Gives the result once, when the work ends.
    pub fn advance(&mut self, budget: u64) -> Option<T> {
        let result = self.pace.run(self.work.as_mut()?.as_mut(), budget)?;
        self.work = None;
        Some(result)
    }
}

/// Runs `work` to its end.
pub fn finish<T>(work: impl AsyncFnOnce(&Pace) -> T) -> T {
    let pace = Pace::default();
    let mut work = pin!(work(&pace));
    loop {
        if let Some(result) = pace.run(work.as_mut(), u64::MAX) {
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
