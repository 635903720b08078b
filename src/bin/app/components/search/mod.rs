//! The parts of the Search view.

pub mod code;
pub mod comparison;
pub mod found;
mod playback;
pub mod player;
pub mod settings;
pub mod stack;
pub mod stage;
mod timeline;
pub mod too_large;
pub mod tree;

use std::rc::Rc;

use crate::markup::*;
use rookery::state::{Action, Setup};
use rookery::teach::search::{Moment, Position, Program, Search};

use crate::shell::use_shell;
use crate::task::{sliced, use_task};

/// A search at one of its steps: what every picture is drawn from.
#[derive(Clone, PartialEq)]
pub struct Scene {
    pub search: Rc<Search>,
    pub moment: Rc<Moment>,
}

/// The search at `position`, once it is prepared. That is done on this thread, because the page
/// needs the summaries at hand to reach a step within a frame.
#[hook]
pub fn use_scene(setup: &Setup, program: Program, position: &Position) -> Option<Scene> {
    let search = use_task((setup.clone(), program), |(Setup { board, k }, program)| {
        sliced(async move |pace| Search::prepare(&board, k, program, pace).await.map(Rc::new))
    });
    let search = search.and_then(|search| (*search).clone());
    search.map(|search| Scene { moment: Rc::new(search.at(position)), search })
}

/// Goes to a step by its number.
#[hook]
fn use_seek() -> Callback<u64> {
    use_shell().act.reform(|step| Action::Seek(Position::Step(step)))
}
