//! What pruning and memoising save, as bars.

use rookery::job::Pace;
use rookery::state::{Action, Setup};
use rookery::teach::search::{MAX_CALLS_FOR_QUEENS, Program, Search};
use yew::prelude::*;

use super::depths::DepthChart;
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
    let variants = props.program.rivals();
    let totals = use_task((props.setup.clone(), variants.clone()), |(setup, variants)| {
        in_slices(async move |pace| depths_of_each(&variants, &setup, pace).await)
    });
    let depths = totals.as_deref().map_or(&[][..], Vec::as_slice);
    let calls: Vec<u64> = depths.iter().map(|calls| calls.iter().sum()).collect();
    // The first variant is the plain one, whose bar is full.
    let most =
        calls.first().map_or(1, |&plain| if plain == 0 { MAX_CALLS_FOR_QUEENS } else { plain });
    // The chart sets the chosen variant against the plain one, or else the pruned one.
    let charted = variants.iter().position(|&variant| variant == props.program).unwrap_or(0).max(1);

    let bars = variants.iter().enumerate().map(|(index, &variant)| {
        let (width, figure) = match calls.get(index) {
            None => (0, text.answer.counting.to_owned()),
            Some(0) => (1000, format!("> {}", grouped(&MAX_CALLS_FOR_QUEENS))),
            Some(own) => (own * 1000 / most, grouped(own)),
        };
        html! {
            <button
                key={index}
                type="button"
                aria-pressed={(variant == props.program).to_string()}
                aria-busy={totals.is_none().to_string()}
                onclick={store.callback(move |_| Action::SetProgram(variant))}
            >
                <span>{ (text.watch.variant)(variant) }</span>
                <b>{ figure }</b>
                <span class="meter" style={format!("--width:{width}")} />
            </button>
        }
    });
    html! {
        <section class="card comparison" aria-label={text.watch.comparison}>
            <h2>{ text.watch.comparison }</h2>
            { bars.collect::<Html>() }
            if let Some(saving) = depths.get(charted).filter(|saving| !saving.is_empty()) {
                <DepthChart plain={depths[0].clone()} saving={saving.clone()} name={(text.watch.variant)(variants[charted])} />
            }
        </section>
    }
}

/// For each program, its calls at each depth. There are none if it is too large to run.
async fn depths_of_each(programs: &[Program], setup: &Setup, pace: &Pace) -> Vec<Vec<u64>> {
    let mut depths = Vec::new();
    for &program in programs {
        let search = Search::prepare(&setup.board, setup.k, program, pace).await;
        depths.push(search.map_or(Vec::new(), |search| search.calls_by_depth()));
    }
    depths
}
