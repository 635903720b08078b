//! Which program runs, on how many rooks, and which panels show it.

use rookery::internal::search::{Program, Shape};
use rookery::internal::state::{Action, Setup};
use web_sys::HtmlSelectElement;
use yew::prelude::*;

use crate::callbacks::Pick;
use crate::components::buttons::check_box;
use crate::components::count::answer::KStepper;
use crate::components::menu::Menu;
use crate::shell::use_shell;
use crate::text::text;

#[derive(Clone, Copy, PartialEq)]
pub enum Panel {
    Tree,
    Code,
    Stack,
    Found,
    Comparison,
}

impl Panel {
    const ALL: [Self; 5] = [Self::Tree, Self::Code, Self::Stack, Self::Found, Self::Comparison];

    fn name(self) -> &'static str {
        let words = &text().search;
        match self {
            Self::Tree => text().tree.title,
            Self::Code => words.code,
            Self::Stack => words.stack,
            Self::Found => words.found,
            Self::Comparison => words.comparison,
        }
    }
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub setup: Setup,
    pub program: Program,
    pub hidden: Vec<Panel>,
    pub on_toggle: Callback<Panel>,
}

#[component]
pub fn Settings(props: &Props) -> Html {
    let (words, program) = (&text().search, props.program);
    let set = use_shell().act.reform(Action::SetProgram);
    let onchange = set.pick(move |event: Event| {
        let shape = Shape::named(&event.target_unchecked_into::<HtmlSelectElement>().value())?;
        Some(Program { shape, ..program })
    });
    // Once a person has used a list, only its value moves it, not an option's attribute.
    let list = use_node_ref();
    use_effect_with((list.clone(), program.shape), |(list, shape)| {
        list.cast::<HtmlSelectElement>().iter().for_each(|list| list.set_value(shape.name()));
    });
    let shapes = Shape::ALL
        .map(|shape| html! { <option value={shape.name()}>{(words.shape)(shape)}</option> });
    let switch = |(label, hint): (&'static str, &'static str), is_on, switched| {
        check_box(label, Some(hint), is_on, set.reform(move |_| switched))
    };
    let panels = Panel::ALL.map(|panel| {
        check_box(
            panel.name(),
            None,
            !props.hidden.contains(&panel),
            props.on_toggle.reform(move |_| panel),
        )
    });
    html! {
        <div class="row settings quiet">
            <select ref={list} aria-label={words.program} {onchange}>{for shapes}</select>
            {switch(words.prune, program.prune, Program { prune: !program.prune, ..program })}
            {switch(words.memo, program.memo, Program { memo: !program.memo, ..program })}
            <span class="gap" />
            <KStepper setup={props.setup.clone()} />
            <Menu label={words.panels} class="checks">{for panels}</Menu>
        </div>
    }
}
