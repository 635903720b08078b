//! The calls that are running, the innermost on top.

use rookery::teach::search::Strategy;
use rookery::teach::search::listing::Style;
use yew::prelude::*;

use crate::context::{use_hides_answer, use_listing, use_text};
use crate::panels::search::{Scene, use_seek};
use crate::text::numbers::grouped;

#[derive(Properties, PartialEq)]
pub struct CallStackProps {
    pub scene: Scene,
}

#[component]
pub fn CallStack(CallStackProps { scene }: &CallStackProps) -> Html {
    let words = &use_text().watch;
    let seek = use_seek();
    let hides_answer = use_hides_answer();
    let Scene { search, moment } = scene;
    let has_counter = use_listing().listing.style.of(search.program()) == Style::Counter;
    let figure = |count: u64| if hides_answer { "?".to_owned() } else { grouped(&count) };
    let [row_heading, placed_heading, ways_heading, resumes_heading] = words.stack_columns;
    let picks_lines = search.program().strategy == Strategy::FewestFirst;

    let frames = std::iter::once(&moment.frame).chain(moment.callers.iter().rev());
    let rows = frames.enumerate().map(|(index, frame)| {
        let is_innermost = index == 0;
        let next = if is_innermost { search.upcoming_branch(moment) } else { search.next_branch(frame) };
        let row = match frame.line {
            Some(line) if picks_lines => (words.line)(line),
            None if picks_lines => "–".to_owned(),
            _ if frame.row < search.board().rows() => frame.row.to_string(),
            _ => words.no_row.to_owned(),
        };
        let own_row = (!picks_lines).then_some(frame.row);
        let entered = frame.entered.step;
        // The whole row takes a click, and the button in it takes the keyboard's focus.
        html! {
            <tr key={index} aria-current={is_innermost.then_some("true")} onclick={seek.reform(move |_| entered)}>
                <td><button type="button" title={words.go_to_call}>{ row }</button></td>
                <td>{ frame.placed }</td>
                if !has_counter {
                    <td>{ figure(frame.ways) }</td>
                }
                <td>{ (words.resumes)(own_row, next) }</td>
            </tr>
        }
    });
    html! {
        <section class={classes!("card", "call-stack", picks_lines.then_some("of-lines"))} aria-label={words.stack}>
            <div class="row spread">
                <h2>{ words.stack }</h2>
                if has_counter {
                    <code data-testid="counter">{ "total = " }{ figure(moment.tally.found) }</code>
                }
            </div>
            <div class="frames">
                <table>
                    <thead>
                        <tr>
                            <th scope="col">{ if picks_lines { words.line_heading } else { row_heading } }</th>
                            <th scope="col">{ placed_heading }</th>
                            if !has_counter {
                                <th scope="col">{ ways_heading }</th>
                            }
                            <th scope="col">{ resumes_heading }</th>
                        </tr>
                    </thead>
                    <tbody>{ for rows }</tbody>
                </table>
            </div>
        </section>
    }
}
