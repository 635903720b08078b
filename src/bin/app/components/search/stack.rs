//! The calls that are running, the innermost on top.

use rookery::internal::search::Event;
use yew::prelude::*;

use super::{Scene, SceneProps, use_seek};
use crate::numbers::grouped;
use crate::text::text;

#[component]
pub fn Stack(props: &SceneProps) -> Html {
    let (words, seek, Scene { search, moment }) = (&text().search, use_seek(), &props.scene);
    // Whether the innermost call will branch again shows in the step after this one.
    let mut ahead = (**moment).clone();
    search.step(&mut ahead);
    let is_ending = matches!(ahead.event, Event::Stop(_))
        || matches!(moment.event, Event::Stop(_) | Event::Return(_));

    let frames = moment.callers.iter().chain([&moment.frame]).enumerate().map(|(depth, frame)| {
        let is_innermost = depth == moment.callers.len();
        let next = search.next_branch(frame).filter(|_| !(is_innermost && is_ending));
        let entered = frame.entered.step;
        html! {
            <tr key={depth} aria-current={is_innermost.then_some("true")} onclick={seek.reform(move |_| entered)}>
                <td>{if frame.row < search.board().rows() { (frame.row + 1).to_string() } else { words.no_row.to_owned() }}</td>
                <td>{frame.placed}</td>
                <td>{grouped(&frame.ways)}</td>
                <td>{(words.resumes)(frame, next)}</td>
            </tr>
        }
    });
    let frames: Vec<Html> = frames.collect();
    html! {
        <section class="card call-stack" aria-label={words.stack}>
            <h2>{words.stack}</h2>
            <table>
                <thead><tr>{for words.stack_columns.map(|name| html! { <th scope="col">{name}</th> })}</tr></thead>
                <tbody>{for frames.into_iter().rev()}</tbody>
            </table>
        </section>
    }
}
