//! What kind of wrong a program is, and the known mistakes that would print the same.

use rookery::state::link::View;
use rookery::state::{Action, Setup};
use rookery::teach::judge::{Crash, Question, Sign, Suspect};
use rookery::teach::lab::exposing;
use rookery::teach::search::Bug;
use yew::prelude::*;

use crate::browser::clock::in_slices;
use crate::context::{use_store, use_text};
use crate::hooks::use_task;
use crate::text::Text;
use crate::ui::button::Button;

#[derive(Properties, PartialEq)]
pub struct ExplanationProps {
    /// Whether to say so if no known mistake fits.
    #[prop_or_default]
    pub expects_cause: bool,
    pub signs: Vec<Sign>,
    /// It stands in for the bare sign that the program crashes.
    #[prop_or_default]
    pub crash: Option<Crash>,
    pub suspects: Vec<Suspect>,
    pub case: Question,
}

#[component]
pub fn Explanation(
    ExplanationProps { expects_cause, signs, crash, suspects, case }: &ExplanationProps,
) -> Html {
    let text = use_text();
    let words = &text.verdict;
    html! {
        <div class="stack causes" aria-busy="false" data-testid="causes">
            for &sign in signs {
                <key={sign as usize}>{ view_sign(sign, *crash, text) }</>
            }
            if !suspects.is_empty() {
                <h3>{ (words.likely_causes)(suspects.len()) }</h3>
            } else if *expects_cause {
                <p class="hint">{ words.no_cause }</p>
            }
            for (index, &suspect) in suspects.iter().enumerate() {
                <key={index}>{ view_suspect(suspect, case, text) }</>
            }
        </div>
    }
}

fn view_sign(sign: Sign, crash: Option<Crash>, text: &Text) -> Html {
    let (name, seen) = match (sign, crash) {
        (Sign::Crashes, Some(crash)) => (text.verdict.crash)(crash),
        _ => (text.verdict.sign)(sign),
    };
    html! {
        <div class="sign">
            <h4>{ name }</h4>
            <p>{ seen }</p>
        </div>
    }
}

fn view_suspect(suspect: Suspect, case: &Question, text: &Text) -> Html {
    let (name, explanation) = (text.verdict.cause)(suspect.cause);
    html! {
        <div class="cause">
            <h4>{ name }</h4>
            <p class="hint">{ (text.verdict.evidence)(suspect.form, suspect.cases) }</p>
            <p>{ explanation }</p>
            if let Some(bug) = suspect.cause.in_lab() {
                <div class="row quiet"><LabButton {bug} case={case.clone()} /></div>
            }
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct LabButtonProps {
    bug: Bug,
    case: Question,
}

/// The lab runs one case of one form of program, so it may need another board to show the bug.
#[component]
fn LabButton(&LabButtonProps { bug, ref case }: &LabButtonProps) -> Html {
    let words = &use_text().verdict;
    let store = use_store();
    let case = use_task((bug, case.clone()), |(bug, case)| {
        in_slices(async move |pace| Setup::from(exposing(bug, case, pace).await))
    });
    let Some(setup) = case.as_deref().cloned() else { return Html::default() };
    let mut actions = Action::to_open(setup, View::Bugs);
    actions.push(Action::SetBug(bug));
    html! { <Button on_click={store.visit_callback(actions)}>{ words.to_lab }</Button> }
}
