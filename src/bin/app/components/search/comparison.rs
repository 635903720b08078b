//! What pruning and memoising save, as bars.

use rookery::internal::search::Program;
use rookery::internal::state::Action;
use yew::prelude::*;

use crate::numbers::grouped;
use crate::shell::use_shell;
use crate::text::text;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub program: Program,
    /// For each of [`Program::variants`], once it is known.
    pub calls: [Option<u64>; 4],
}

#[component]
pub fn Comparison(props: &Props) -> Html {
    let (words, shell) = (&text().search, use_shell());
    let plain = props.calls[0];
    let bars = Program::variants(props.program.shape).into_iter().zip(props.calls).map(|(variant, calls)| {
        let width = calls.zip(plain).map_or(0, |(calls, plain)| calls * 1000 / plain);
        html! {
            <button type="button" aria-pressed={(variant == props.program).to_string()} aria-busy={calls.is_none().to_string()}
                onclick={shell.act.reform(move |_| Action::SetProgram(variant))}>
                <span>{(words.variant)(variant)}</span>
                <b>{calls.map_or(text().answer.counting.to_owned(), |calls| grouped(&calls))}</b>
                <span class="meter" style={format!("--width:{width}")} />
            </button>
        }
    });
    html! {
        <section class="card comparison" aria-label={words.comparison}>
            <h2>{words.comparison}</h2>
            {for bars}
        </section>
    }
}
