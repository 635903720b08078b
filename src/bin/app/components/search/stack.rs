//! The calls that are running, the innermost on top.

use crate::markup::*;
use rookery::teach::search::Event;

use super::{Scene, use_seek};
use crate::components::buttons::button;
use crate::numbers::grouped;
use crate::shell::use_shell;
use crate::text::text;

#[derive(PartialEq)]
pub struct Stack(pub Scene);
part!(Stack, use_stack);

#[hook]
fn use_stack(props: &Stack) -> Tag {
    let (words, seek, Scene { search, moment }) = (&text().search, use_seek(), &props.0);
    // Whether the innermost call will branch again shows in the step after this one.
    let mut ahead = (**moment).clone();
    search.step(&mut ahead);
    let stops = matches!(ahead.event, Event::Stop(_)) || matches!(moment.event, Event::Stop(_));
    let is_ending =
        stops && !search.carries_on(&moment.frame) || matches!(moment.event, Event::Return(_));

    let hides_answer = use_shell().hides_answer;
    let frames = [&moment.frame].into_iter().chain(moment.callers.iter().rev());
    let rows = frames.enumerate().map(|(height, frame)| {
        let next = search.next_branch(frame).filter(|_| !(height == 0 && is_ending));
        let entered = frame.entered.step;
        let is_on_board = frame.row < search.board().rows();
        let row = if is_on_board { (frame.row + 1).to_string() } else { words.no_row.to_owned() };
        // The whole row takes a click, and the button in it takes the keyboard's focus.
        let row = button(row, Callback::noop()).attr("title", words.go_to_call);
        tag("tr")
            .attr("aria-current", (height == 0).then_some("true"))
            .onclick(seek.reform(move |_| entered))
            .child(tag("td").child(row))
            .child(tag("td").child(frame.placed))
            .child(tag("td").child(if hides_answer {
                "?".to_owned()
            } else {
                grouped(&frame.ways)
            }))
            .child(tag("td").child((words.resumes)(frame, next)))
    });
    section("card call-stack", words.stack)
        .child(tag("h2").child(words.stack))
        .child(table(&words.stack_columns, list(rows)))
}
