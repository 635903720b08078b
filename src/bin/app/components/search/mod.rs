//! The parts of the Search view.

pub mod code;
pub mod comparison;
pub mod found;
mod playback;
pub mod player;
pub mod prepare;
pub mod settings;
pub mod stack;
pub mod stage;
mod timeline;
pub mod tree;

use std::rc::Rc;

use rookery::internal::search::{Moment, Position, Search};
use rookery::internal::state::Action;
use yew::prelude::*;

use crate::shell::use_shell;

/// A search at one of its steps: what every picture is drawn from.
#[derive(Clone, PartialEq)]
pub struct Scene {
    pub search: Rc<Search>,
    pub moment: Rc<Moment>,
}

#[derive(Properties, PartialEq)]
pub struct SceneProps {
    pub scene: Scene,
}

/// Goes to a step by its number.
#[hook]
fn use_seek() -> Callback<u64> {
    use_shell().act.reform(|step| Action::Seek(Position::Step(step)))
}
