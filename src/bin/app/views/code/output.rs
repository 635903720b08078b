//! What a run printed, beside the right answer, and its calls beside those of our programs.

use std::rc::Rc;

use rookery::job::Pace;
use rookery::state::Setup;
use rookery::teach::judge::{Ending, right_answers};
use rookery::teach::search::{Program, Search};
use yew::prelude::*;

use crate::browser::clock::in_slices;
use crate::context::{use_hides_answer, use_text};
use crate::hooks::use_task;
use crate::panels::count::use_quick_count;
use crate::panels::reveal::RevealButton;
use crate::panels::workshop::report::start_of;
use crate::panels::workshop::work::Ran;
use crate::text::numbers::grouped;

#[derive(Properties, PartialEq)]
pub struct RunOutputProps {
    pub ran: Rc<Ran>,
    pub is_outdated: bool,
}

#[component]
pub fn RunOutput(RunOutputProps { ran, is_outdated }: &RunOutputProps) -> Html {
    let text = use_text();
    let words = &text.code;
    let hides_answer = use_hides_answer();
    let count = use_quick_count(Some(&ran.setup));
    let Ok(observed) = &ran.outcome else { return Html::default() };
    let right = match &ran.several_cases {
        Some(cases) => Ok(right_answers(cases).join("\n")),
        None => count.map(|counted| counted.counts[0].to_string()),
    };
    let is_right = right
        .as_ref()
        .ok()
        .filter(|_| observed.run.ending == Ending::Finished && !hides_answer)
        .map(|right| right.split_whitespace().eq(observed.run.printed.split_whitespace()));
    html! {
        <div class="stack run-output">
            <div class="side-by-side">
                <h3>{ words.printed }</h3>
                <pre tabindex="0" data-testid="code-output">{ start_of(&observed.run.printed) }</pre>
                <h3>{ words.right_answer }</h3>
                if hides_answer {
                    <RevealButton />
                } else {
                    <pre tabindex="0" data-testid="code-expected">
                        { match &right {
                            Ok(right) => right.as_str(),
                            Err(wait) if wait.is_long() => text.answer.not_started,
                            Err(_) => text.answer.counting,
                        } }
                    </pre>
                }
            </div>
            if !observed.logged.is_empty() {
                <div class="side-by-side">
                    <h3>{ words.logged }</h3>
                    <pre tabindex="0" data-testid="code-logged">{ start_of(&observed.logged) }</pre>
                </div>
            }
            <p role="status">
                if *is_outdated {
                    <span class="hint">{ words.outdated }</span>
                } else if let Some(is_right) = is_right {
                    <strong class={if is_right { "good" } else { "bad" }}>{ (words.compared)(is_right) }</strong>
                }
            </p>
            if let Some(calls) = observed.calls {
                <Calls {calls} setup={ran.several_cases.is_none().then(|| ran.setup.clone())} />
            }
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct CallsProps {
    calls: u32,
    /// What to run our programs on.
    setup: Option<Setup>,
}

#[component]
fn Calls(CallsProps { calls, setup }: &CallsProps) -> Html {
    let words = &use_text().code;
    let ours =
        use_task(setup.clone(), |setup| in_slices(async move |pace| our_calls(setup?, pace).await));
    html! {
        <p class="hint">
            { words.your_calls }<b data-testid="code-calls">{ grouped(calls) }</b>
            if let Some([plain, pruned]) = ours.as_deref().copied().flatten() {
                <br />{ (words.our_calls)(&grouped(&plain), &grouped(&pruned)) }
            }
        </p>
    }
}

async fn our_calls(Setup { board, piece, k }: Setup, pace: &Pace) -> Option<[u64; 2]> {
    let program = Program::default().for_piece(piece);
    let plain = Search::prepare(&board, k, program, pace).await?;
    let pruned = Search::prepare(&board, k, Program { prune: true, ..program }, pace).await?;
    Some([plain.total().calls, pruned.total().calls])
}
