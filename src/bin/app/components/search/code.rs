//! The program's code, with the line that is running.

use std::rc::Rc;

use rookery::internal::search::listing::{self, Language};
use rookery::internal::search::{Moment, Program};
use yew::prelude::*;

use crate::components::buttons::{icon_button, toggle};
use crate::components::icon::Icon;
use crate::shell::use_shell;
use crate::text::text;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub program: Program,
    pub is_square: bool,
    pub moment: Option<Rc<Moment>>,
    pub language: Language,
    pub on_language: Callback<Language>,
}

#[component]
pub fn Code(props: &Props) -> Html {
    let (words, &Props { program, is_square, language, .. }) = (&text().search, props);
    let lines = use_memo((language, program, is_square), |_| {
        listing::function(language, program, is_square)
    });
    let lines = lines.iter().enumerate().map(|(index, line)| {
        let runs = props.moment.as_ref().is_some_and(|moment| line.runs(moment));
        let waits = props.moment.as_ref().is_some_and(|moment| line.waits(moment));
        // The indent is a margin, so that a wrapped line keeps it.
        let code = line.code.trim_start();
        let style = format!("--indent:{}", (line.code.len() - code.len()) / 4);
        html! { <code key={index} {style} class={waits.then_some("waits")} aria-current={runs.then_some("step")}>{code}</code> }
    });
    let languages = Language::ALL.map(|choice| {
        toggle(choice.name(), choice == language, props.on_language.reform(move |_| choice))
    });
    let copy = use_shell().on_copy(text().page.copied, move || listing::source(language, program));
    html! {
        <section class="card code" aria-label={words.code}>
            <div class="row quiet">
                <h2>{words.code}</h2>
                <span class="gap" />
                <div class="row" role="group" aria-label={words.language}>{for languages}</div>
                {icon_button(Icon::COPY, words.copy_program, Some(copy))}
            </div>
            <div class="listing">{for lines}</div>
            <p class="hint">{if is_square { words.code_note } else { words.code_note_rectangle }}</p>
        </section>
    }
}
