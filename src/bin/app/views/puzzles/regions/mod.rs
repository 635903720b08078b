//! A region puzzle: its board, its tools, and what it says.

mod board;
mod cell;
mod guesses;
mod message;
mod pencil;
mod stopwatch;
mod tools;
mod win;

use std::rc::Rc;

use rookery::state::link::Link;
use rookery::state::{Action, Kept};
use rookery::teach::puzzle::regions::{Note, RegionMap};
use rookery::teach::puzzle::{Play, PuzzleId, Turn};
use yew::prelude::*;

use self::board::RegionBoard;
use self::guesses::GuessStack;
use self::message::RegionMessage;
use self::stopwatch::use_stopwatch;
use self::tools::{MainTools, Options};
use self::win::WinPanel;
use super::daily::{OtherDay, Week};
use super::next::NextButton;
use crate::browser::{dom, preferences};
use crate::context::{use_store, use_text};
use crate::hooks::use_window_event;
use crate::ui::button::Button;
use crate::ui::fields::CheckBox;

/// The easier levels can be solved without one.
const LEVEL_OF_GUESSES: usize = 4;

#[derive(Properties, PartialEq)]
pub struct RegionPuzzleProps {
    pub id: PuzzleId,
    pub play: Play,
    pub map: Rc<RegionMap>,
    pub kept: Kept,
}

#[component]
pub fn RegionPuzzle(RegionPuzzleProps { id, play, map, kept }: &RegionPuzzleProps) -> Html {
    let text = use_text();
    let words = &text.regions;
    let store = use_store();
    let picture = play.region_picture(map);
    let is_solved = play.is_solved();
    let notes = &play.attempt.notes;

    let is_hinted = is_hinted(id, play, kept);
    let is_daily = id.date().is_some();
    use_stopwatch(id, play, is_daily && kept.progress.solved.contains(id));

    let (crosses_attacks, toggle_crosses) =
        use_preference(preferences::crosses_attacks, preferences::save_crosses_attacks);
    let (shows_time, toggle_time) =
        use_preference(preferences::shows_time, preferences::save_shows_time);
    let on_key = use_callback(store.clone(), |event: KeyboardEvent, store| {
        if let Some(turn) = turn_for_key(&event) {
            store.dispatch(turn);
        }
    });
    use_window_event("keydown", on_key);
    let watch = use_callback((store, map.clone()), |(), (store, map)| {
        store.visit(vec![Action::Open(Link::to_solve(map, store.latest().display).fragment())]);
    });
    let options = html! {
        <Options play={play.clone()}>
            <CheckBox label={words.crosses_attacks} checked={crosses_attacks} on_change={toggle_crosses} />
            <CheckBox label={words.shows_time} checked={shows_time} on_change={toggle_time} />
        </Options>
    };

    html! {
        <div class={classes!("region-puzzle", is_solved.then_some("won"))}>
            <RegionBoard {map} picture={picture.clone()} {is_solved} {crosses_attacks} />
            <div class="stack beside-board">
                <div class="brief">
                    <p>
                        { words.rules[0] }<span data-testid="puzzle-k">{ map.side() }</span>{ words.rules[1] }
                    </p>
                    <OtherDay chosen={id.clone()} kept={kept.clone()} />
                </div>
                if !is_solved {
                    <MainTools
                        play={play.clone()}
                        needs_guesses={id.level == LEVEL_OF_GUESSES}
                        is_stuck={picture.dead_end.is_some() && picture.blames_guess}
                    >
                        { options.clone() }
                    </MainTools>
                }
                <RegionMessage play={play.clone()} dead_end={picture.dead_end} blames_guess={picture.blames_guess} id={id.clone()} {is_hinted} />
                if is_solved {
                    <WinPanel id={id.clone()} play={play.clone()} {map} kept={kept.clone()} {is_hinted} {shows_time}>
                        { options }
                    </WinPanel>
                } else if !notes.guesses.is_empty() {
                    <GuessStack attempt={&play.attempt} />
                }
                if is_solved || play.shows_solution {
                    <div class="row">
                        <Button on_click={watch}>{ words.watch }</Button>
                    </div>
                }
                if is_daily {
                    <Week chosen={id.clone()} kept={kept.clone()} />
                } else if !is_solved {
                    <NextButton is_primary=false />
                }
            </div>
        </div>
    }
}

/// Whether it was finished on hints alone. A day's first result stands.
fn is_hinted(id: &PuzzleId, play: &Play, kept: &Kept) -> bool {
    if id.date().is_some() {
        kept.progress.hinted.contains(id)
    } else {
        play.is_finished_by_hints()
    }
}

/// A stored switch, and the way to flip it.
#[hook]
fn use_preference(load: fn() -> bool, save: fn(bool)) -> (bool, Callback<()>) {
    let state = use_state(load);
    let is_on = *state;
    let flip = move |()| {
        save(!is_on);
        state.set(!is_on);
    };
    (is_on, flip.into())
}

fn turn_for_key(event: &KeyboardEvent) -> Option<Turn> {
    let has_modifier = event.ctrl_key() || event.meta_key() || event.alt_key();
    if has_modifier || event.repeat() || dom::is_within(event, "input[type=text], select, dialog") {
        return None;
    }
    match event.key().as_str() {
        "g" | "G" => Some(Turn::Note(Note::ToggleGuess)),
        "t" | "T" => Some(Turn::Note(Note::TakeBack)),
        "h" | "H" => Some(Turn::Hint),
        _ => None,
    }
}
