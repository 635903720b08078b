//! What pruning and memoising save, as bars.

use rookery::job::Pace;
use rookery::state::{Action, Setup};
use rookery::teach::search::{Program, Search};
use yew::prelude::*;

use crate::browser::clock::in_slices;
use crate::context::{use_store, use_text};
use crate::hooks::use_task;
use crate::text::numbers::grouped;

#[derive(Properties, PartialEq)]
pub struct ComparisonProps {
    pub setup: Setup,
    pub program: Program,
}

#[component]
pub fn Comparison(props: &ComparisonProps) -> Html {
    let text = use_text();
    let store = use_store();
    let variants = Program::variants(props.program.shape);
    let totals = use_task((props.setup.clone(), variants), |(setup, variants)| {
        in_slices(async move |pace| calls_of_each(&variants, &setup, pace).await)
    });
    let calls = totals.as_deref().map_or(&[][..], Vec::as_slice);

    let bars = variants.into_iter().enumerate().map(|(index, variant)| {
        // The first variant is the plain one, whose bar is full.
        let width = calls.get(index).map_or(0, |own| own * 1000 / calls[0]);
        let figure = calls.get(index).map_or(text.answer.counting.to_owned(), grouped);
        html! {
            <button
                key={index}
                type="button"
                aria-pressed={(variant == props.program).to_string()}
                aria-busy={totals.is_none().to_string()}
                onclick={store.callback(move |_| Action::SetProgram(variant))}
            >
                <span>{ (text.search.variant)(variant) }</span>
                <b>{ figure }</b>
                <span class="meter" style={format!("--width:{width}")} />
            </button>
        }
    });
    html! {
        <section class="card comparison" aria-label={text.search.comparison}>
            <h2>{ text.search.comparison }</h2>
            { bars.collect::<Html>() }
        </section>
    }
}

async fn calls_of_each(programs: &[Program], setup: &Setup, pace: &Pace) -> Vec<u64> {
    let mut calls = Vec::new();
    for &program in programs {
        if let Some(search) = Search::prepare(&setup.board, setup.k, program, pace).await {
            calls.push(search.total().calls);
        }
    }
    calls
}
