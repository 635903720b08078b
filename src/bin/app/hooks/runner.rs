//! Work that a handler starts, and that can be cancelled.

use std::cell::RefCell;
use std::rc::Rc;

use futures::FutureExt;
use futures::future::RemoteHandle;
use yew::platform::spawn_local;
use yew::prelude::*;

/// Runs one piece of work at a time. Dropping the handle inside is what cancels it.
#[derive(Clone)]
pub struct Runner(Rc<RefCell<Option<RemoteHandle<()>>>>);

impl Runner {
    /// Starts `work`, in place of any that is still running.
    pub fn start(&self, work: impl Future<Output = ()> + 'static) {
        let (work, handle) = work.remote_handle();
        self.0.replace(Some(handle));
        spawn_local(work);
    }

    pub fn cancel(&self) {
        self.0.take();
    }
}

/// A runner whose work ends with the component.
#[hook]
pub fn use_runner() -> Runner {
    Runner(use_mut_ref(|| None))
}
