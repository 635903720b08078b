//! The box for the output of the person's own program.

use std::rc::Rc;

use rookery::state::JudgeEdit;
use rookery::teach::judge::Output;
use yew::prelude::*;

use super::causes::Causes;
use super::run::JudgeRun;
use super::verdict::Verdict;
use crate::browser::clock::in_slices;
use crate::context::{Source, Target, use_import, use_store, use_text};
use crate::hooks::use_task;
use crate::ui::button::Button;
use crate::ui::fields::OpenFile;
use crate::ui::text_box::{Edited, TextBox, is_blank};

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
    let is_blank = is_blank(printed);
    let findings = match run {
        _ if is_blank => html! { <p class="hint">{ words.check_hint }</p> },
        None => html! { <p class="hint late">{ text.answer.counting }</p> },
        Some(run) if run.is_complete() => html! { <Findings {printed} {run} /> },
        Some(run) if run.is_cancelled => html! { <p>{ words.cancelled }</p> },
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
                on_edit={store.callback(|edited: Edited| JudgeEdit::SetPrinted(edited.contents))}
                on_replace={import.reform(|pasted| (Source::Text(pasted), Target::OwnOutput))}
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
    let text = use_text();
    let output = use_task((printed.clone(), run.clone()), |(printed, run)| {
        in_slices(async move |pace| Output::read_paced(&printed, &run.answers, pace).await)
    });
    let Some(output) = output else {
        return html! { <p class="hint late">{ text.import.reading }</p> };
    };
    html! {
        <>
            <Verdict output={&output} {run} />
            if let Some(first_wrong) = output.first_difference(&run.answers) {
                <Causes output={&output} {run} {first_wrong} />
            }
        </>
    }
}
