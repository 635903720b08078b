//! The choice of a kind and a level.

use rookery::state::{Action, Progress};
use rookery::teach::puzzle::{Kind, LEVELS, PuzzleId};
use strum::IntoEnumIterator;
use yew::prelude::*;

use crate::context::{use_store, use_text};
use crate::ui::button::Button;
use crate::ui::fields::Select;

#[derive(Properties, PartialEq)]
pub struct ChooserProps {
    pub chosen: PuzzleId,
    pub progress: Progress,
}

#[component]
pub fn Chooser(ChooserProps { chosen, progress }: &ChooserProps) -> Html {
    let words = &use_text().puzzle;
    let store = use_store();
    let open_kind = use_callback(store.clone(), |kind, store| {
        let state = store.latest();
        if kind != state.puzzle.kind {
            store.dispatch(Action::SetPuzzle(state.kept.puzzle_of_kind(kind)));
        }
    });
    let open_level = use_callback(store, |level, store| {
        let state = store.latest();
        if level != state.puzzle.level {
            store.dispatch(Action::SetPuzzle(state.kept.puzzle_of_level(state.puzzle.kind, level)));
        }
    });
    let open_named = open_kind.reform(|name: String| name.parse().unwrap_or_default());

    let levels = LEVELS.map(|level| {
        let solved = progress.solved_at(chosen.kind, level);
        html! {
            <Button
                key={level}
                label={(words.level_name)(level, solved)}
                pressed={level == chosen.level}
                on_click={open_level.reform(move |()| level)}
            >
                <span class="wide-only">{ words.level }</span>
                { format!(" {level} ") }
                if solved > 0 {
                    <small>{ "✓" }<span class="wide-only">{ solved }</span></small>
                }
            </Button>
        }
    });
    html! {
        <section class="card chooser" aria-label={words.choose}>
            <div class="row wide-only">
                for kind in Kind::iter() {
                    <Button key={kind as usize} pressed={kind == chosen.kind} on_click={open_kind.reform(move |()| kind)}>
                        { (words.kind)(kind) }
                    </Button>
                }
            </div>
            <Select label={words.choose} value={chosen.kind.to_string()} on_change={open_named}>
                for kind in Kind::iter() {
                    <option key={kind as usize} value={kind.to_string()}>{ (words.kind)(kind) }</option>
                }
            </Select>
            <div class="row levels">{ for levels }</div>
        </section>
    }
}
