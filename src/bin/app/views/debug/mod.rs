//! The Debug view: three steps to a verdict on someone's program, and the answers to any input.

mod copy_and_save;
mod failing_case;
mod findings;
mod input;
mod output;
mod paste_step;
mod run;
mod steps;
mod test_file;
mod verdict;

use rookery::state::link::View;
use rookery::state::{Action, JudgeTexts};
use yew::prelude::*;

use self::findings::Findings;
use self::input::InputCard;
use self::output::OutputCard;
use self::paste_step::PasteStep;
use self::run::use_run;
use self::steps::{InputStep, RunStep};
use self::test_file::use_test_input;
use crate::context::{use_store, use_text};
use crate::panels::cases::CasePicker;

#[derive(Properties, PartialEq)]
pub struct DebugViewProps {
    pub texts: JudgeTexts,
}

#[component]
pub fn DebugView(DebugViewProps { texts }: &DebugViewProps) -> Html {
    let text = use_text();
    let words = &text.steps;
    let (run, on_stop_or_start) = use_run(texts.input.clone());
    let test_input = use_test_input(texts.seed.clone());
    let store = use_store();
    let on_pick =
        use_callback(store, |setup, store| store.visit(Action::to_open(setup, View::Count)));
    html! {
        <div class="debug-view">
            <section class="problem" aria-label={words.title}>
                <h2 class="title">{ words.title }</h2>
                <p>{ words.problem }</p>
                <p>{ words.format }</p>
            </section>
            <ol class="card judge-steps">
                <InputStep test_input={&test_input} />
                <RunStep test_input={&test_input} />
                <PasteStep printed={&texts.printed} />
            </ol>
            <Findings texts={texts.clone()} test_input={&test_input} run={run.clone()} />
            <section class="any-input" aria-label={words.any_input}>
                <div>
                    <h2 class="title">{ words.any_input }</h2>
                    <p>{ words.any_input_hint }</p>
                </div>
                <InputCard texts={texts.clone()} {test_input} run={run.clone()} />
                <OutputCard run={run.clone()} {on_stop_or_start} />
                if let Some(run) = run.as_ref().filter(|run| !run.input.cases.is_empty()) {
                    <section class="card judge-cases" aria-label={text.debug.cases}>
                        <h3>{ text.debug.cases }</h3>
                        <CasePicker input={&run.input} {on_pick} bookmark="cases" />
                    </section>
                }
            </section>
        </div>
    }
}
