//! A text area that stays quick however long its text is.

use std::rc::Rc;

use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use super::button::Button;
use super::fields::CodeArea;
use super::notice::Notice;
use crate::browser::dom;
use crate::browser::files::pasted_text;
use crate::context::use_text;
use crate::text::numbers::grouped;

/// A browser takes long to lay out a text area with more than this, so only a part is shown.
const MAX_SHOWN_BYTES: usize = 60_000;
const MAX_SHOWN_LINES: usize = 3000;
const EXCERPT_LINES: usize = 200;
const EXCERPT_CHARACTERS: usize = 15_000;
/// An excerpt begins about this far above the line at fault.
const LINES_BEFORE_FAULT: usize = 10;

/// What a box holds after an edit.
pub struct Edited {
    pub contents: Rc<str>,
    pub is_pasted: bool,
}

#[derive(Properties, PartialEq)]
pub struct TextBoxProps {
    pub contents: Rc<str>,
    pub label: &'static str,
    pub test_id: &'static str,
    #[prop_or_default]
    pub placeholder: Option<AttrValue>,
    #[prop_or_default]
    pub rows: Option<usize>,
    #[prop_or_default]
    pub takes_focus: bool,
    /// The line at fault, and what is wrong with it.
    #[prop_or_default]
    pub fault: Option<(u64, String)>,
    /// Ways to mend the fault, in place of the button that shows its line.
    #[prop_or_default]
    pub remedies: Option<Html>,
    /// Whether a pasted text is complete in itself, and so must not be joined to the contents.
    #[prop_or(Callback::from(|_| false))]
    pub is_whole: Callback<String, bool>,
    pub on_edit: Callback<Edited>,
    /// Hears of a paste that is to replace the contents, since it is whole or long.
    pub on_replace: Callback<String>,
    #[prop_or_default]
    pub on_blur: Callback<FocusEvent>,
}

#[component]
pub fn TextBox(props: &TextBoxProps) -> Html {
    let text = use_text();
    let node = use_node_ref();
    use_effect_with((node.clone(), props.takes_focus), |(node, takes_focus)| {
        dom::focus(node.cast().filter(|_| *takes_focus));
    });
    let fault_node = use_node_ref();
    let fault_line = props.fault.as_ref().map(|(line, _)| *line as usize);
    use_effect_with((node.clone(), fault_node.clone(), fault_line), |(node, fault_node, _)| {
        // Only for someone who is working in the box.
        if node.cast() == gloo::utils::document().active_element() {
            dom::bring_into_view(fault_node);
        }
    });

    // Asking to edit all of one text does not ask for a far longer one.
    let editable_bytes = use_state_eq(|| 0);
    let is_excerpt = props.contents.len() > *editable_bytes && is_long(&props.contents);
    let line = fault_line.unwrap_or(1);
    let skipped = if is_excerpt { line.saturating_sub(LINES_BEFORE_FAULT) } else { 0 };
    let shown = use_memo((props.contents.clone(), is_excerpt, skipped), |(contents, _, _)| {
        let shown = if is_excerpt { &excerpt(contents, skipped) } else { &**contents };
        AttrValue::from(shown.replace("\r\n", "\n"))
    });

    let on_input = props.on_edit.reform(|event: InputEvent| Edited {
        contents: event.target_unchecked_into::<HtmlTextAreaElement>().value().into(),
        is_pasted: matches!(event.input_type().as_str(), "insertFromPaste" | "insertFromDrop"),
    });
    let on_paste = {
        let is_whole = props.is_whole.clone();
        let on_replace = props.on_replace.clone();
        let editable_bytes = editable_bytes.clone();
        move |event: Event| {
            if let Some(pasted) = pasted_text(&event)
                && (is_excerpt || is_long(&pasted) || is_whole.emit(pasted.clone()))
            {
                event.prevent_default();
                editable_bytes.set(0);
                on_replace.emit(pasted);
            }
        }
    };
    let show_line = use_callback((node.clone(), line - skipped), |(), (node, line)| {
        if let Some(area) = node.cast() {
            select_line(&area, *line);
        }
    });
    let edit_all = {
        let show_line = show_line.clone();
        let length = props.contents.len();
        move |()| {
            editable_bytes.set(length + MAX_SHOWN_BYTES);
            show_line.emit(());
        }
    };

    html! {
        <>
            <CodeArea
                {node}
                label={props.label}
                value={&*shown}
                rows={props.rows}
                first_line={skipped + 1}
                marked_line={fault_line}
                placeholder={&props.placeholder}
                readonly={is_excerpt}
                test_id={props.test_id}
                {on_input}
                {on_paste}
                on_blur={&props.on_blur}
            />
            if let Some((_, message)) = &props.fault {
                <div ref={fault_node} class="text-fault">
                    <Notice message={message.clone()}>
                        if let Some(remedies) = &props.remedies {
                            { remedies.clone() }
                        } else {
                            <Button on_click={show_line}>{ text.debug.show_line }</Button>
                        }
                    </Notice>
                </div>
            }
            if is_excerpt {
                <div class="row spread quiet">
                    <p class="hint beside">{ (text.debug.excerpt)(&grouped(&(skipped + 1))) }</p>
                    <Button on_click={edit_all}>{ text.debug.edit_all }</Button>
                </div>
            }
        </>
    }
}

/// Whether `text` is only white space. A long one is not searched, which would hold the page.
pub fn is_blank(text: &str) -> bool {
    text.len() <= MAX_SHOWN_BYTES && text.trim().is_empty()
}

fn is_long(text: &str) -> bool {
    text.len() > MAX_SHOWN_BYTES || text.lines().nth(MAX_SHOWN_LINES).is_some()
}

fn excerpt(contents: &str, skipped_lines: usize) -> String {
    // A loop over bytes passes millions of lines several times faster than `lines` does.
    let mut start = 0;
    let mut lines_left = skipped_lines;
    let bytes = contents.as_bytes();
    while lines_left > 0 && start < bytes.len() {
        lines_left -= usize::from(bytes[start] == b'\n');
        start += 1;
    }
    let rest: String = contents[start..].chars().take(EXCERPT_CHARACTERS).collect();
    rest.split_inclusive('\n').take(EXCERPT_LINES).collect()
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
