//! Where the search is among all its steps, and ways to go anywhere else.

use crate::markup::*;
use web_sys::HtmlInputElement;

use super::{Scene, use_seek};
use crate::callbacks::Pick;
use crate::components::fields::{self, field_error, number_field, select_all, slider};
use crate::hooks::use_keyed;
use crate::numbers::{digits, grouped};
use crate::shell::use_shell;
use crate::text::text;

/// The scrubber has a notch for each step, or this many if there are more.
const MAX_NOTCHES: u64 = 10_000;

#[derive(PartialEq)]
pub struct Timeline {
    pub scene: Scene,
    /// The person has taken over.
    pub on_touch: Callback<()>,
    /// Goes after the counters.
    pub extra: Html,
}
part!(Timeline, use_timeline);

#[hook]
fn use_timeline(props: &Timeline) -> Tag {
    let (words, seek) = (&text().player, use_seek());
    let (now, total) = (props.scene.moment.tally, props.scene.search.total());
    let hides_answer = use_shell().hides_answer;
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
    let oninput =
        set_draft.reform(move |event: InputEvent| Some((now.step, (fields::typed(&event), false))));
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
    let room = |most: u64| format!("--length:{}", grouped(&most).len());
    let (last, of) = (grouped(&total.step), format!(" {} ", words.of));
    let scrubber = slider(words.scrubber, (now.step * notches).div_ceil(total.step), notches)
        .class("scrubber")
        .attr("aria-valuetext", grouped(&now.step))
        .oninput(scrub);
    let field = number_field(words.go_to_step)
        .node(&field)
        .attr("enterkeyhint", "go")
        .attr("maxlength", "30")
        .attr("title", words.go_to_step)
        .attr("aria-invalid", is_refused)
        .attr("style", room(total.step))
        .value(typed)
        .oninput(oninput)
        .onfocus(props.on_touch.reform(select_all))
        .onblur(set_draft.reform(|_| None));
    let form = tag("form").onsubmit(onsubmit).child(words.step).child(" ").child(field);
    let counter = |name: &'static str, now: u64, total: u64, ids: [Option<&'static str>; 2]| {
        tag("p")
            .child(name)
            .child(" ")
            .child(tag("b").test_id(ids[0]).attr("style", room(total)).child(grouped(&now)))
            .child(of.clone())
            .child(span("").test_id(ids[1]).child(grouped(&total)))
    };
    div("timeline")
        .child(scrubber)
        .child(form.child(format!("{of}{last}")))
        .child(counter(words.call, now.calls, total.calls, [None, Some("calls")]))
        .child(
            (!hides_answer)
                .then(|| counter(words.found, now.found, total.found, [Some("found"), None])),
        )
        .child(props.extra.clone())
        .child(is_refused.then(|| field_error((text().page.number_from_to)("0", &last))))
}
