//! A region puzzle: its board, its tools, and what it says.

mod board;
mod cell;
mod guesses;
mod message;
mod pencil;
mod tools;
mod win;

use std::rc::Rc;

use rookery::state::Kept;
use rookery::teach::puzzle::regions::{Note, RegionMap};
use rookery::teach::puzzle::{Play, PuzzleId, Turn};
use yew::prelude::*;

use self::board::RegionBoard;
use self::guesses::GuessStack;
use self::message::RegionMessage;
use self::tools::{MainTools, OtherTools};
use self::win::WinPanel;
use super::daily::{OtherDay, Week};
use super::onward::{NextButton, SeedField};
use crate::browser::{dom, preferences};
use crate::context::{use_store, use_text};
use crate::hooks::use_window_event;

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

    let has_pencil = use_state_eq(|| false);
    let set_pencil = use_callback(has_pencil.setter(), |is_on, setter| setter.set(is_on));
    // The next tap is meant for a rook.
    let wants_rook = notes.is_next_rook_a_guess;
    use_effect_with((wants_rook, set_pencil.clone()), |(wants_rook, set_pencil)| {
        if *wants_rook {
            set_pencil.emit(false);
        }
    });
    use_effect_with((id.clone(), set_pencil.clone()), |(_, set_pencil)| set_pencil.emit(false));
    let crosses_attacks = use_state_eq(preferences::crosses_attacks);
    let set_crosses_attacks = use_callback(crosses_attacks.setter(), |is_on, setter| {
        preferences::save_crosses_attacks(is_on);
        setter.set(is_on);
    });
    let on_key = use_callback(store, |event: KeyboardEvent, store| {
        if let Some(turn) = turn_for_key(&event) {
            store.dispatch(turn);
        }
    });
    use_window_event("keydown", on_key);

    html! {
        <div class={classes!("region-puzzle", is_solved.then_some("won"))}>
            <RegionBoard
                {map}
                picture={picture.clone()}
                {is_solved}
                has_pencil={*has_pencil && !is_solved}
                crosses_attacks={*crosses_attacks}
            />
            <div class="stack beside-board">
                <div class="brief">
                    <h2 class="title">{ (words.title)(id.level, id.date()) }</h2>
                    <p>
                        { words.rules[0] }<span data-testid="puzzle-k">{ map.side() }</span>{ words.rules[1] }
                    </p>
                    <OtherDay chosen={id.clone()} kept={kept.clone()} />
                </div>
                if !is_solved {
                    <MainTools play={play.clone()} has_pencil={*has_pencil} {set_pencil} is_stuck={picture.dead_end.is_some() && picture.blames_guess} />
                }
                <RegionMessage play={play.clone()} dead_end={picture.dead_end} blames_guess={picture.blames_guess} id={id.clone()} has_pencil={*has_pencil} />
                if is_solved {
                    <WinPanel id={id.clone()} play={play.clone()} {map} />
                } else if !notes.guesses.is_empty() {
                    <GuessStack attempt={&play.attempt} />
                }
                <div class="stack afterwards quiet">
                    <OtherTools {map} play={play.clone()} crosses_attacks={*crosses_attacks} {set_crosses_attacks} />
                    if id.date().is_some() {
                        <Week chosen={id.clone()} kept={kept.clone()} />
                    } else {
                        <div class="row spread">
                            if !is_solved {
                                <NextButton is_primary=false />
                            }
                            <SeedField id={id.clone()} />
                        </div>
                    }
                </div>
            </div>
        </div>
    }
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
