//! Where the search is among all its steps, and ways to go anywhere else.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::playhead::Playhead;
use super::playhead::use_seek;
use crate::context::{use_hides_answer, use_text};
use crate::hooks::use_keyed_state;
use crate::text::numbers::{grouped, parse_whole};
use crate::ui::fields::{FieldError, on_enter, select_all, slider_value, typed};

/// The scrubber has a notch for each step, or this many if there are more.
const MAX_NOTCHES: u64 = 10_000;

#[derive(Properties, PartialEq)]
pub struct TimelineProps {
    pub playhead: Playhead,
    /// The person has taken over.
    pub on_touch: Callback<()>,
    /// Goes after the counters.
    pub children: Html,
}

/// What is being typed into the step field.
#[derive(Clone)]
struct Draft {
    typed: String,
    is_refused: bool,
}

#[component]
pub fn Timeline(props: &TimelineProps) -> Html {
    let text = use_text();
    let words = &text.player;
    let seek = use_seek();
    let hides_answer = use_hides_answer();
    let now = props.playhead.tally();
    let total = props.playhead.recording().total();

    let notches = total.step.min(MAX_NOTCHES);
    let scrub = {
        let on_touch = props.on_touch.clone();
        let seek = seek.clone();
        move |event: InputEvent| {
            on_touch.emit(());
            seek.emit(slider_value(&event) * total.step / notches);
        }
    };

    let field = use_node_ref();
    let draft = use_keyed_state::<u64, Draft>(now.step);
    let shown = draft.get().unwrap_or(Draft { typed: grouped(&now.step), is_refused: false });
    let oninput = {
        let draft = draft.clone();
        move |event: InputEvent| draft.set(Draft { typed: typed(&event), is_refused: false })
    };
    let onblur = {
        let draft = draft.clone();
        move |_| draft.clear()
    };
    let onfocus = props.on_touch.reform(select_all);
    let submit = {
        let field = field.clone();
        move |()| {
            let Some(field) = field.cast::<HtmlInputElement>() else { return };
            match parse_whole(&field.value()) {
                Some(step) if step <= total.step => {
                    draft.clear();
                    seek.emit(step);
                    // Leaving the field lets the arrow keys step again.
                    let _ = field.blur();
                }
                _ => draft.set(Draft { typed: field.value(), is_refused: true }),
            }
        }
    };

    html! {
        <div class="timeline">
            <input
                type="range"
                class="scrubber"
                min="0"
                max={notches.to_string()}
                value={(now.step * notches).div_ceil(total.step).to_string()}
                aria-label={words.scrubber}
                aria-valuetext={grouped(&now.step)}
                oninput={scrub}
            />
            <div class="entry">
                { words.step }{ " " }
                <input
                    ref={field}
                    type="text"
                    inputmode="numeric"
                    autocomplete="off"
                    enterkeyhint="go"
                    maxlength="30"
                    value={shown.typed}
                    title={words.go_to_step}
                    style={room_for(total.step)}
                    aria-label={words.go_to_step}
                    aria-invalid={shown.is_refused.to_string()}
                    onkeydown={on_enter(submit.into())}
                    {oninput}
                    {onfocus}
                    {onblur}
                />
                { format!(" {} {}", words.of, grouped(&total.step)) }
            </div>
            <p>
                { words.call }{ " " }
                <b style={room_for(total.calls)}>{ grouped(&now.calls) }</b>
                { format!(" {} ", words.of) }
                <span data-testid="calls">{ grouped(&total.calls) }</span>
            </p>
            if !hides_answer && props.playhead.scene().is_some() {
                <p>
                    { words.found }{ " " }
                    <b style={room_for(total.found)} data-testid="found">{ grouped(&now.found) }</b>
                    { format!(" {} ", words.of) }
                    <span>{ grouped(&total.found) }</span>
                </p>
            }
            { props.children.clone() }
            if shown.is_refused {
                <FieldError message={(text.page.number_from_to)("0", &grouped(&total.step))} />
            }
        </div>
    }
}

/// A style that keeps room for a number up to `most`, so that nothing jumps as it grows.
fn room_for(most: u64) -> String {
    format!("--length:{}", grouped(&most).len())
}
