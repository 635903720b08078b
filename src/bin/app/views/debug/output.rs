//! The judge's answers.

use std::rc::Rc;

use yew::prelude::*;

use super::copy_and_save::CopyAndSave;
use super::run::JudgeRun;
use crate::context::use_text;
use crate::text::numbers::grouped;
use crate::ui::button::Button;

/// Lines in each block of a long output. The browser lays out only the blocks that are in view.
const BLOCK: usize = 10_000;
const MAX_SHOWN: usize = 5 * BLOCK;

#[derive(Properties, PartialEq)]
pub struct OutputCardProps {
    /// `None` while the answers are being counted.
    pub run: Option<Rc<JudgeRun>>,
    pub on_stop_or_start: Callback<()>,
}

#[component]
pub fn OutputCard(props: &OutputCardProps) -> Html {
    let text = use_text();
    let words = &text.debug;
    let is_counting = props.run.is_none();
    let run = props.run.clone().unwrap_or_default();
    let contents = {
        let run = run.clone();
        move |()| run.output()
    };
    html! {
        <section class="card judge-output" aria-label={words.output}>
            <div class="row quiet">
                <h3>{ words.output }</h3>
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
                for (index, block) in run.answers.chunks(BLOCK).take(MAX_SHOWN / BLOCK).enumerate() {
                    <span key={index}>{ block.join("\n") + "\n" }</span>
                }
            </pre>
            <div class={classes!("row", "spread", "quiet", "judge-status", is_counting.then_some("late"))}>
                <p class="hint" role="status">
                    if is_counting {
                        { text.answer.counting }
                    } else if run.is_cancelled {
                        { words.cancelled }
                    } else {
                        { (words.answered)(run.answers.len(), run.fault.is_some()) }
                    }
                </p>
                if is_counting || run.is_cancelled {
                    <Button on_click={&props.on_stop_or_start}>
                        { if is_counting { text.answer.cancel } else { words.count_again } }
                    </Button>
                }
            </div>
            if run.answers.len() > MAX_SHOWN {
                <p class="hint">{ (words.first_answers)(&grouped(&MAX_SHOWN)) }</p>
            }
        </section>
    }
}
