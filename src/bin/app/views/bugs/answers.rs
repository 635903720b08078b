//! A broken program's answer beside the right one.

use yew::prelude::*;

use super::trial::SharedTrial;
use crate::context::use_text;
use crate::text::numbers::grouped;
use crate::ui::notice::Notice;

#[derive(Properties, PartialEq)]
pub struct TwoAnswersProps {
    /// Until there is one, the answers are pending.
    pub trial: Option<SharedTrial>,
}

#[component]
pub fn TwoAnswers(TwoAnswersProps { trial }: &TwoAnswersProps) -> Html {
    let words = &use_text().lab;
    let printed = trial.as_ref().and_then(|trial| trial.broken.answer());
    let right = trial.as_ref().and_then(|trial| trial.correct.answer());
    let is_running = trial.is_none();
    html! {
        <section class="card verdict" aria-label={words.on_this_board}>
            <div class={classes!("two-answers", (printed != right).then_some("differ"))}>
                <Answer label={words.prints} answer={printed} {is_running} test_id="bug-answer" />
                <Answer label={words.right} answer={right} {is_running} test_id="right-answer" />
            </div>
            <div class="explanation">
                if let (Some(printed), Some(right)) = (printed, right) {
                    <p>{ (words.compared)(printed, right) }</p>
                } else if let Some(trial) = trial {
                    <Notice message={(words.over_budget)(trial.broken.total())} />
                }
            </div>
        </section>
    }
}

#[derive(Properties, PartialEq)]
struct AnswerProps {
    label: &'static str,
    answer: Option<u64>,
    is_running: bool,
    test_id: &'static str,
}

#[component]
fn Answer(props: &AnswerProps) -> Html {
    let words = &use_text().lab;
    let shown = match props.answer {
        Some(answer) => grouped(&answer),
        None if props.is_running => words.running.to_owned(),
        None => words.no_answer.to_owned(),
    };
    html! {
        <label>
            { props.label }
            <output
                class={props.is_running.then_some("late")}
                style={format!("--length:{}", shown.len())}
                aria-busy={props.answer.is_none().to_string()}
                data-testid={props.test_id}
            >
                { &shown }
            </output>
        </label>
    }
}
