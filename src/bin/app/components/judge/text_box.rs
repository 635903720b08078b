//! A text area that stays quick however long its text is.

use std::rc::Rc;

use rookery::state::{Action, JudgeEdit};
use web_sys::HtmlTextAreaElement;

use crate::callbacks::Pick;
use crate::components::buttons::button;
use crate::components::fields::{code_area, typed};
use crate::components::import::pasted_text;
use crate::markup::*;
use crate::numbers::grouped;
use crate::shell::{Source, Target, use_shell};
use crate::text::text;

/// A browser takes long to lay out a text area with more than this, so only a part is shown.
const MAX_SHOWN_BYTES: usize = 60_000;
/// The lines in that part.
const EXCERPT_LINES: usize = 200;

pub struct TextBox {
    pub area: Tag,
    /// Says so if only a part is shown.
    pub note: Option<Tag>,
    /// Selects the line of interest.
    pub show_line: Callback<MouseEvent>,
}

/// The box for `target`. If only a part of it is shown, that part holds `line`.
#[hook]
pub fn use_text_box(contents: &Rc<str>, target: Target, label: &'static str, line: u64) -> TextBox {
    let (words, shell, node) = (&text().judge, use_shell(), use_node_ref());
    let wants_all = use_state(|| false);
    let is_excerpt = contents.len() > MAX_SHOWN_BYTES && !*wants_all;
    let passed = if is_excerpt { line.saturating_sub(10) } else { 0 };
    let shown = use_memo((contents.clone(), is_excerpt, passed), |(contents, _, _)| {
        let lines = contents.split_inclusive('\n').skip(passed as usize).take(EXCERPT_LINES);
        let excerpt = lines.flat_map(str::chars).take(MAX_SHOWN_BYTES);
        if is_excerpt { excerpt.collect::<String>().into() } else { contents.clone() }
    });
    let edit = if target == Target::Printed { JudgeEdit::SetPrinted } else { JudgeEdit::TypeInput };
    let area = code_area(label)
        .node(&node)
        .value(AttrValue::Rc((*shown).clone()))
        .attr("readonly", is_excerpt.then_some(""))
        .oninput(
            shell
                .act
                .reform(move |event: InputEvent| Action::EditJudge(edit(typed(&event).into()))),
        )
        .onpaste(shell.import.pick(move |event: Event| {
            let text =
                pasted_text(&event).filter(|text| is_excerpt || text.len() > MAX_SHOWN_BYTES)?;
            event.prevent_default();
            Some((Source::Text(text), target))
        }));
    let show_line = Callback::from(move |_| _ = select_line(&node, (line - passed) as usize));
    let note = is_excerpt.then(|| {
        let edit_all = show_line.reform(move |event| {
            wants_all.set(true);
            event
        });
        div("row spread quiet")
            .child(hint((words.excerpt)(&grouped(&(passed + 1)))).class("beside"))
            .child(button(words.edit_all, edit_all))
    });
    TextBox { area, note, show_line }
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
