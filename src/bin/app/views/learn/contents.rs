//! The chapters and their steps. On a narrow screen they wait behind one button.

use rookery::state::link::Link;
use rookery::teach::course::{Chapter, Step};
use strum::IntoEnumIterator;
use yew::prelude::*;

use super::address_of;
use crate::context::use_text;
use crate::hooks::use_keyed_state;
use crate::ui::icon::Icon;

#[derive(Properties, PartialEq)]
pub struct ContentsProps {
    pub link: Link,
    pub passed: Vec<Step>,
}

#[component]
pub fn Contents(ContentsProps { link, passed }: &ContentsProps) -> Html {
    let words = &use_text().course;
    let current = link.lesson.unwrap_or_default();
    let opened = use_keyed_state(current);
    let is_open = opened.get().unwrap_or(false);
    let toggle = {
        let opened = opened.clone();
        move |_| opened.set(!is_open)
    };
    let close = Callback::from(move |_| opened.clear());
    let chapter = current.chapter();
    let number = chapter.steps().take_while(|&step| step != current).count() + 1;
    let view_step = |step: Step| {
        html! {
            <li key={step as usize}>
                <a href={address_of(link, step)} aria-current={(step == current).then_some("step")} onclick={&close}>
                    if passed.contains(&step) {
                        <span class="tick passed" role="img" aria-label={words.done}>{ "✓" }</span>
                    } else {
                        <span class="tick" />
                    }
                    { (words.title)(step) }
                </a>
            </li>
        }
    };
    html! {
        <div class={classes!("contents", is_open.then_some("open"))}>
            <button type="button" aria-expanded={is_open.to_string()} onclick={toggle}>
                { (words.place)((words.chapter)(chapter), number, chapter.steps().count()) }
                { Icon::DOWN.view() }
            </button>
            <nav aria-label={words.contents}>
                for chapter in Chapter::iter() {
                    <div key={chapter as usize}>
                        <h2>{ format!("{}. {}", chapter as usize + 1, (words.chapter)(chapter)) }</h2>
                        <ol>{ for chapter.steps().map(view_step) }</ol>
                    </div>
                }
            </nav>
        </div>
    }
}
