//! The Learn view: the course, a step at a time, or a lecture that is made of its steps.

mod code;
mod computer;
mod contents;
mod desk;
mod find_all;
mod fold;
mod lecture;
mod parts;
mod picking;
mod question;
mod race;
mod step;
mod tightest;
mod walks;

use rookery::state::Action;
use rookery::state::link::Link;
use rookery::teach::course::Step;
use strum::IntoEnumIterator;
use yew::prelude::*;

use self::contents::Contents;
use self::lecture::LectureView;
use self::step::{Setting, StepView};
use crate::context::{use_store, use_text};

#[derive(Properties, PartialEq)]
pub struct LearnViewProps {
    /// The link to this view, which names the step or the lecture's part.
    pub link: Link,
    pub passed: Vec<Step>,
}

#[component]
pub fn LearnView(LearnViewProps { link, passed }: &LearnViewProps) -> Html {
    let words = &use_text().course;
    let store = use_store();
    // Arriving moves no focus, but going from one step to another does.
    let has_been_drawn = use_mut_ref(|| false);
    let takes_focus = has_been_drawn.replace(true);
    if let Some(part) = link.lecture {
        return html! { <LectureView link={link.clone()} {part} {takes_focus} /> };
    }

    let step = link.lesson.unwrap_or_default();
    let is_passed = passed.contains(&step);
    let missed = Step::iter().find(|other| !other.is_optional() && !passed.contains(other));
    let next = step
        .next()
        .filter(|next| !next.is_optional() || missed.is_none_or(|missed| missed == step));
    let onward = match (next, missed.filter(|&missed| missed != step)) {
        (Some(next), _) => Some((next, (words.next)((words.title)(next)))),
        (None, Some(missed)) => Some((missed, (words.catch_up)((words.title)(missed)))),
        (None, None) => None,
    };
    let setting = Setting::Course {
        is_passed,
        onward: onward.map(|(step, name)| (address_of(link, step), name)),
        ends_course: missed.is_none() && step.next().is_none_or(Step::is_optional),
    };
    html! {
        <div class="learn-view">
            <Contents link={link.clone()} passed={passed.clone()} />
            <StepView key={step as usize} {step} {setting} {takes_focus} on_pass={store.callback(move |()| Action::Pass(step))} />
        </div>
    }
}

fn address_of(link: &Link, step: Step) -> String {
    format!("#{}", Link { lesson: Some(step), lecture: None, ..link.clone() }.fragment())
}
