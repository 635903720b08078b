//! The ways to another puzzle: today's, a level, or another kind.

use rookery::state::{Action, Kept};
use rookery::teach::puzzle::{Kind, PuzzleId};
use strum::IntoEnumIterator;
use yew::prelude::*;

use super::daily::TodayButton;
use crate::context::{Store, use_store, use_text};
use crate::ui::fields::typed;
use crate::ui::menu::{Menu, MenuItem};

#[derive(Properties, PartialEq)]
pub struct ChooserProps {
    pub chosen: PuzzleId,
    pub kept: Kept,
}

#[component]
pub fn Chooser(ChooserProps { chosen, kept }: &ChooserProps) -> Html {
    let text = use_text();
    let words = &text.puzzle;
    let store = use_store();
    let on_kind = use_callback(store.clone(), open_kind);
    let on_level = use_callback(store.clone(), open_level);
    let &PuzzleId { kind, level, .. } = chosen;
    let on_seed = store.callback(move |event: Event| {
        Action::SetPuzzle(PuzzleId { kind, level, seed: typed(&event).trim().to_owned() })
    });
    let is_daily = chosen.date().is_some();

    let levels = kind.levels().map(|level| {
        let solved = kept.progress.solved_at(kind, level);
        let is_half_done = kept.half_done().any(|id| id.kind == kind && id.level == level);
        html! {
            <MenuItem key={level} pressed={level == chosen.level && !is_daily} on_click={on_level.reform(move |()| level)}>
                { (words.level)(level) }
                <small>{ (words.standing)(solved, is_half_done) }</small>
            </MenuItem>
        }
    });
    let kinds = Kind::iter().map(|kind| {
        let is_half_done = kept.half_done().any(|id| id.kind == kind);
        html! {
            <MenuItem key={kind as usize} pressed={kind == chosen.kind} on_click={on_kind.reform(move |()| kind)}>
                { (words.kind)(kind) }
                <small>{ (words.standing)(0, is_half_done) }</small>
            </MenuItem>
        }
    });
    html! {
        <section class="row quiet chooser" aria-label={words.choose}>
            <TodayButton chosen={chosen.clone()} kept={kept.clone()} />
            <Menu caption={if is_daily { words.practice.to_owned() } else { (words.level)(level) }}>
                { levels.collect::<Html>() }
            </Menu>
            <Menu caption={words.more}>
                { kinds.collect::<Html>() }
                <label class="seed">
                    { text.debug.seed }
                    <input type="text" autocomplete="off" value={chosen.seed.clone()} onchange={on_seed} />
                </label>
            </Menu>
        </section>
    }
}

fn open_kind(kind: Kind, store: &Store) {
    let state = store.latest();
    if kind != state.puzzle.kind {
        store.dispatch(Action::SetPuzzle(state.kept.puzzle_of_kind(kind)));
    }
}

/// The level that is open leads to another puzzle of it that is half done, if there is one.
fn open_level(level: usize, store: &Store) {
    let state = store.latest();
    let kind = state.puzzle.kind;
    let is_other = |id: &&PuzzleId| id.kind == kind && id.level == level && **id != state.puzzle;
    if level != state.puzzle.level || state.puzzle.date().is_some() {
        store.dispatch(Action::SetPuzzle(state.kept.puzzle_of_level(kind, level)));
    } else if let Some(half_done) = state.kept.half_done().find(is_other) {
        store.dispatch(Action::SetPuzzle(half_done.clone()));
    }
}
