//! Which program runs, on how many rooks, and which panels show it.

use rookery::state::link::View;
use rookery::state::{Action, Panel, Setup};
use rookery::teach::search::{Bug, Program, Shape};
use strum::IntoEnumIterator;

use crate::callbacks::Pick;
use crate::components::buttons::{button, check_box};
use crate::components::count::answer::KStepper;
use crate::components::fields::{Select, option};
use crate::components::lab::picker::bug_options;
use crate::components::menu::Menu;
use crate::components::reveal::reveal;
use crate::markup::*;
use crate::shell::use_shell;
use crate::text::text;

#[derive(PartialEq)]
pub struct Settings {
    pub setup: Setup,
    pub program: Program,
    pub hidden: Vec<Panel>,
}
part!(Settings, use_settings);

#[hook]
fn use_settings(props: &Settings) -> Tag {
    let (words, program, shell) = (&text().search, props.program, use_shell());
    let shapes = Shape::iter().map(|shape| option(<&str>::from(shape), (words.shape)(shape)));
    let broken = tag("optgroup").attr("label", words.broken_programs).child(bug_options());
    let select = Select {
        label: words.program,
        value: program.bug.map_or(<&str>::from(program.shape), <&str>::from),
        options: fragment(list(shapes), broken),
        on_change: shell.act.pick(move |name: String| {
            let correct =
                name.parse::<Shape>().ok().map(|shape| Program { shape, ..program.without_bug() });
            correct.or(name.parse::<Bug>().ok().map(Bug::program)).map(Action::SetProgram)
        }),
    };
    let switch = |(label, hint): (&'static str, &'static str), is_on, switched| {
        check_box(label, is_on, shell.on_action(Action::SetProgram(switched))).attr("title", hint)
    };
    let switches = match program.bug {
        Some(bug) => {
            let visit = shell.on_visit(vec![Action::SetBug(bug), Action::Show(View::Bugs)]);
            button(words.about_bug, visit).class("broken").into_html()
        }
        None => list([
            switch(words.prune, program.prune, Program { prune: !program.prune, ..program }),
            switch(words.memo, program.memo, Program { memo: !program.memo, ..program }),
        ]),
    };
    let panels = Panel::iter().map(|panel| {
        let is_shown = !props.hidden.contains(&panel);
        check_box(name(panel), is_shown, shell.on_action(Action::TogglePanel(panel)))
    });
    div("row settings quiet")
        .child(select)
        .child(switches)
        .child(shell.hides_answer.then(|| reveal(&shell)))
        .child(span("gap"))
        .child(KStepper { setup: props.setup.clone(), on_invalid: None })
        .child(Menu::new(words.panels, "checks", list(panels)))
}

fn name(panel: Panel) -> &'static str {
    let words = &text().search;
    match panel {
        Panel::Tree => text().tree.title,
        Panel::Code => words.code,
        Panel::Stack => words.stack,
        Panel::Found => words.found,
        Panel::Comparison => words.comparison,
    }
}
