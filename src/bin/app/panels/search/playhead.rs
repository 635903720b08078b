//! What the player and the tree show: one of our searches or a person's own program, at one step.

use std::rc::Rc;

use rookery::state::{Action, Setup};
use rookery::teach::search::tree::{self, Node};
use rookery::teach::search::{Moment, Move, Position, Program, Regions, Search, Tally};
use rookery::teach::trace::Trace;
use yew::prelude::*;

use crate::browser::clock::in_slices;
use crate::context::use_store;
use crate::hooks::use_task;

/// All the steps.
#[derive(Clone, PartialEq)]
pub enum Recording {
    Search(Rc<Search>),
    Trace(Rc<Trace>),
}

impl Recording {
    pub fn at(&self, position: &Position) -> Playhead {
        match self {
            Self::Search(search) => Playhead::Search(Scene {
                search: search.clone(),
                moment: Rc::new(search.at(position)),
            }),
            Self::Trace(trace) => {
                let wanted = if let Position::Step(step) = position { *step } else { u64::MAX };
                Playhead::Trace(trace.clone(), wanted.min(trace.last_step()))
            }
        }
    }

    pub fn total(&self) -> Tally {
        match self {
            Self::Search(search) => search.total(),
            Self::Trace(_) => self.at(&Position::End).tally(),
        }
    }

    /// The whole tree, or the one that is folded around a step.
    pub fn tree(&self, folded_at: Option<u64>) -> Vec<Node> {
        match (self, folded_at) {
            (Self::Search(search), None) => tree::whole(&**search),
            (Self::Search(search), Some(step)) => tree::folded(&**search, step),
            (Self::Trace(trace), None) => tree::whole(&**trace),
            (Self::Trace(trace), Some(step)) => tree::folded(&**trace, step),
        }
    }
}

/// One of the steps.
#[derive(Clone, PartialEq)]
pub enum Playhead {
    Search(Scene),
    Trace(Rc<Trace>, u64),
}

impl Playhead {
    pub fn recording(&self) -> Recording {
        match self {
            Self::Search(scene) => Recording::Search(scene.search.clone()),
            Self::Trace(trace, _) => Recording::Trace(trace.clone()),
        }
    }

    /// Only our own searches know about boards and placements.
    pub fn scene(&self) -> Option<&Scene> {
        match self {
            Self::Search(scene) => Some(scene),
            Self::Trace(..) => None,
        }
    }

    pub fn tally(&self) -> Tally {
        match self {
            Self::Search(scene) => scene.moment.tally,
            &Self::Trace(ref trace, step) => {
                Tally { step, calls: trace.calls_up_to(step), found: 0 }
            }
        }
    }

    /// The step that `action` leads to, or `None` if it leads nowhere new.
    pub fn after(&self, action: Move) -> Option<u64> {
        match self {
            Self::Search(scene) => scene.search.after(&scene.moment, action),
            Self::Trace(trace, step) => trace.after(*step, action),
        }
    }
}

#[derive(Clone, PartialEq)]
pub struct Scene {
    pub search: Rc<Search>,
    pub moment: Rc<Moment>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum NoScene {
    Preparing,
    TooLarge,
}

/// The search at `position`, once it is prepared. That is done on this thread, because the page
/// needs the summaries at hand to reach a step within a frame.
#[hook]
pub fn use_scene(
    setup: &Setup,
    regions: Option<&Regions>,
    program: Program,
    position: &Position,
) -> Result<Scene, NoScene> {
    let problem = (setup.clone(), regions.cloned(), program);
    let prepared = use_task(problem, |(Setup { board, k, .. }, regions, program)| {
        in_slices(async move |pace| {
            let search = Search::prepare_part(&board, regions, k, program, pace).await;
            search.filter(Search::can_be_watched).map(Rc::new)
        })
    });
    let search =
        prepared.as_deref().cloned().ok_or(NoScene::Preparing)?.ok_or(NoScene::TooLarge)?;
    let moment = Rc::new(search.at(position));
    Ok(Scene { search, moment })
}

/// Goes to a step by its number.
#[hook]
pub fn use_seek() -> Callback<u64> {
    let store = use_store();
    use_callback(store, |step, store| store.dispatch(Action::Seek(Position::Step(step))))
}
