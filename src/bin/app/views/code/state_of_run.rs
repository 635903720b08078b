//! The variables and the stack of the person's program, at one step.

use std::rc::Rc;

use rookery::teach::trace::{Trace, Variable};
use yew::prelude::*;

use crate::context::use_text;
use crate::panels::search::use_seek;

const MAX_CALLS_SHOWN: usize = 10;

#[derive(Properties, PartialEq)]
pub struct StateOfRunProps {
    pub trace: Rc<Trace>,
    pub step: u64,
}

#[component]
pub fn StateOfRun(&StateOfRunProps { ref trace, step }: &StateOfRunProps) -> Html {
    let text = use_text();
    let words = &text.code;
    let seek = use_seek();
    let not_shown = (trace.innermost(step).depth + 1).saturating_sub(MAX_CALLS_SHOWN);
    let calls = trace.stack(step).take(MAX_CALLS_SHOWN).map(|call| {
        let first = call.first;
        let label = if call.depth == 0 { words.program } else { &call.label };
        html! {
            <li key={call.depth}>
                <button type="button" title={text.watch.go_to_call} onclick={seek.reform(move |_| first)}>{ label }</button>
            </li>
        }
    });
    html! {
        <section class="card state-of-run" aria-label={words.variables}>
            <div data-testid="variables">
                <h2>{ words.variables }</h2>
                { view_variables(&trace.locals(step)) }
                if !trace.globals(trace.last_step()).is_empty() {
                    <h3>{ words.globals }</h3>
                    { view_variables(&trace.globals(step)) }
                }
            </div>
            <div data-testid="own-stack">
                <h2>{ text.watch.stack }</h2>
                <ol>{ for calls }</ol>
                if not_shown > 0 {
                    <p class="hint">{ (text.tree.bundle)(not_shown) }</p>
                }
            </div>
        </section>
    }
}

fn view_variables(variables: &[Variable]) -> Html {
    html! {
        <ul>
            for variable in variables {
                <li key={variable.name} class={variable.is_new.then_some("new")}>
                    <code><b>{ variable.name }</b>{ " = " }{ variable.value }</code>
                </li>
            }
        </ul>
    }
}
