//! The judge's answers.

use std::rc::Rc;

use yew::prelude::*;

use super::copy_and_save::CopyAndSave;
use super::run::JudgeRun;
use crate::context::use_text;

/// Lines in each block of a long output. The browser lays out only the blocks that are in view.
const BLOCK: usize = 10_000;

#[derive(Properties, PartialEq)]
pub struct OutputCardProps {
    /// `None` while the answers are being counted.
    pub run: Option<Rc<JudgeRun>>,
}

#[component]
pub fn OutputCard(props: &OutputCardProps) -> Html {
    let text = use_text();
    let words = &text.judge;
    let is_counting = props.run.is_none();
    let run = props.run.clone().unwrap_or_default();
    let contents = {
        let run = run.clone();
        move |()| run.output()
    };
    html! {
        <section class="card judge-output" aria-label={words.output}>
            <div class="row quiet">
                <h2>{ words.output }</h2>
                <span class="gap" />
                <CopyAndSave
                    {contents}
                    file_name="rookery.out"
                    copy_label={words.copy_output}
                    save_label={words.save_output}
                    disabled={run.answers.is_empty()}
                />
            </div>
            <pre
                tabindex="0"
                role="group"
                aria-label={words.output}
                aria-busy={is_counting.to_string()}
                data-testid="judge-output"
            >
                for (index, block) in run.answers.chunks(BLOCK).enumerate() {
                    <span key={index}>{ block.join("\n") + "\n" }</span>
                }
            </pre>
            <p class="hint" role="status">
                if is_counting {
                    <span class="late">{ text.answer.counting }</span>
                } else {
                    <span>{ (words.answered)(run.answers.len(), run.fault.is_some()) }</span>
                }
            </p>
        </section>
    }
}
