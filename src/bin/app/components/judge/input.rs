//! The box for judge input, and what is wrong with it.

use std::rc::Rc;

use rookery::state::{Action, JudgeEdit};
use rookery::teach::judge::sample;

use super::ruling::Ruling;
use super::take_away;
use super::text_box::{TextBox, use_text_box};
use crate::components::buttons::{button, icon_button};
use crate::components::cases::remarks;
use crate::components::fields::OpenFile;
use crate::components::icon::Icon;
use crate::components::notice::notice;
use crate::markup::*;
use crate::shell::{Target, use_shell};
use crate::task::Same;
use crate::text::text;

#[derive(PartialEq)]
pub struct InputBox {
    pub input: Rc<str>,
    pub can_take_back: bool,
    pub ruling: Option<Same<Ruling>>,
}
part!(InputBox, use_input_box);

#[hook]
fn use_input_box(props: &InputBox) -> Tag {
    let (words, shell) = (&text().judge, use_shell());
    let edit = shell.act.reform(Action::EditJudge);
    let ruling = props.ruling.as_ref().map(|ruling| &*ruling.0);
    let fault = ruling.and_then(|ruling| ruling.fault.clone());

    let line = fault.as_ref().map_or(1, |(line, _)| *line);
    let TextBox { area, note, show_line } =
        use_text_box(&props.input, Target::JudgeInput, words.input, line);
    let area = area
        .test_id("judge-input")
        .attr("aria-invalid", fault.is_some())
        .attr("placeholder", words.input_placeholder);

    let load = |text: fn() -> String| edit.reform(move |_| JudgeEdit::LoadInput(text().into()));
    let take_back = props.can_take_back.then(|| edit.reform(|_| JudgeEdit::TakeBack));
    let tools = div("row quiet")
        .child(tag("h2").child(words.input))
        .child(span("gap"))
        .child(take_away(Some(props.input.clone()), "rookery.in", words.take_input, &shell));
    let ways_in = div("row quiet")
        .child(OpenFile(shell.on_open(Target::JudgeInput)))
        .child(button(words.sample, load(sample)))
        .child(button(text().editor.clear, load(String::new)))
        .child(span("gap"))
        .child(icon_button(Icon::UNDO, words.take_back, take_back));
    let fault = fault.map(|(_, message)| notice(message).child(button(words.show_line, show_line)));
    section("card judge-input", words.input)
        .child(tools)
        .child(area)
        .child(note)
        .child(fault)
        .child(
            ruling
                .filter(|ruling| !ruling.input.cases.is_empty())
                .and_then(|ruling| remarks(&ruling.input))
                .map(notice),
        )
        .child(ways_in)
}
