//! Work on the page's own thread that takes longer than a frame.

use std::any::Any;
use std::cell::RefCell;
use std::future::poll_fn;
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

use gloo::timers::future::TimeoutFuture;
use rookery::job::{Job, Pace};
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use crate::browser::now;

const SLICE_MS: f64 = 8.0;
/// The effort between two looks at the clock.
const BUDGET: u64 = 100_000;

type Work = Pin<Box<dyn Future<Output = Rc<dyn Any>>>>;

/// A shared value that is compared by identity, however large it is.
pub struct Same<T>(pub Rc<T>);

impl<T> PartialEq for Same<T> {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl<T> Clone for Same<T> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

/// Does `work`, and lets the browser draw and hear input between its slices.
pub async fn sliced<T>(work: impl AsyncFnOnce(&Pace) -> T) -> T {
    let mut job = Job::new(work);
    let mut deadline = now() + SLICE_MS;
    loop {
        if let Some(result) = job.advance(BUDGET) {
            return result;
        }
        if now() > deadline {
            TimeoutFuture::new(0).await;
            deadline = now() + SLICE_MS;
        }
    }
}

enum Task {
    Running(Work),
    Done(Rc<dyn Any>),
}

impl Task {
    fn poll(&mut self, context: &mut Context) -> Poll<()> {
        if let Self::Running(work) = self {
            *self = Self::Done(std::task::ready!(work.as_mut().poll(context)));
        }
        Poll::Ready(())
    }
}

/// The result of `work` for this `key`, once there is one. Work that needs no pause is done during
/// the render, so it never flickers. A new key cancels the old work.
#[hook]
pub fn use_task<K, F, W>(key: K, work: W) -> Option<Rc<F::Output>>
where
    K: Clone + PartialEq + 'static,
    F: Future + 'static,
    W: FnOnce(K) -> F,
{
    let update = use_force_update();
    let task = use_memo(key, |key| {
        let work = work(key.clone());
        start(Box::pin(async { Rc::new(work.await) as Rc<dyn Any> }), update)
    });
    match &*task.borrow() {
        Task::Done(result) => result.clone().downcast().ok(),
        Task::Running(_) => None,
    }
}

fn start(work: Work, update: UseForceUpdateHandle) -> Rc<RefCell<Task>> {
    let task = Rc::new(RefCell::new(Task::Running(work)));
    if task.borrow_mut().poll(&mut Context::from_waker(Waker::noop())).is_pending() {
        let task = Rc::downgrade(&task);
        spawn_local(async move {
            let poll = |context: &mut Context| {
                task.upgrade().map_or(Poll::Ready(()), |task| task.borrow_mut().poll(context))
            };
            poll_fn(poll).await;
            update.force_update();
        });
    }
    task
}
