//! The box for judge input, and what is wrong with it.

use std::rc::Rc;

use rookery::internal::judge::sample;
use rookery::internal::state::{Action, DeskEdit};
use web_sys::HtmlTextAreaElement;

use super::ruling::Ruling;
use super::take_away;
use crate::callbacks::{Pick, setter};
use crate::components::buttons::{button, icon_button};
use crate::components::cases::remarks;
use crate::components::fields::{OpenFile, code_area, typed};
use crate::components::icon::Icon;
use crate::components::import::pasted_text;
use crate::components::notice::notice;
use crate::markup::*;
use crate::numbers::grouped;
use crate::shell::{Source, Target, use_shell};
use crate::task::Same;
use crate::text::text;

/// A browser takes long to lay out a text area with more than this, so only a part is shown.
const MAX_SHOWN_BYTES: usize = 60_000;
/// The lines in that part.
const EXCERPT_LINES: usize = 200;

#[derive(PartialEq)]
pub struct InputBox {
    pub input: Rc<str>,
    pub can_take_back: bool,
    pub ruling: Option<Same<Ruling>>,
}
part!(InputBox, use_input_box);

#[hook]
fn use_input_box(props: &InputBox) -> Tag {
    let (words, shell, node) = (&text().judge, use_shell(), use_node_ref());
    let edit = shell.act.reform(Action::Desk);
    let ruling = props.ruling.as_ref().map(|ruling| &*ruling.0);
    let fault = ruling.and_then(|ruling| ruling.fault.clone());

    let wants_all = use_state(|| false);
    let is_excerpt = props.input.len() > MAX_SHOWN_BYTES && !*wants_all;
    let passed =
        fault.as_ref().filter(|_| is_excerpt).map_or(0, |(line, _)| line.saturating_sub(10));
    let shown = use_memo((props.input.clone(), is_excerpt, passed), |(input, _, _)| {
        let lines = input.split_inclusive('\n').skip(passed as usize).take(EXCERPT_LINES);
        let excerpt =
            || lines.flat_map(str::chars).take(MAX_SHOWN_BYTES).collect::<String>().into();
        is_excerpt.then(excerpt).unwrap_or_else(|| input.clone())
    });
    let area = code_area(words.input)
        .node(&node)
        .test_id("judge-input")
        .value(AttrValue::Rc((*shown).clone()))
        .attr("readonly", is_excerpt.then_some(""))
        .attr("aria-invalid", fault.is_some())
        .attr("placeholder", words.input_placeholder)
        .oninput(edit.reform(|event: InputEvent| DeskEdit::TypeInput(typed(&event).into())))
        .onpaste(shell.import.pick(move |event: Event| {
            let text =
                pasted_text(&event).filter(|text| is_excerpt || text.len() > MAX_SHOWN_BYTES)?;
            event.prevent_default();
            Some((Source::Text(text), Target::JudgeInput))
        }));

    let load = |text: fn() -> String| edit.reform(move |_| DeskEdit::LoadInput(text().into()));
    let take_back = props.can_take_back.then(|| edit.reform(|_| DeskEdit::TakeBack));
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
    let excerpt_note = is_excerpt.then(|| {
        div("row spread quiet")
            .child(hint((words.excerpt)(&grouped(&(passed + 1)))).class("beside"))
            .child(button(words.edit_all, setter(&wants_all, true)))
    });
    let fault = fault.map(|(line, message)| {
        let show = move |_| _ = select_line(&node, (line - passed) as usize);
        notice(message).child(button(words.show_line, Callback::from(show)))
    });
    section("card judge-input", words.input)
        .child(tools)
        .child(area)
        .child(excerpt_note)
        .child(fault)
        .child(
            ruling
                .filter(|ruling| !ruling.input.cases.is_empty())
                .and_then(|ruling| remarks(&ruling.input))
                .map(notice),
        )
        .child(ways_in)
}

/// Selects the line with this `number`, and scrolls to it.
fn select_line(node: &NodeRef, number: usize) -> Option<()> {
    let area: HtmlTextAreaElement = node.cast()?;
    let lengths: Vec<usize> =
        area.value().split('\n').map(|line| line.encode_utf16().count()).collect();
    let index = number.clamp(1, lengths.len()) - 1;
    let start = lengths[..index].iter().sum::<usize>() + index;
    area.focus().ok()?;
    area.set_selection_range(start as u32, (start + lengths[index]) as u32).ok()?;
    let depth = i64::from(area.scroll_height()) * index as i64 / lengths.len() as i64;
    area.set_scroll_top(depth as i32 - area.client_height() / 2);
    Some(())
}
