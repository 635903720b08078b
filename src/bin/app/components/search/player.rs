//! The sentence for this step, and the buttons and keys that move on from it.

use crate::markup::*;
use rookery::state::Action;
use rookery::teach::search::{Event as Step, Moment, Move, Position, Search, Stop};
use wasm_bindgen::JsCast;
use web_sys::HtmlInputElement;

use super::Scene;
use super::playback::{Playback, use_playback};
use super::timeline::Timeline;
use crate::browser;
use crate::callbacks::Pick;
use crate::components::buttons::button;
use crate::components::fields::slider;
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

#[derive(PartialEq)]
pub struct Player(pub Scene);
part!(Player, use_player);

#[hook]
fn use_player(props: &Player) -> Tag {
    let scene = &props.0;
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
        let onclick = make.reform(move |_| action);
        let control = match action {
            Move::Start => button(Icon::START.view(), onclick).class("square"),
            Move::End => button(Icon::END.view(), onclick).class("square"),
            Move::Back => button(name, onclick).test_id("step-back"),
            Move::Forward => button(name, onclick).class("primary").test_id("step-forward"),
            _ => button(name, onclick),
        };
        let control = control.label(name).attr("title", (words.action_hint)(action));
        control.attr("aria-disabled", is_idle.then_some("true"))
    };
    let group = |actions: &[Move]| div("row").children(actions.iter().copied().map(control));
    let play = if playback.is_playing { words.pause } else { words.play };
    let controls = div("row controls")
        .child(group(&[Move::Start, Move::Back, Move::Forward, Move::End]))
        .child(group(&[Move::Over, Move::Out, Move::NextPlacement]))
        .child(
            button(play, playback.toggle.reform(drop)).class("play").attr("title", words.play_hint),
        );
    let narration = narration(&scene.search, &scene.moment, use_shell().hides_answer)
        .class("narration")
        .test_id("narration")
        .attr("aria-live", if playback.is_playing { "off" } else { "polite" })
        .attr("aria-atomic", true);
    let (on_touch, extra) = (playback.pause.clone(), speed(&playback).into_html());
    div("player")
        .node(&node)
        .child(div("remote").child(narration).child(controls))
        .child(Timeline { scene: scene.clone(), on_touch, extra })
}

/// The step's name and its sentence.
pub fn narration(search: &Search, moment: &Moment, hides_answer: bool) -> Tag {
    let (name, mut sentence) = (text().search.narration)(search, moment);
    let tells_a_sum = matches!(
        moment.event,
        Step::Stop(Stop::Remembered) | Step::Return(None | Some(Stop::Remembered))
    );
    if hides_answer && (tells_a_sum || moment.is_end()) {
        sentence = text().search.hidden_sum.to_owned();
    }
    tag("p").child(tag("strong").child(name)).child(" ").child(sentence)
}

fn speed(playback: &Playback) -> Tag {
    let words = &text().player;
    let label = (words.steps_a_second)(&abbreviated(playback.speeds[playback.level]));
    let oninput = playback.set_level.reform(|event: InputEvent| {
        event.target_unchecked_into::<HtmlInputElement>().value_as_number() as usize
    });
    let slider = slider(words.speed, playback.level as u64, playback.speeds.len() as u64 - 1)
        .attr("aria-valuetext", label.clone())
        .oninput(oninput);
    tag("label")
        .class("speed")
        .attr("title", words.speed)
        .child(span("").child(label))
        .child(slider)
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
