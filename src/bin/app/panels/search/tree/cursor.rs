//! Walking the tree by keyboard.

use std::rc::Rc;

use rookery::teach::search::tree::{Kind, Node};
use yew::prelude::*;

use super::layout::Layout;
use super::viewport::Viewport;
use crate::hooks::use_keyed_state;
use crate::panels::search::playhead::Playhead;
use crate::panels::search::playhead::use_seek;

/// The node that the keyboard is on, the handler for keys, and the one for losing the focus.
#[hook]
pub fn use_cursor(
    viewport: &Viewport,
    playhead: &Playhead,
    layout: &Rc<Layout>,
    is_whole: bool,
) -> (Option<usize>, Callback<KeyboardEvent>, Callback<FocusEvent>) {
    let seek = use_seek();
    let step = playhead.tally().step;
    let state = use_keyed_state((playhead.recording(), step, is_whole, layout.secrets));
    let on_key = {
        let (state, viewport, layout) = (state.clone(), viewport.clone(), layout.clone());
        move |event: KeyboardEvent| {
            let key = event.key();
            if event.shift_key() || event.alt_key() {
                viewport.pan_by_key(&event);
                return;
            } else if let Some(to) = moved(&layout, step, state.get(), &key) {
                state.set(to);
                viewport.move_camera(|camera| camera.follow(&layout, &layout.spots[to]));
            } else if let (Some(index), "Enter") = (state.get(), key.as_str()) {
                seek.emit(step_of(&layout.nodes[index]));
            } else if key == "Escape" {
                state.clear();
            } else {
                return;
            }
            event.prevent_default();
        }
    };
    (state.get(), on_key.into(), Callback::from(move |_| state.clear()))
}

/// The node that `key` leads to from the `cursor`. Up or Down starts a walk at the running call.
fn moved(layout: &Layout, step: u64, cursor: Option<usize>, key: &str) -> Option<usize> {
    let Some(from) = cursor else {
        return matches!(key, "ArrowUp" | "ArrowDown").then(|| layout.current_index(step));
    };
    let nodes = &layout.nodes;
    let mut shown = (0..nodes.len()).filter(|&index| layout.shows(&nodes[index], step));
    let is_level = |index: usize| nodes[index].depth == nodes[from].depth;
    let to = match key {
        "ArrowUp" => nodes[from].parent,
        "ArrowDown" => shown.find(|&index| nodes[index].parent == Some(from)),
        "ArrowLeft" => shown.rfind(|&index| index < from && is_level(index)),
        "ArrowRight" => shown.find(|&index| index > from && is_level(index)),
        _ => return None,
    };
    Some(to.unwrap_or(from))
}

/// The step that choosing `node` goes to. What happens at a leaf is told in its second step.
pub fn step_of(node: &Node) -> u64 {
    if matches!(node.kind, Kind::Stop(_)) { node.first + 1 } else { node.first }
}
