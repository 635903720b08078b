//! Examining a pasted output, and the card that holds the verdict.

use std::rc::Rc;

use rookery::state::JudgeTexts;
use rookery::teach::judge::{Console, Output, TEST_CASES, Verdict, examine, sample};
use yew::prelude::*;

use super::run::JudgeRun;
use super::verdict::{Examined, VerdictText};
use crate::browser::clock::in_slices;
use crate::browser::dom;
use crate::context::use_text;
use crate::hooks::use_task;
use crate::ui::text_box::is_blank;

#[derive(Properties, PartialEq)]
pub struct FindingsProps {
    pub texts: JudgeTexts,
    pub test_input: Rc<str>,
    pub run: Option<Rc<JudgeRun>>,
}

#[component]
pub fn Findings(FindingsProps { texts, test_input, run }: &FindingsProps) -> Html {
    let text = use_text();
    let words = &text.verdict;
    let is_waiting = is_blank(&texts.printed);
    let ready = run.clone().filter(|run| run.is_complete() && !is_waiting);
    let key = (texts.printed.clone(), ready, test_input.clone());
    let examined = use_task(key, async |(pasted, run, test_input)| {
        Some(Rc::new(examine_paste(&pasted, run?, test_input).await))
    });
    let examined = examined.as_deref().cloned().flatten();
    let symptom = examined.as_ref().map(|examined| match &examined.verdict {
        Verdict::Accepted => "none".to_owned(),
        Verdict::Untested(_) | Verdict::OtherSeed => "untested".to_owned(),
        Verdict::Rejected(rejection) => rejection.symptom.to_string(),
    });
    let top = use_node_ref();
    let was_waiting = use_mut_ref(|| false);
    use_effect_with((top.clone(), is_waiting), move |(top, is_waiting)| {
        if was_waiting.replace(*is_waiting) && !is_waiting {
            // On a phone the verdict begins below the screen.
            dom::bring_into_view(top);
        }
    });

    let content = match (examined, run) {
        (Some(examined), _) => html! { <VerdictText {examined} {test_input} /> },
        _ if is_waiting => html! {
            <>
                <p>{ words.waiting }</p>
                <p class="hint">{ words.command_line }{ " " }<code>{ "rookery check solution.cpp" }</code></p>
            </>
        },
        (_, Some(run)) if run.is_cancelled => html! { <p>{ text.debug.cancelled }</p> },
        (_, Some(run)) if !run.is_complete() => html! { <p>{ words.mend_input }</p> },
        _ => html! { <p class="hint late">{ words.examining }</p> },
    };
    html! {
        <section class={classes!("card", "findings", is_waiting.then_some("unfilled"))} aria-label={words.title}>
            <div ref={top} class="findings-top" />
            <div class="stack" aria-live="polite" data-testid="verdict" data-symptom={symptom}>
                { content }
            </div>
        </section>
    }
}

async fn examine_paste(pasted: &str, run: Rc<JudgeRun>, test_input: Rc<str>) -> Examined {
    let examined = examine_against(pasted, run).await;
    // In a new tab the input is the sample again, but the output may be for an earlier download.
    let least_answers = if *examined.run.typed == sample() { TEST_CASES / 3 } else { TEST_CASES };
    let fits_test_file = (least_answers..=TEST_CASES).contains(&examined.output.count);
    if fits_test_file && examined.run.answers.len() < least_answers {
        return examine_against(pasted, Rc::new(JudgeRun::answer(test_input).await)).await;
    }
    examined
}

async fn examine_against(pasted: &str, run: Rc<JudgeRun>) -> Examined {
    in_slices(async |pace| {
        let console = Console::read(pasted, &run.typed, pace).await;
        let output = Output::read_paced(&console.printed, &run.answers, pace).await;
        let question = |index| run.question(index);
        let verdict = examine(&question, &run.answers, &output, console.ending, pace).await;
        let Console { remark, has_echo, ending, .. } = console;
        Examined { run: run.clone(), output, verdict, remark, has_echo, ending }
    })
    .await
}
