//! The sentence for this step, and the buttons that move on from it.

use rookery::state::Action;
use rookery::teach::search::listing::Style;
use rookery::teach::search::{Event, Moment, Search, Stop};
use rookery::teach::search::{Move, Position};
use yew::prelude::*;

use super::playback::{Playback, use_playback};
use super::player_keys::{Command, command};
use super::playhead::{Playhead, Recording};
use super::timeline::Timeline;
use crate::browser::dom;
use crate::context::{Store, use_hides_answer, use_listing, use_store, use_text};
use crate::hooks::use_window_event;
use crate::text::Text;
use crate::text::numbers::abbreviated;
use crate::ui::button::Button;
use crate::ui::fields::slider_value;
use crate::ui::icon::Icon;

#[derive(Properties, PartialEq)]
pub struct PlayerProps {
    pub playhead: Playhead,
    /// Whether it has more buttons than Back, Step and Play. The keys work either way.
    #[prop_or(true)]
    pub shows_all_moves: bool,
    /// With this, there is a button that changes that.
    #[prop_or_default]
    pub toggle_all_moves: Option<Callback<()>>,
    /// Goes under the sentence.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn Player(props: &PlayerProps) -> Html {
    let &PlayerProps { ref playhead, shows_all_moves, .. } = props;
    let text = use_text();
    let store = use_store();
    let hides_answer = use_hides_answer();
    let style = use_listing().listing.style;
    let node = use_node_ref();
    let playback = use_playback(playhead.recording());

    let obey = use_callback((playhead.recording(), hides_answer), {
        let playback = playback.clone();
        let node = node.clone();
        move |command, (recording, _)| match command {
            Command::Move(action) => {
                playback.pause();
                make_move(action, recording, hides_answer, &store);
            }
            Command::PlayOrPause => playback.toggle(),
            Command::Faster => playback.set_level(playback.level() + 1),
            Command::Slower => playback.set_level(playback.level().saturating_sub(1)),
            Command::GoToStep => dom::focus(dom::find_in(&node, ".entry input")),
        }
    });
    let on_key = use_callback(obey.clone(), |event: KeyboardEvent, obey| {
        if let Some(command) = command(&event) {
            event.prevent_default();
            obey.emit(command);
        }
    });
    use_window_event("keydown", on_key);
    let on_move = use_callback(obey.clone(), |action, obey| obey.emit(Command::Move(action)));
    let on_touch = {
        let playback = playback.clone();
        move |()| playback.pause()
    };
    let move_button = |action: Move| {
        let disabled = destination(action, playhead, hides_answer).is_none();
        html! { <MoveButton {action} {disabled} on_move={&on_move} /> }
    };

    html! {
        <div ref={node} class="player">
            <div class="remote">
                <p
                    class="narration"
                    aria-live={if playback.is_playing() { "off" } else { "polite" }}
                    aria-atomic="true"
                    data-testid="narration"
                >
                    { match playhead {
                        Playhead::Search(scene) => narration(&scene.search, &scene.moment, style, hides_answer, text),
                        Playhead::Trace(trace, step) => view_sentence((text.code.narration)(trace, *step)),
                    } }
                </p>
                { props.children.clone() }
                <div class="row controls">
                    <div class="row leading">
                        { move_button(Move::Back) }
                        { move_button(Move::Forward) }
                        <Button class="play" title={text.player.play_hint} on_click={obey.reform(|()| Command::PlayOrPause)}>
                            { if playback.is_playing() { text.player.pause } else { text.player.play } }
                        </Button>
                        if let Some(on_click) = &props.toggle_all_moves {
                            <Button class="square all-moves" label={text.player.all_moves} title={text.player.all_moves} pressed={shows_all_moves} {on_click}>
                                { Icon::DOTS.view() }
                            </Button>
                        }
                    </div>
                    if shows_all_moves {
                        <div class="row quiet">
                            { move_button(Move::Start) }
                            { move_button(Move::Over) }
                            { move_button(Move::Out) }
                            if playhead.scene().is_some() {
                                { move_button(Move::NextPlacement) }
                            }
                            { move_button(Move::End) }
                        </div>
                    }
                </div>
            </div>
            <Timeline playhead={playhead.clone()} {on_touch}>
                if shows_all_moves || playback.is_playing() {
                    { view_speed(&playback, text) }
                }
            </Timeline>
        </div>
    }
}

/// Moves on from the latest step, which a quick key can reach before it is drawn.
fn make_move(action: Move, recording: &Recording, hides_answer: bool, store: &Store) {
    let playhead = recording.at(&store.latest().position);
    if let Some(position) = destination(action, &playhead, hides_answer) {
        store.dispatch(Action::Seek(position));
    }
}

fn destination(action: Move, playhead: &Playhead, hides_answer: bool) -> Option<Position> {
    match playhead.after(action) {
        Some(_) if action == Move::End => Some(Position::End),
        Some(step) => Some(Position::Step(step)),
        // A grey button would tell that the last placement has been found.
        None if action == Move::NextPlacement && hides_answer => {
            destination(Move::End, playhead, hides_answer)
        }
        None => None,
    }
}

#[derive(Properties, PartialEq)]
struct MoveButtonProps {
    action: Move,
    disabled: bool,
    on_move: Callback<Move>,
}

#[component]
fn MoveButton(props: &MoveButtonProps) -> Html {
    let words = &use_text().player;
    let action = props.action;
    let name = (words.action)(action);
    let (class, content) = match action {
        Move::Start => ("square", Icon::START.view()),
        Move::End => ("square", Icon::END.view()),
        Move::Forward => ("primary", Html::from(name)),
        _ => ("", Html::from(name)),
    };
    let test_id = match action {
        Move::Back => Some("step-back"),
        Move::Forward => Some("step-forward"),
        _ => None,
    };
    html! {
        <Button
            {class}
            {test_id}
            label={name}
            title={(words.action_hint)(action)}
            disabled={props.disabled}
            on_click={props.on_move.reform(move |()| action)}
        >
            { content }
        </Button>
    }
}

fn view_speed(playback: &Playback, text: &Text) -> Html {
    let speed = (text.player.steps_a_second)(&abbreviated(playback.speed()));
    let oninput = {
        let playback = playback.clone();
        move |event: InputEvent| playback.set_level(slider_value(&event) as usize)
    };
    html! {
        <label class="speed" title={text.player.speed}>
            <span>{ &speed }</span>
            <input
                type="range"
                min="0"
                max={(playback.speeds.len() - 1).to_string()}
                value={playback.level().to_string()}
                aria-label={text.player.speed}
                aria-valuetext={speed.clone()}
                {oninput}
            />
        </label>
    }
}

/// The step's name and its sentence.
pub fn narration(
    search: &Search,
    moment: &Moment,
    style: Style,
    hides_answer: bool,
    text: &Text,
) -> Html {
    let style = style.of(search.program());
    let (name, sentence) = (text.watch.narration)(search, moment, style);
    let tells_a_sum = style == Style::Return
        && matches!(
            moment.event,
            Event::Stop(Stop::Remembered) | Event::Return(None | Some(Stop::Remembered))
        );
    let is_secret = hides_answer && (tells_a_sum || moment.is_end());
    view_sentence((name, if is_secret { text.watch.hidden_sum.to_owned() } else { sentence }))
}

fn view_sentence((name, sentence): (&'static str, String)) -> Html {
    html! { <><strong>{ name }</strong>{ " " }{ sentence }</> }
}
