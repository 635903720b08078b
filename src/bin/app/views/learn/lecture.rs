//! A lecture: one part on the wall at a time, and the teacher's notes, which are only for paper.

use gloo::utils::window;
use rookery::state::link::Link;
use rookery::teach::course::{Lecture, Part, Task};
use yew::prelude::*;

use super::address_of;
use super::desk::Desk;
use super::parts::prose;
use super::race::outcome;
use super::step::{Setting, StepView};
use crate::browser::dom;
use crate::context::use_text;
use crate::hooks::use_window_event;
use crate::ui::button::Button;

#[derive(Properties, PartialEq)]
pub struct LectureViewProps {
    pub link: Link,
    pub part: Part,
    pub takes_focus: bool,
}

#[component]
pub fn LectureView(&LectureViewProps { ref link, part, takes_focus }: &LectureViewProps) -> Html {
    let text = use_text();
    let words = &text.lecture;
    let lecture = part.lecture;
    // Each part gets a new one, and so starts clean.
    let desk = use_memo(part, |_| Desk::default());
    let address = |part| format!("#{}", Link { lecture: Some(part), ..link.clone() }.fragment());
    let (previous, next) = (part.previous().map(address), part.next().map(address));
    let on_key =
        use_callback((previous.clone(), next.clone()), |event: KeyboardEvent, (previous, next)| {
            let Some(is_onward) = direction_of(&event) else { return };
            event.prevent_default();
            if let Some(address) = if is_onward { next } else { previous } {
                let _ = window().location().set_hash(address);
            }
        });
    use_window_event("keydown", on_key);
    html! {
        <div class="learn-view lecture">
            <nav class="row" aria-label={words.parts}>
                <b>{ (words.title)(lecture) }</b>
                <span>{ format!("{} / {}", part.number, lecture.parts().count()) }</span>
                <span class="gap" />
                <span class="row quiet">
                    <Button on_click={|()| _ = window().print()}>{ words.print_notes }</Button>
                    <a class="button" href={address_of(link, part.step)}>{ words.leave }</a>
                </span>
                if let Some(href) = previous {
                    <a class="button" {href}>{ words.back }</a>
                }
                if let Some(href) = next {
                    <a class="button" {href} data-testid="next-part">{ words.next }</a>
                }
            </nav>
            <ContextProvider<Desk> key={format!("{part:?}")} context={(*desk).clone()}>
                <StepView step={part.step} setting={Setting::Lecture { task: part.task }} {takes_focus} />
            </ContextProvider<Desk>>
            <Notes {lecture} />
        </div>
    }
}

/// Whether the key leads on or back, unless what has the focus has its own use for it.
fn direction_of(event: &KeyboardEvent) -> Option<bool> {
    let key = event.key();
    let handled_by = match key.as_str() {
        // A presenter's remote sends these two, wherever the focus was left.
        "PageDown" | "PageUp" => "dialog",
        "ArrowRight" | "ArrowLeft" if dom::find(".player").is_none() => {
            "input, select, .cm-editor, [role=grid], .pieces, dialog"
        }
        _ => return None,
    };
    let has_modifier = event.ctrl_key() || event.meta_key() || event.alt_key() || event.shift_key();
    let is_free = !has_modifier && !event.repeat() && !dom::is_within(event, handled_by);
    is_free.then_some(matches!(key.as_str(), "PageDown" | "ArrowRight"))
}

#[derive(Properties, PartialEq)]
struct NotesProps {
    lecture: Lecture,
}

#[component]
fn Notes(&NotesProps { lecture }: &NotesProps) -> Html {
    let text = use_text();
    let words = &text.lecture;
    let view_part = |part: Part| {
        let task = part.step.tasks()[part.task];
        let screen = (text.course.screen)(task);
        let answer = match task {
            Task::Predict(race) => outcome(&race.searches(), None, text),
            _ => screen.learnt.to_owned(),
        };
        html! {
            <li key={part.number} value={part.number.to_string()}><i>{ prose(screen.ask) }</i>{ " " }{ prose(&answer) }</li>
        }
    };
    html! {
        <section class="teacher-notes">
            <h2 class="title">{ (words.title)(lecture) }{ (words.minutes)(lecture.minutes()) }</h2>
            for &(step, minutes) in lecture.plan() {
                <div key={step as usize}>
                    <h3>{ (text.course.title)(step) }{ (words.minutes)(minutes) }</h3>
                    <p>{ prose((words.note)(step)) }</p>
                    <ol>{ for lecture.parts().filter(|part| part.step == step).map(view_part) }</ol>
                </div>
            }
        </section>
    }
}
