//! The count, and the k it is for.

use crate::markup::*;
use rookery::formats::reader::MAX_K;
use rookery::state::work::Counted;
use rookery::state::{Action, Edit, Setup};
use rookery::{BigUint, max_rooks};

use super::counting::Wait;
use super::waiting::waiting;
use crate::components::buttons::{button, icon_button};
use crate::components::icon::Icon;
use crate::components::notice::notice;
use crate::components::reveal::reveal;
use crate::components::stepper::Stepper;
use crate::numbers::grouped;
use crate::shell::use_shell;
use crate::text::text;

#[derive(PartialEq)]
pub struct CountPanel {
    pub setup: Setup,
    pub count: Result<(BigUint, Counted), Wait>,
    pub allow: Callback<Option<u64>>,
}
part!(CountPanel, use_count_panel);

#[hook]
fn use_count_panel(props: &CountPanel) -> Tag {
    let (shell, words) = (use_shell(), &text().answer);
    let Setup { board, k } = &props.setup;
    let k_is_invalid = use_state_eq(|| false);
    let count = Some(&props.count).filter(|_| !*k_is_invalid && !shell.hides_answer);
    let exact = count.and_then(|count| count.as_ref().ok()).map(|(count, _)| count);

    let figure = match count {
        Some(Ok((count, _))) => grouped(count),
        Some(Err(Wait::Working { .. })) => words.counting.to_owned(),
        Some(Err(Wait::Held(_))) => words.not_started.to_owned(),
        Some(Err(Wait::TooHard(_))) => words.out_of_reach.to_owned(),
        None => "?".to_owned(),
    };
    let set_k = |k| button((words.use_k)(k), shell.on(Edit::SetK(k)));
    let caption = match (exact, count) {
        (_, None) if *k_is_invalid => {
            tag("p").class("field-error").test_id("notice").child(words.waiting_for_k)
        }
        (Some(count), _) if *count == BigUint::ZERO => {
            let most = max_rooks(board);
            tag("p").child((words.at_most)(most)).child(" ").child((most > 0).then(|| set_k(most)))
        }
        (_, Some(Err(Wait::TooHard(_)))) => tag("p").child((words.not_counted)(*k)),
        _ => tag("p").child((words.ways)(exact.is_some_and(|count| count.bits() == 1), *k)),
    };
    let how = count.and_then(|count| match count {
        Ok((_, found)) => Some(
            hint((words.how)(found.method, found.microseconds / 1000))
                .attr("data-microseconds", found.microseconds),
        ),
        Err(Wait::TooHard(error)) => {
            Some(notice((words.too_hard)(error.reachable_k())).child(set_k(error.reachable_k())))
        }
        Err(wait) => waiting(*wait, &props.allow),
    });
    let copy =
        exact.cloned().map(|count| shell.on_copy(text().page.copied, move || count.to_string()));
    let groups = figure.split_inclusive(',').map(|group| fragment(group.to_owned(), tag("wbr")));
    let on_invalid = Callback::from({
        let state = k_is_invalid.setter();
        move |is_invalid| state.set(is_invalid)
    });
    let output = tag("output")
        .test_id("count")
        .attr("aria-live", "polite")
        .attr("aria-atomic", true)
        .attr("aria-busy", exact.is_none())
        .class_if(matches!(count, Some(Err(Wait::Working { .. }))), "pending")
        .children(groups);
    let figure = div("figure")
        .attr("style", format!("--groups:{}", figure.split(',').count()))
        .child(output)
        .child(if shell.hides_answer {
            reveal(&shell).class("primary")
        } else {
            icon_button(Icon::COPY, words.copy, copy)
        });
    section("answer", words.region)
        .child(figure)
        .child(div("caption").child(caption))
        .child(KStepper { setup: props.setup.clone(), on_invalid: Some(on_invalid) })
        .child(div("how").child(how))
}

#[derive(PartialEq)]
pub struct KStepper {
    pub setup: Setup,
    pub on_invalid: Option<Callback<bool>>,
}
part!(KStepper, use_k_stepper);

#[hook]
fn use_k_stepper(props: &KStepper) -> Tag {
    let shell = use_shell();
    let Setup { board, k } = &props.setup;
    div("k").onfocusout(shell.on(Edit::Release)).child(Stepper {
        label: text().answer.rooks,
        value: *k,
        range: 0..=board.shorter_side(),
        most_typed: MAX_K,
        on_step: shell.act.reform(|k| Action::Edit(Edit::SetK(k))),
        on_type: shell.act.reform(|k| Action::Edit(Edit::TypeK(k))),
        on_invalid: props.on_invalid.clone(),
        test_id: Some("k"),
    })
}
