//! Work that may take longer than a frame.

use std::cell::RefCell;
use std::rc::Rc;

use futures::FutureExt;
use yew::platform::spawn_local;
use yew::prelude::*;

/// The result of `work` for this `key`, once there is one. A new key cancels the old work.
#[hook]
pub fn use_task<K, F, W>(key: K, work: W) -> Option<Rc<F::Output>>
where
    K: Clone + PartialEq + 'static,
    F: Future + 'static,
    W: FnOnce(K) -> F,
{
    let update = use_force_update();
    let task = use_memo(key, |key| Task::start(work(key.clone()), update));
    task.result.borrow().clone()
}

struct Task<T> {
    result: Rc<RefCell<Option<Rc<T>>>>,
    /// Dropping it cancels the work.
    _handle: Option<futures::future::RemoteHandle<()>>,
}

impl<T: 'static> Task<T> {
    fn start(work: impl Future<Output = T> + 'static, update: UseForceUpdateHandle) -> Self {
        let mut work = Box::pin(work.map(Rc::new));
        // Try it once, here. Work that needs no pause is then in this render, and never flickers.
        let result = Rc::new(RefCell::new(work.as_mut().now_or_never()));
        if result.borrow().is_some() {
            return Self { result, _handle: None };
        }
        // Otherwise it goes on in the background, and has the component drawn again at its end.
        let shared = result.clone();
        let rest = work.map(move |value| {
            *shared.borrow_mut() = Some(value);
            update.force_update();
        });
        let (rest, handle) = rest.remote_handle();
        spawn_local(rest);
        Self { result, _handle: Some(handle) }
    }
}
