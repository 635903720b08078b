//! What pruning and memoising save, as bars.

use rookery::state::{Action, Setup};
use rookery::teach::search::{Program, Search};

use crate::components::buttons::button;
use crate::markup::*;
use crate::numbers::grouped;
use crate::shell::use_shell;
use crate::task::{sliced, use_task};
use crate::text::text;

#[derive(PartialEq)]
pub struct Comparison {
    pub setup: Setup,
    pub program: Program,
}
part!(Comparison, use_comparison);

#[hook]
fn use_comparison(props: &Comparison) -> Tag {
    let (words, shell) = (&text().search, use_shell());
    let variants = Program::variants(props.program.shape);
    let totals = use_task((props.setup.clone(), variants), |(Setup { board, k }, variants)| {
        sliced(async move |pace| {
            let mut totals = Vec::new();
            for program in variants {
                let search = Search::prepare(&board, k, program, pace).await;
                totals.extend(search.map(|search| search.total().calls));
            }
            totals
        })
    });
    let calls = |index: usize| totals.as_ref()?.get(index).copied();
    let bars = variants.into_iter().enumerate().map(|(index, variant)| {
        let width = calls(index).zip(calls(0)).map_or(0, |(calls, plain)| calls * 1000 / plain);
        let figure =
            calls(index).map_or(text().answer.counting.to_owned(), |calls| grouped(&calls));
        button(
            span("").child((words.variant)(variant)),
            shell.on_action(Action::SetProgram(variant)),
        )
        .attr("aria-pressed", variant == props.program)
        .attr("aria-busy", totals.is_none())
        .child(tag("b").child(figure))
        .child(span("meter").attr("style", format!("--width:{width}")))
    });
    section("card comparison", words.comparison)
        .child(tag("h2").child(words.comparison))
        .children(bars)
}
