//! A text area that stays quick however long its text is.

use std::rc::Rc;

use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use super::run::Fault;
use crate::browser::dom;
use crate::context::use_text;
use crate::text::numbers::grouped;
use crate::ui::button::Button;
use crate::ui::fields::CodeArea;
use crate::ui::notice::Notice;

/// A browser takes long to lay out a text area with more than this, so only a part is shown.
const MAX_SHOWN_BYTES: usize = 60_000;
const EXCERPT_LINES: usize = 200;
/// An excerpt begins about this far above the line at fault.
const LINES_BEFORE_FAULT: usize = 10;

#[derive(Properties, PartialEq)]
pub struct TextBoxProps {
    pub contents: Rc<str>,
    pub label: &'static str,
    pub placeholder: &'static str,
    pub test_id: &'static str,
    #[prop_or_default]
    pub fault: Option<Fault>,
    pub on_input: Callback<String>,
    /// Hears of a paste that is to replace the contents, since it cannot go into the box.
    pub on_long_paste: Callback<String>,
}

#[component]
pub fn TextBox(props: &TextBoxProps) -> Html {
    let text = use_text();
    let node = use_node_ref();
    let wants_all = use_state(|| false);
    let line = props.fault.as_ref().map_or(1, |fault| fault.line() as usize);
    let is_excerpt = props.contents.len() > MAX_SHOWN_BYTES && !*wants_all;
    let skipped = if is_excerpt { line.saturating_sub(LINES_BEFORE_FAULT) } else { 0 };
    let shown = use_memo((props.contents.clone(), is_excerpt, skipped), |(contents, _, _)| {
        if is_excerpt {
            excerpt(contents, skipped).into()
        } else {
            AttrValue::from(contents.clone())
        }
    });

    let on_long_paste = props.on_long_paste.clone();
    let on_paste = move |event: Event| {
        if let Some(pasted) = dom::pasted_text(&event)
            && (is_excerpt || pasted.len() > MAX_SHOWN_BYTES)
        {
            event.prevent_default();
            on_long_paste.emit(pasted);
        }
    };
    let show_line = use_callback((node.clone(), line - skipped), |(), (node, line)| {
        if let Some(area) = node.cast() {
            select_line(&area, *line);
        }
    });
    let edit_all = {
        let show_line = show_line.clone();
        move |()| {
            wants_all.set(true);
            show_line.emit(());
        }
    };

    html! {
        <>
            <CodeArea
                {node}
                label={props.label}
                value={&*shown}
                placeholder={props.placeholder}
                readonly={is_excerpt}
                invalid={props.fault.is_some()}
                test_id={props.test_id}
                on_input={&props.on_input}
                {on_paste}
            />
            if is_excerpt {
                <div class="row spread quiet">
                    <p class="hint beside">{ (text.judge.excerpt)(&grouped(&(skipped + 1))) }</p>
                    <Button on_click={edit_all}>{ text.judge.edit_all }</Button>
                </div>
            }
            if let Some(fault) = &props.fault {
                <Notice message={fault.message(text)}>
                    <Button on_click={show_line}>{ text.judge.show_line }</Button>
                </Notice>
            }
        </>
    }
}

fn excerpt(contents: &str, skipped_lines: usize) -> String {
    let lines = contents.split_inclusive('\n').skip(skipped_lines).take(EXCERPT_LINES);
    lines.flat_map(str::chars).take(MAX_SHOWN_BYTES).collect()
}

/// Selects the line with this `number`, and scrolls to it.
fn select_line(area: &HtmlTextAreaElement, number: usize) {
    // The browser counts in UTF-16 units.
    let lengths: Vec<usize> =
        area.value().split('\n').map(|line| line.encode_utf16().count()).collect();
    let index = number.clamp(1, lengths.len()) - 1;
    let start = lengths[..index].iter().sum::<usize>() + index;
    let _ = area.focus();
    let _ = area.set_selection_range(start as u32, (start + lengths[index]) as u32);
    let depth = i64::from(area.scroll_height()) * index as i64 / lengths.len() as i64;
    area.set_scroll_top(depth as i32 - area.client_height() / 2);
}
