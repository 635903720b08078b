//! Prepares searches on this thread, a few milliseconds at a time.
//!
//! The page needs their summaries at hand to reach a step within a frame, so the worker is no help.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::timers::callback::Interval;
use rookery::internal::job::Job;
use rookery::internal::search::{Program, Search};
use rookery::internal::state::Setup;
use yew::prelude::*;

use crate::browser;

const SLICE_MS: f64 = 8.0;
const BUDGET: u64 = 100_000;

/// One shape's four variants, in the order of [`Program::variants`].
pub type Searches = [Option<Rc<Search>>; 4];

struct Preparation {
    jobs: Vec<(usize, Job<'static, Option<Search>>)>,
    ready: Searches,
}

impl Preparation {
    /// Works for one slice, on the variant at `wanted` first. Returns whether any became ready.
    fn advance(&mut self, wanted: usize) -> bool {
        self.jobs.sort_by_key(|(index, _)| *index == wanted);
        let (deadline, before) = (browser::now() + SLICE_MS, self.jobs.len());
        while let Some((index, job)) = self.jobs.last_mut().filter(|_| browser::now() < deadline) {
            if let Some(search) = job.advance(BUDGET) {
                self.ready[*index] = search.map(Rc::new);
                self.jobs.pop();
            }
        }
        self.jobs.len() < before
    }
}

/// The variants of `program` that are ready, which for a small board is all of them at once.
#[hook]
pub fn use_searches(setup: &Setup, program: Program) -> Searches {
    let variants = Program::variants(program.shape);
    let wanted = variants.iter().position(|variant| *variant == program).unwrap_or(0);
    let preparation = use_memo((setup.clone(), variants), |(setup, variants)| {
        let jobs = variants.map(|program| {
            let Setup { board, k } = setup.clone();
            Job::new(async move |pace| Search::prepare(&board, k, program, pace).await)
        });
        let mut preparation = Preparation {
            jobs: jobs.into_iter().enumerate().collect(),
            ready: Searches::default(),
        };
        preparation.advance(wanted);
        RefCell::new(preparation)
    });
    let (ready, is_done) =
        (preparation.borrow().ready.clone(), preparation.borrow().jobs.is_empty());
    let update = use_force_update();
    use_effect_with((setup.clone(), program, is_done), move |_| {
        let timer = (!is_done).then(|| {
            Interval::new(0, move || {
                let has_news = preparation.borrow_mut().advance(wanted);
                if has_news {
                    update.force_update();
                }
            })
        });
        move || drop(timer)
    });
    ready
}
