//! The guide for teachers: the tools for a class, and the way into each lecture.

use rookery::state::link::{DisplayOptions, Link, View};
use rookery::teach::course::{Lecture, Part};
use strum::IntoEnumIterator;
use yew::prelude::*;

use super::presenting::start_presenting;
use crate::browser::address;
use crate::context::{use_store, use_text};
use crate::ui::button::Button;

#[component]
pub fn TeachersGuide() -> Html {
    let text = use_text();
    let words = &text.help;
    let store = use_store();
    let is_presenting = store.latest().display.is_presenting;
    let display = DisplayOptions { is_presenting, ..DisplayOptions::default() };
    let worksheet = Link { view: View::Worksheet, display, ..Link::default() };
    let view_part = |part: Part| {
        let link = Link { view: View::Learn, lecture: Some(part), display, ..Link::default() };
        html! {
            <li key={part.number} value={part.number.to_string()}>
                <a href={address::with_fragment(&link.fragment())} data-closes="">{ (text.course.title)(part.step) }</a>
            </li>
        }
    };
    html! {
        <>
            for (index, paragraph) in words.for_teachers.lines().enumerate() {
                <p key={index}>{ paragraph }</p>
            }
            <div class="row">
                <Button class="primary" closes=true on_click={move |()| start_presenting(&store)}>{ words.present }</Button>
                <a class="button" href={address::with_fragment(&worksheet.fragment())} data-closes="">{ words.worksheet }</a>
            </div>
            <div class="lectures">
                for lecture in Lecture::iter() {
                    <div key={lecture.number()}>
                        <h3>{ (text.lecture.title)(lecture) }{ (text.lecture.minutes)(lecture.minutes()) }</h3>
                        <ol>{ for lecture.parts().filter(|part| part.task == 0).map(view_part) }</ol>
                    </div>
                }
            </div>
        </>
    }
}
