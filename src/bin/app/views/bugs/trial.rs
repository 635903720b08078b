//! Running a bug beside the correct program.

use std::ops::Deref;
use std::rc::Rc;

use rookery::state::Setup;
use rookery::teach::lab::Trial;
use rookery::teach::search::Bug;
use yew::prelude::*;

use crate::browser::clock::in_slices;
use crate::hooks::use_task;

/// A trial as a prop. It is large, so it is compared by address.
#[derive(Clone)]
pub struct SharedTrial(Rc<Trial>);

impl PartialEq for SharedTrial {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl Deref for SharedTrial {
    type Target = Trial;

    fn deref(&self) -> &Trial {
        &self.0
    }
}

/// `None` while it runs, and for a board that is too large to search.
#[hook]
pub fn use_trial(setup: &Setup, bug: Bug) -> Option<SharedTrial> {
    let trial = use_task((setup.clone(), bug), |(Setup { board, k, .. }, bug)| {
        in_slices(async move |pace| {
            let trial = Trial::run(bug, &board, k, pace).await?;
            Some(SharedTrial(Rc::new(trial)))
        })
    });
    trial.as_deref().cloned().flatten()
}
