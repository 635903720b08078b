//! Whether an output is right, and if not, what is wrong with it.

use std::rc::Rc;

use rookery::state::JudgeEdit;
use rookery::teach::judge::{Ending, Output, Rejection, Verdict, Weakness};
use yew::prelude::*;

use super::failing_case::FailingCase;
use super::run::JudgeRun;
use crate::context::{use_store, use_text};
use crate::panels::explanation::Explanation;
use crate::text::Text;
use crate::ui::button::Button;

/// A pasted output, and what it came to.
#[derive(PartialEq, Eq)]
pub struct Examined {
    /// The input that it was checked against.
    pub run: Rc<JudgeRun>,
    pub output: Output,
    pub verdict: Verdict,
    /// A line that was taken for the console's.
    pub remark: Option<String>,
    pub has_echo: bool,
    pub ending: Ending,
}

#[derive(Properties, PartialEq)]
pub struct VerdictTextProps {
    pub examined: Rc<Examined>,
    pub test_input: Rc<str>,
}

#[component]
pub fn VerdictText(VerdictTextProps { examined, test_input }: &VerdictTextProps) -> Html {
    let text = use_text();
    let words = &text.verdict;
    let run = &examined.run;
    let cases = run.answers.len();
    let is_test_file = run.typed == *test_input;
    let test_input = test_input.clone();
    let use_test_file = use_store().callback(move |()| JudgeEdit::LoadInput(test_input.clone()));
    let verdict = match &examined.verdict {
        Verdict::Accepted => html! {
            <>
                <h3 class="title good">{ words.accepted }</h3>
                <p>{ (words.all_right)(cases) }</p>
            </>
        },
        Verdict::Untested(weakness) => view_untested(*weakness, cases, text),
        Verdict::OtherSeed => html! {
            <>
                <h3 class="title">{ words.other_seed[0] }</h3>
                <p>{ words.other_seed[1] }</p>
            </>
        },
        Verdict::Rejected(rejection) => view_rejection(rejection, examined, text),
    };
    // Far more answers than cases most likely come from another input.
    let may_be_for_test_file = !is_test_file && examined.output.count > cases + 1;
    html! {
        <>
            { verdict }
            <div class="footnotes">
                <p class="hint">{ (words.checked_against)(is_test_file, cases) }</p>
                if let Some(remark) = &examined.remark {
                    <p class="hint">{ (words.remark)(remark) }</p>
                }
                if examined.has_echo {
                    <p class="hint">{ words.echo }</p>
                }
            </div>
            if may_be_for_test_file {
                <div class="row quiet">
                    <Button on_click={use_test_file}>{ words.check_against_test }</Button>
                </div>
            }
        </>
    }
}

fn view_untested(weakness: Weakness, cases: usize, text: &Text) -> Html {
    let words = &text.verdict;
    html! {
        <>
            <h3 class="title">{ words.untested }</h3>
            <p>{ (words.all_right)(cases) }{ " " }{ (words.weakness)(weakness) }</p>
            <p>{ words.try_test_file }</p>
        </>
    }
}

fn view_rejection(rejection: &Rejection, examined: &Examined, text: &Text) -> Html {
    let words = &text.verdict;
    let Examined { run, output, .. } = examined;
    let cases = run.answers.len();
    let wrong = output.differences(&run.answers).count();
    let has_ended_badly = examined.ending.symptom().is_some();
    let printed = output.answers.get(rejection.case).filter(|_| rejection.is_in_step).cloned();
    html! {
        <>
            <h3 class="title bad">{ (words.symptom)(rejection.symptom) }</h3>
            <p>
                if output.count != cases {
                    { (words.wrong_length)(output.count, cases) }{ " " }
                }
                if rejection.is_in_step && wrong > 0 {
                    { (words.wrong_count)(wrong, output.count) }{ " " }
                } else if wrong == 0 && output.count > 0 {
                    { (words.right_so_far)(output.count.min(cases)) }{ " " }
                }
                if let Some(stray) = output.stray.as_ref().filter(|_| !has_ended_badly) {
                    { (words.stray)(stray.line, &stray.text) }{ " " }
                }
                if let Some(line) = output.crowded {
                    { (words.crowded)(line) }
                }
            </p>
            <FailingCase {run} rejection={rejection.clone()} {printed} />
            <Explanation
                expects_cause={rejection.symptom.is_miscount()}
                signs={rejection.signs.clone()}
                suspects={rejection.suspects.clone()}
                case={run.question(rejection.case)}
            />
        </>
    }
}
