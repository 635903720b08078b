//! The outcome of reading a text, and a choice among its cases.

use std::rc::Rc;

use rookery::internal::formats::reader::Guess;
use rookery::internal::state::Setup;
use rookery::{Case, Input};
use yew::prelude::*;

use super::stepper::Stepper;
use super::thumbnail::Picture;
use crate::numbers::grouped;
use crate::text::text;

const PAGE: usize = 8;
const NOTICES_SHOWN: usize = 3;

/// The case as a setup. A bare grid keeps the present `k`, as far as its size allows.
pub fn setup_of(case: &Case, k: usize) -> Setup {
    (case.board.clone(), case.k.unwrap_or(k.min(case.board.shorter_side()))).into()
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

#[derive(Properties)]
pub struct Props {
    pub input: Rc<Input>,
    pub on_pick: Callback<Setup>,
}

impl PartialEq for Props {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.input, &other.input) && self.on_pick == other.on_pick
    }
}

#[component]
pub fn CasePicker(props: &Props) -> Html {
    let cases = &props.input.cases;
    let pages = cases.len().div_ceil(PAGE).max(1);
    let wanted = use_state(|| 1);
    let page = pages.min(*wanted);
    let turn = Callback::from(move |page| wanted.set(page));
    let choices = cases.iter().enumerate().skip((page - 1) * PAGE).take(PAGE).map(|(index, case)| {
        let setup = setup_of(case, 0);
        let detail = format!("n = {}, k = {}", case.board.rows(), setup.k);
        html! {
            <button key={index} type="button" class="choice" data-closes="" onclick={props.on_pick.reform(move |_| setup.clone())}>
                {Picture::new(&case.board).with_rooks(&[])}
                <strong>{(text().import.case)(&grouped(&(index + 1)))}</strong>
                <small>{detail}</small>
            </button>
        }
    });
    html! {
        <div class="stack">
            <div class="cases">{for choices}</div>
            if pages > 1 {
                <Stepper label={text().import.page} value={page} range={1..=pages} on_step={&turn} on_type={&turn} />
            }
        </div>
    }
}
