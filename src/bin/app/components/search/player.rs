//! The sentence for this step, and the buttons and keys that move on from it.

use rookery::internal::search::{Move, Position};
use rookery::internal::state::Action;
use wasm_bindgen::JsCast;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::SceneProps;
use super::playback::{Playback, use_playback};
use super::timeline::Timeline;
use crate::browser;
use crate::callbacks::Pick;
use crate::components::icon::Icon;
use crate::hooks::use_window_event;
use crate::numbers::abbreviated;
use crate::shell::use_shell;
use crate::text::text;

enum Command {
    Move(Move),
    Play,
    Faster,
    Slower,
    GoTo,
}

#[component]
pub fn Player(SceneProps { scene }: &SceneProps) -> Html {
    let (words, playback, node) = (&text().player, use_playback(scene), use_node_ref());
    let make = {
        let (scene, pause) = (scene.clone(), playback.pause.clone());
        use_shell().act.pick(move |action| {
            pause.emit(());
            let step = scene.search.after(&scene.moment, action)?;
            Some(Action::Seek(if action == Move::End {
                Position::End
            } else {
                Position::Step(step)
            }))
        })
    };
    let obey = {
        let (make, playback, node) = (make.clone(), playback.clone(), node.clone());
        Callback::from(move |command| match command {
            Command::Move(action) => make.emit(action),
            Command::Play => playback.toggle.emit(()),
            Command::Faster => playback.set_level.emit(playback.level + 1),
            Command::Slower => playback.set_level.emit(playback.level.saturating_sub(1)),
            Command::GoTo => _ = browser::focus(&node, "form input"),
        })
    };
    use_window_event("keydown", obey.pick(|event: Event| command(event.dyn_ref()?)));

    let control = |action: Move| {
        let (name, is_idle) =
            ((words.action)(action), scene.search.after(&scene.moment, action).is_none());
        let (content, class, id) = match action {
            Move::Start => (Icon::START.view(), "square", None),
            Move::End => (Icon::END.view(), "square", None),
            Move::Back => (name.into(), "", Some("step-back")),
            Move::Forward => (name.into(), "primary", Some("step-forward")),
            _ => (name.into(), "", None),
        };
        html! {
            <button type="button" {class} aria-label={name} title={(words.action_hint)(action)} data-testid={id}
                aria-disabled={is_idle.then_some("true")} onclick={make.reform(move |_| action)}>{content}</button>
        }
    };
    let (name, sentence) = (text().search.narration)(&scene.search, &scene.moment);
    html! {
        <div class="player" ref={node}>
            <div class="remote">
                <p class="narration" data-testid="narration" aria-live={if playback.is_playing { "off" } else { "polite" }} aria-atomic="true">
                    <strong>{name}</strong>{" "}{sentence}
                </p>
                <div class="row controls">
                    <div class="row">{for [Move::Start, Move::Back, Move::Forward, Move::End].map(control)}</div>
                    <div class="row">{for [Move::Over, Move::Out, Move::NextPlacement].map(control)}</div>
                    <button type="button" class="play" title={words.play_hint} onclick={playback.toggle.reform(|_| ())}>
                        {if playback.is_playing { words.pause } else { words.play }}
                    </button>
                </div>
            </div>
            <Timeline scene={scene.clone()} on_touch={&playback.pause}>{speed(&playback)}</Timeline>
        </div>
    }
}

fn speed(playback: &Playback) -> Html {
    let words = &text().player;
    let label = (words.steps_a_second)(&abbreviated(playback.speeds[playback.level]));
    let oninput = playback.set_level.reform(|event: InputEvent| {
        event.target_unchecked_into::<HtmlInputElement>().value_as_number() as usize
    });
    html! {
        <label class="speed" title={words.speed}>
            <span>{&label}</span>
            <input type="range" min="0" max={(playback.speeds.len() - 1).to_string()} value={playback.level.to_string()}
                aria-label={words.speed} aria-valuetext={label.clone()} {oninput} />
        </label>
    }
}

fn command(event: &KeyboardEvent) -> Option<Command> {
    let key = event.key();
    // A presenter sends these two, wherever the focus was left.
    let keeps_key = match key.as_str() {
        "PageDown" | "PageUp" => "textarea, dialog",
        " " => "input, select, button, a, textarea, dialog",
        "ArrowLeft" | "ArrowRight" | "Home" | "End" => "input[type=text], .speed, textarea, dialog",
        _ => "input[type=text], select, textarea, dialog",
    };
    let has_modifier = event.ctrl_key() || event.meta_key() || event.alt_key();
    if has_modifier || event.default_prevented() || browser::is_within(event, keeps_key) {
        return None;
    }
    let command = match key.as_str() {
        "ArrowRight" | "PageDown" => Command::Move(Move::Forward),
        "ArrowLeft" | "PageUp" => Command::Move(Move::Back),
        "Home" => Command::Move(Move::Start),
        "End" => Command::Move(Move::End),
        "o" | "O" => Command::Move(Move::Over),
        "u" | "U" => Command::Move(Move::Out),
        "n" | "N" => Command::Move(Move::NextPlacement),
        "p" | "P" | " " => Command::Play,
        "+" | "=" => Command::Faster,
        "-" => Command::Slower,
        "g" | "G" => Command::GoTo,
        _ => return None,
    };
    event.prevent_default();
    Some(command)
}
