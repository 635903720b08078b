//! The outcome of reading a text, and a choice among its cases.

use crate::markup::*;
use rookery::formats::reader::Guess;
use rookery::state::Setup;
use rookery::{Case, Input, ReadError};

use super::buttons::button;
use super::stepper::Stepper;
use super::thumbnail::Picture;
use crate::numbers::grouped;
use crate::task::Same;
use crate::text::text;

const PAGE: usize = 8;
const NOTICES_SHOWN: usize = 3;

/// The case as a setup. A bare grid keeps the present `k`, as far as its size allows.
pub fn setup_of(case: &Case, k: usize) -> Setup {
    (case.board.clone(), case.k.unwrap_or(k.min(case.board.shorter_side()))).into()
}

/// Why a text did not become the board.
pub fn refusal(error: &ReadError) -> String {
    let words = &text().import;
    format!("{} {}", (words.error)(error), words.unchanged)
}

/// What the reader assumed, or that it found nothing.
pub fn remarks(input: &Input) -> Option<String> {
    let words = &text().import;
    let (vital, rest): (Vec<_>, Vec<_>) =
        input.notices.iter().partition(|notice| matches!(notice.guess(), Guess::AfterEnd { .. }));
    let lines: Vec<String> = (input
        .cases
        .is_empty()
        .then(|| words.no_cases.to_owned())
        .into_iter())
    .chain(rest.iter().take(NOTICES_SHOWN).map(|notice| (words.notice)(notice)))
    .chain((rest.len() > NOTICES_SHOWN).then(|| (words.more_notices)(rest.len() - NOTICES_SHOWN)))
    .chain(vital.into_iter().map(words.notice))
    .collect();
    (!lines.is_empty()).then(|| lines.join("\n"))
}

#[derive(PartialEq)]
pub struct CasePicker {
    pub input: Same<Input>,
    pub on_pick: Callback<Setup>,
}
part!(CasePicker, use_case_picker);

#[hook]
fn use_case_picker(props: &CasePicker) -> Tag {
    let cases = &props.input.0.cases;
    let pages = cases.len().div_ceil(PAGE).max(1);
    let wanted = use_state(|| 1);
    let page = pages.min(*wanted);
    let turn = Callback::from(move |page| wanted.set(page));
    let choices = (page * PAGE - PAGE..cases.len().min(page * PAGE)).map(|index| {
        let setup = setup_of(&cases[index], 0);
        let (picture, detail) =
            (Picture::new(&setup.board), format!("n = {}, k = {}", setup.board.rows(), setup.k));
        button(picture.with_rooks(&[]), props.on_pick.reform(move |_| setup.clone()))
            .class("choice")
            .attr("data-closes", "")
            .child(tag("strong").child((text().import.case)(&grouped(&(index + 1)))))
            .child(tag("small").child(detail))
    });
    div("stack").child(div("cases").children(choices)).child((pages > 1).then(|| {
        div("row")
            .child(Stepper::new(text().import.page, page, 1..=pages, turn))
            .child(format!("/ {}", grouped(&pages)))
    }))
}
