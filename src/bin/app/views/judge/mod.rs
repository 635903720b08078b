//! The Judge view: the answers to a whole input, and a check of someone's own.

mod causes;
mod check;
mod copy_and_save;
mod input;
mod output;
mod run;
mod test_file;
mod verdict;

use rookery::state::link::View;
use rookery::state::{Action, JudgeTexts};
use yew::prelude::*;

use self::check::OutputCheck;
use self::input::InputCard;
use self::output::OutputCard;
use self::run::use_run;
use self::test_file::TestFileCard;
use crate::context::{use_store, use_text};
use crate::panels::cases::CasePicker;

#[derive(Properties, PartialEq)]
pub struct JudgeViewProps {
    pub texts: JudgeTexts,
}

#[component]
pub fn JudgeView(JudgeViewProps { texts }: &JudgeViewProps) -> Html {
    let words = &use_text().judge;
    let (run, on_stop_or_start) = use_run(texts.input.clone());
    let store = use_store();
    let on_pick =
        use_callback(store, |setup, store| store.visit(Action::to_open(setup, View::Count)));
    html! {
        <div class="judge-view">
            <TestFileCard seed={&texts.seed} />
            <div class="column">
                <div class="judge-texts">
                    <InputCard input={&texts.input} can_take_back={texts.replaced.is_some()} run={run.clone()} />
                    <OutputCard run={run.clone()} {on_stop_or_start} />
                </div>
                if let Some(run) = run.as_ref().filter(|run| !run.input.cases.is_empty()) {
                    <section class="card judge-cases" aria-label={words.cases}>
                        <h2>{ words.cases }</h2>
                        <CasePicker input={&run.input} {on_pick} bookmark="cases" />
                    </section>
                }
            </div>
            <OutputCheck printed={&texts.printed} {run} />
        </div>
    }
}
