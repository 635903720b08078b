//! The known mistakes that would print the same wrong answers.

use std::rc::Rc;

use rookery::state::link::View;
use rookery::state::{Action, Setup};
use rookery::teach::judge::{Cause, Diagnosis, Output, Question, diagnose};
use yew::prelude::*;

use super::run::JudgeRun;
use crate::browser::clock::in_slices;
use crate::context::{use_store, use_text};
use crate::hooks::use_task;
use crate::ui::button::Button;

/// Causes are sought this many cases to each side of the first wrong answer.
const REACH: usize = 2000;

#[derive(Properties, PartialEq)]
pub struct CausesProps {
    pub output: Rc<Output>,
    pub run: Rc<JudgeRun>,
    /// The index of the first wrong answer.
    pub first_wrong: usize,
}

#[component]
pub fn Causes(props: &CausesProps) -> Html {
    let words = &use_text().judge;
    let first_wrong = props.first_wrong;
    let diagnosis =
        use_task((props.output.clone(), props.run.clone()), async move |(output, run)| {
            diagnose_around(first_wrong, &output, &run).await
        });
    let wrong_case = Setup::from(props.run.question(first_wrong));
    let content = match diagnosis.as_deref() {
        None => html! { <p class="hint late">{ words.diagnosing }</p> },
        Some(diagnosis) if diagnosis.causes.is_empty() => html! {
            <p>{ if diagnosis.is_out_of_reach { words.out_of_reach } else { words.no_cause } }</p>
        },
        Some(diagnosis) => html! {
            <>
                <h3>{ words.likely_cause }</h3>
                if diagnosis.causes.len() > 1 {
                    <p>{ words.several_causes }</p>
                }
                for (index, &(cause, cases_tried)) in diagnosis.causes.iter().enumerate() {
                    <OneCause key={index} {cause} {cases_tried} wrong_case={wrong_case.clone()} />
                }
            </>
        },
    };
    html! {
        <div class="stack causes" aria-busy={diagnosis.is_none().to_string()} data-testid="causes">
            { content }
        </div>
    }
}

async fn diagnose_around(index: usize, output: &Output, run: &JudgeRun) -> Diagnosis {
    let start = index.saturating_sub(REACH);
    let end = run.answers.len().min(index + REACH);
    let questions: Vec<Question> = (start..end).map(|index| run.question(index)).collect();
    let answers = output.answers[start..end.min(output.answers.len())].to_vec();
    let output = Output { answers, ..Output::default() };
    in_slices(async |pace| diagnose(&questions, &run.answers[start..end], &output, pace).await)
        .await
}

#[derive(Properties, PartialEq)]
struct OneCauseProps {
    cause: Cause,
    cases_tried: usize,
    wrong_case: Setup,
}

#[component]
fn OneCause(props: &OneCauseProps) -> Html {
    let text = use_text();
    let words = &text.judge;
    let store = use_store();
    let (bug, between_cases) = match props.cause {
        Cause::Bug(bug) => (Some(bug), None),
        Cause::BugAndNotReset(bug) => (Some(bug), Some(words.not_reset)),
        Cause::NotReset => (None, Some(words.not_reset)),
        Cause::LeftBehind => (None, Some(words.left_behind)),
    };
    let open_lab = bug.map(|bug| {
        let mut actions = Action::to_open(props.wrong_case.clone(), View::Bugs);
        actions.push(Action::SetBug(bug));
        store.visit_callback(actions)
    });
    html! {
        <div class="cause">
            if let Some((name, explanation)) = bug.map(text.lab.bug) {
                <h4>{ name }</h4>
                <p>{ explanation }</p>
            }
            if let Some((name, explanation)) = between_cases {
                <h4>{ name }</h4>
                <p>{ explanation }</p>
            }
            <div class="row spread quiet">
                <p class="hint beside">{ (words.evidence)(props.cases_tried) }</p>
                if let Some(on_click) = open_lab {
                    <Button {on_click}>{ words.to_lab }</Button>
                }
            </div>
        </div>
    }
}
