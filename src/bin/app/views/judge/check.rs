//! The box for the output of the person's own program.

use std::rc::Rc;

use rookery::state::JudgeEdit;
use rookery::teach::judge::Output;
use yew::prelude::*;

use super::causes::Causes;
use super::run::JudgeRun;
use super::text_box::TextBox;
use super::verdict::Verdict;
use crate::context::{Source, Target, use_import, use_store, use_text};
use crate::ui::button::Button;
use crate::ui::fields::OpenFile;

#[derive(Properties, PartialEq)]
pub struct OutputCheckProps {
    pub printed: Rc<str>,
    pub run: Option<Rc<JudgeRun>>,
}

#[component]
pub fn OutputCheck(OutputCheckProps { printed, run }: &OutputCheckProps) -> Html {
    let text = use_text();
    let words = &text.judge;
    let store = use_store();
    let import = use_import();
    let is_blank = printed.trim().is_empty();
    let findings = match run {
        _ if is_blank => html! { <p class="hint">{ words.check_hint }</p> },
        None => html! { <p class="hint late">{ text.answer.counting }</p> },
        Some(run) if run.is_complete() => html! { <Findings {printed} {run} /> },
        Some(_) => html! { <p>{ words.mend_input }</p> },
    };
    html! {
        <section class="card check-output" aria-label={words.printed}>
            <div class="row quiet">
                <h2>{ words.printed }</h2>
                <span class="gap" />
                <OpenFile on_open={import.reform(|file| (Source::File(file), Target::OwnOutput))} />
                <Button disabled={is_blank} on_click={store.callback(|()| JudgeEdit::SetPrinted("".into()))}>
                    { text.editor.clear }
                </Button>
            </div>
            <TextBox
                contents={printed}
                label={words.printed}
                placeholder={words.printed_placeholder}
                test_id="own-output"
                on_input={store.callback(|typed: String| JudgeEdit::SetPrinted(typed.into()))}
                on_long_paste={import.reform(|pasted| (Source::Text(pasted), Target::OwnOutput))}
            />
            <div class="stack" aria-live="polite" data-testid="verdict">{ findings }</div>
        </section>
    }
}

#[derive(Properties, PartialEq)]
struct FindingsProps {
    printed: Rc<str>,
    run: Rc<JudgeRun>,
}

#[component]
fn Findings(FindingsProps { printed, run }: &FindingsProps) -> Html {
    let output = use_memo((printed.clone(), run.clone()), |(printed, run)| {
        Output::read(printed, &run.answers)
    });
    html! {
        <>
            <Verdict output={&output} {run} />
            if let Some(first_wrong) = output.first_difference(&run.answers) {
                <Causes output={&output} {run} {first_wrong} />
            }
        </>
    }
}
