//! Work on the course's tasks. It lasts for the visit, so a look at another step or view loses nothing.

use std::any::Any;
use std::cell::RefCell;
use std::collections::HashMap;
use std::fmt::Debug;
use std::rc::Rc;

use yew::prelude::*;

#[derive(Clone, Default)]
pub struct Desk(Rc<RefCell<HashMap<String, Rc<dyn Any>>>>);

impl PartialEq for Desk {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

thread_local! {
    /// The one that is used where none is provided.
    static OF_COURSE: Desk = Desk::default();
}

/// A value that handlers change in place, so that two quick presses both count.
pub struct Work<T> {
    value: Rc<RefCell<T>>,
    update: UseForceUpdateHandle,
}

impl<T: Clone + 'static> Work<T> {
    pub fn get(&self) -> T {
        self.value.borrow().clone()
    }

    /// A handler that makes a `change`.
    pub fn callback<E>(&self, change: impl Fn(&mut T, E) + 'static) -> Callback<E> {
        let (value, update) = (self.value.clone(), self.update.clone());
        Callback::from(move |event| {
            change(&mut value.borrow_mut(), event);
            update.force_update();
        })
    }
}

/// The work that was left under this `name`, or else what `start` makes.
#[hook]
pub fn use_work<N: Debug, T: 'static, F: FnOnce() -> T>(name: N, start: F) -> Work<T> {
    let desk = use_context::<Desk>().unwrap_or_else(|| OF_COURSE.with(Desk::clone));
    let mut papers = desk.0.borrow_mut();
    let paper = papers.entry(format!("{name:?}")).or_insert_with(|| Rc::new(RefCell::new(start())));
    let value = paper.clone().downcast().expect("each name has one kind of work");
    Work { value, update: use_force_update() }
}
