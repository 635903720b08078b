//! The checker's verdict, and the way into the smallest input that fails.

use std::rc::Rc;

use rookery::teach::judge::{Ending, Failure, Report, Run, TEST_CASES, Warning, written};
use rookery::teach::source::CompileError;
use yew::prelude::*;

use super::checking::Checked;
use super::program::Program;
use super::story::Story;
use crate::browser::dom;
use crate::context::use_text;
use crate::text::Text;

const MAX_SHOWN: usize = 4000;

/// The start of a text that may be very long.
pub fn start_of(text: &str) -> String {
    let mut shown: String = text.chars().take(MAX_SHOWN).collect();
    if shown.len() < text.len() {
        shown.push('…');
    }
    shown
}

#[derive(Properties, PartialEq)]
pub struct CheckReportProps {
    pub checked: Rc<Checked>,
    pub is_outdated: bool,
}

#[component]
pub fn CheckReport(CheckReportProps { checked, is_outdated }: &CheckReportProps) -> Html {
    let text = use_text();
    let words = &text.verdict;
    let node = use_node_ref();
    use_effect_with(node.clone(), dom::bring_into_view);
    let (symptom, content) = match &checked.outcome {
        Err(error) => {
            ("compile-error".to_owned(), view_compile_error(error, &checked.program, text))
        }
        Ok((Report::Accepted { .. }, _)) => (
            "none".to_owned(),
            html! {
                <>
                    <div role="status"><h3 class="title good">{ words.accepted }</h3></div>
                    <p>{ (words.all_right)(TEST_CASES) }</p>
                </>
            },
        ),
        Ok((Report::Rejected(failure), _)) => {
            (failure.symptom.to_string(), view_failure(failure, &checked.program, text))
        }
    };
    html! {
        <section ref={node} class="card check-report" aria-label={words.title} data-testid="verdict" data-symptom={symptom}>
            if *is_outdated {
                <p class="hint">{ text.code.outdated }</p>
            }
            { content }
            if let Ok((report, warnings)) = &checked.outcome {
                { for warnings.iter().map(|&warning| view_warning(warning, report, text)) }
            }
        </section>
    }
}

pub fn view_compile_error(error: &CompileError, program: &Program, text: &Text) -> Html {
    html! {
        <>
            <div role="status"><h3 class="title bad">{ text.code.compile_error }</h3></div>
            <p>{ (text.code.does_not_compile)(error.line, error.gist()) }</p>
            if let Some((wide, plain)) = error.wide_mark(&program.code) {
                <p>{ (text.code.wide_mark)(wide, plain) }</p>
            }
            if error.message.lines().count() > 1 {
                <pre class="compiler-message" tabindex="0">{ start_of(&error.message) }</pre>
            }
        </>
    }
}

fn view_failure(failure: &Failure, program: &Program, text: &Text) -> Html {
    let words = &text.code;
    let attempt = &failure.attempt;
    html! {
        <>
            <div role="status"><h3 class="title bad">{ (text.verdict.symptom)(failure.symptom) }</h3></div>
            <div class="side-by-side">
                <h4>{ words.smallest_input }</h4>
                <pre tabindex="0" data-testid="failing-input">{ start_of(&written(&attempt.cases)) }</pre>
                // What it printed before the checks stopped it is not what a judge would see.
                if failure.unchecked.is_none() {
                    <h4>{ words.printed }</h4>
                    <pre tabindex="0">{ start_of(&attempt.run.printed) }</pre>
                }
                <h4>{ words.right_answer }</h4>
                <pre tabindex="0">{ start_of(&attempt.expected.join("\n")) }</pre>
            </div>
            if attempt.run.ending == Ending::Crashed {
                { view_complaint(&attempt.run, text) }
            }
            if let Some(answers) = failure.unchecked {
                <p>{ (text.verdict.caught)(answers) }</p>
            }
            <Story program={program.clone()} failure={failure.clone()} />
        </>
    }
}

pub fn view_complaint(run: &Run, text: &Text) -> Html {
    html! { <p>{ run.line.map(text.code.at_line) }<code>{ &run.complaint }</code></p> }
}

pub fn view_warning(warning: Warning, report: &Report, text: &Text) -> Html {
    let (name, meaning) = (text.verdict.warning)(warning);
    let caught = match (warning, report) {
        (Warning::UndefinedBehaviour, Report::Rejected(failure)) => failure.also_undefined.as_ref(),
        _ => None,
    };
    html! {
        <div class="sign warning">
            <h4>{ name }</h4>
            <p>{ meaning }</p>
            { caught.map(|caught| view_complaint(&caught.run, text)) }
        </div>
    }
}
