//! Where the search is among all its steps, and ways to go anywhere else.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::{Scene, use_seek};
use crate::callbacks::Pick;
use crate::hooks::use_keyed;
use crate::numbers::{digits, grouped};
use crate::text::text;

/// The scrubber has a notch for each step, or this many if there are more.
const MAX_NOTCHES: u64 = 10_000;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub scene: Scene,
    /// The person has taken over.
    pub on_touch: Callback<()>,
    pub children: Html,
}

#[component]
pub fn Timeline(props: &Props) -> Html {
    let (words, seek) = (&text().player, use_seek());
    let (now, total) = (props.scene.moment.tally, props.scene.search.total());
    let notches = total.step.min(MAX_NOTCHES);
    let on_touch = props.on_touch.clone();
    let scrub = seek.reform(move |event: InputEvent| {
        on_touch.emit(());
        event.target_unchecked_into::<HtmlInputElement>().value_as_number() as u64 * total.step
            / notches
    });

    // What is typed, and whether it was refused.
    let (draft, set_draft) = use_keyed::<u64, (String, bool)>(&now.step);
    let (typed, is_refused) = draft.unwrap_or_else(|| (grouped(&now.step), false));
    let oninput = set_draft.reform(move |event: InputEvent| {
        Some((now.step, (event.target_unchecked_into::<HtmlInputElement>().value(), false)))
    });
    let field = use_node_ref();
    let onsubmit = {
        let (typed, set_draft, field) = (typed.clone(), set_draft.clone(), field.clone());
        seek.pick(move |event: SubmitEvent| {
            event.prevent_default();
            let step = digits(&typed)
                .and_then(|digits| digits.parse().ok())
                .filter(|&step| step <= total.step);
            set_draft.emit(step.is_none().then(|| (now.step, (typed.clone(), true))));
            // Leaving the field lets the arrow keys step again.
            step.inspect(|_| _ = field.cast::<HtmlInputElement>().map(|field| field.blur()))
        })
    };
    let onfocus = props
        .on_touch
        .reform(|event: FocusEvent| event.target_unchecked_into::<HtmlInputElement>().select());
    let room = |most: u64| format!("--length:{}", grouped(&most).len());
    let (last, of) = (grouped(&total.step), format!(" {} ", words.of));
    html! {
        <div class="timeline">
            <input type="range" class="scrubber" min="0" max={notches.to_string()} aria-label={words.scrubber}
                value={((now.step * notches).div_ceil(total.step)).to_string()} aria-valuetext={grouped(&now.step)} oninput={scrub} />
            <form {onsubmit}>
                {words.step}{" "}
                <input ref={field} type="text" inputmode="numeric" enterkeyhint="go" autocomplete="off" maxlength="30"
                    aria-label={words.go_to_step} title={words.go_to_step} aria-invalid={is_refused.to_string()}
                    style={room(total.step)} value={typed} {oninput} {onfocus} onblur={set_draft.reform(|_| None)} />
                {&of}{&last}
            </form>
            <p>{words.call}{" "}<b style={room(total.calls)}>{grouped(&now.calls)}</b>{&of}<span data-testid="calls">{grouped(&total.calls)}</span></p>
            <p>{words.found}{" "}<b data-testid="found" style={room(total.found)}>{grouped(&now.found)}</b>{&of}{grouped(&total.found)}</p>
            {props.children.clone()}
            if is_refused {
                <p class="field-error" role="alert">{(text().page.number_from_to)("0", &last)}</p>
            }
        </div>
    }
}
