//! The buttons of a region puzzle.

use std::rc::Rc;

use rookery::state::Action;
use rookery::state::link::Link;
use rookery::teach::puzzle::regions::{Note, RegionMap, Stage};
use rookery::teach::puzzle::{Feedback, Hint, Play, Turn};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::context::{use_hides_answer, use_store, use_text};
use crate::ui::button::Button;
use crate::ui::icon::Icon;

#[derive(Properties, PartialEq)]
pub struct MainToolsProps {
    pub play: Play,
    pub has_pencil: bool,
    pub set_pencil: Callback<bool>,
    /// Whether a guess has led to a dead end.
    pub is_stuck: bool,
}

/// Those that are used on every few moves.
#[component]
pub fn MainTools(props: &MainToolsProps) -> Html {
    let text = use_text();
    let words = &text.regions;
    let store = use_store();
    let take = |turn: Turn| store.callback(move |()| turn);
    let play = &props.play;
    let notes = &play.attempt.notes;
    let has_pencil = props.has_pencil;
    let has_guess = !notes.guesses.is_empty();
    let stages_given = match play.feedback {
        Some(Feedback::Hint(Hint::Staged(_, Stage::WhereToLook))) => 1,
        Some(Feedback::Hint(Hint::Staged(_, Stage::Reason))) => 2,
        _ => 0,
    };
    html! {
        <div class="main-tools">
            <Button pressed={has_pencil} on_click={props.set_pencil.reform(move |()| !has_pencil)}>
                { Icon::CLOSE.view() }{ words.pencil }
            </Button>
            <Button pressed={notes.is_next_rook_a_guess} on_click={take(Turn::Note(Note::ToggleGuess))}>
                { Icon::FORK.view() }{ words.guess }
            </Button>
            <Button
                class={classes!(props.is_stuck.then_some("primary"))}
                disabled={!has_guess}
                is_once=true
                on_click={take(Turn::Note(Note::TakeBack))}
            >
                <span class="row">
                    { Icon::START.view() }
                    if has_guess {
                        <b class="badge-number" aria-hidden="true">{ notes.guesses.len() }</b>
                    }
                </span>
                { words.take_back }
            </Button>
            <Button disabled={!play.can_undo()} on_click={take(Turn::Undo)}>
                { Icon::UNDO.view() }{ text.editor.undo }
            </Button>
            <Button on_click={take(Turn::Hint)}>
                <span class="stages" aria-hidden="true">
                    for stage in 0..3 {
                        <i key={stage} class={classes!((stage < stages_given).then_some("given"))} />
                    }
                </span>
                { text.puzzle.hint }
            </Button>
        </div>
    }
}

#[derive(Properties, PartialEq)]
pub struct OtherToolsProps {
    pub map: Rc<RegionMap>,
    pub play: Play,
    pub crosses_attacks: bool,
    pub set_crosses_attacks: Callback<bool>,
}

#[component]
pub fn OtherTools(props: &OtherToolsProps) -> Html {
    let text = use_text();
    let store = use_store();
    let hides_answer = use_hides_answer();
    let play = &props.play;
    let onchange = props
        .set_crosses_attacks
        .reform(|event: Event| event.target_unchecked_into::<HtmlInputElement>().checked());
    html! {
        <div class="row">
            <Button disabled={!play.can_undo()} on_click={store.callback(|()| Turn::Restart)}>
                { text.puzzle.restart }
            </Button>
            if play.is_solved() || play.shows_solution {
                <Button on_click={store.visit_callback(vec![Action::Open(Link::to_solve(&props.map, store.latest().display).fragment())])}>
                    { text.regions.watch }
                </Button>
            }
            if !play.is_solved() {
                if !hides_answer {
                    <Button pressed={play.shows_solution} on_click={store.callback(|()| Turn::ToggleSolution)}>
                        { text.puzzle.solution }
                    </Button>
                }
                <label class="check">
                    <input type="checkbox" checked={props.crosses_attacks} {onchange} />
                    { text.regions.crosses_attacks }
                </label>
            }
        </div>
    }
}
