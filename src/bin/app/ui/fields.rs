//! Places to type and to choose.

use web_sys::{Element, File, HtmlInputElement, HtmlSelectElement};
use yew::prelude::*;

use super::button::Button;
use crate::context::use_text;

/// What the event's `<input>` now holds.
pub fn typed(event: &Event) -> String {
    event.target_unchecked_into::<HtmlInputElement>().value()
}

/// Where the event's slider now stands.
pub fn slider_value(event: &Event) -> u64 {
    event.target_unchecked_into::<HtmlInputElement>().value_as_number() as u64
}

/// Selects all that the event's `<input>` holds.
pub fn select_all(event: FocusEvent) {
    event.target_unchecked_into::<HtmlInputElement>().select();
}

/// A key handler that hears Enter. It stands in for a form, which a sandboxed frame never submits.
pub fn on_enter(submit: Callback<()>) -> Callback<KeyboardEvent> {
    Callback::from(move |event: KeyboardEvent| {
        // An input method uses Enter to finish a word.
        if event.key() == "Enter" && !event.is_composing() {
            event.prevent_default();
            submit.emit(());
        }
    })
}

#[derive(Properties, PartialEq)]
pub struct FieldErrorProps {
    pub message: AttrValue,
}

#[component]
pub fn FieldError(props: &FieldErrorProps) -> Html {
    html! { <p class="field-error" role="alert">{ &props.message }</p> }
}

#[derive(Properties, PartialEq)]
pub struct CheckBoxProps {
    pub label: AttrValue,
    pub checked: bool,
    pub on_change: Callback<()>,
    #[prop_or_default]
    pub title: Option<AttrValue>,
    #[prop_or_default]
    pub disabled: bool,
}

#[component]
pub fn CheckBox(props: &CheckBoxProps) -> Html {
    let onchange = props.on_change.reform(|_| ());
    html! {
        <label class="check" title={&props.title}>
            <input type="checkbox" checked={props.checked} disabled={props.disabled} {onchange} />
            { &props.label }
        </label>
    }
}

#[derive(Properties, PartialEq)]
pub struct CodeAreaProps {
    pub label: AttrValue,
    pub value: AttrValue,
    pub node: NodeRef,
    pub on_input: Callback<InputEvent>,
    pub first_line: usize,
    /// The number of the line at fault.
    pub marked_line: Option<usize>,
    #[prop_or_default]
    pub on_paste: Callback<Event>,
    #[prop_or_default]
    pub on_blur: Callback<FocusEvent>,
    #[prop_or_default]
    pub rows: Option<usize>,
    #[prop_or_default]
    pub placeholder: Option<AttrValue>,
    #[prop_or_default]
    pub readonly: bool,
    #[prop_or_default]
    pub test_id: Option<AttrValue>,
}

/// Numbers for more lines than this would double a browser's long wait.
const MAX_NUMBERED_LINES: usize = 20_000;

/// A text area with line numbers, which neither wraps nor corrects what is typed.
#[component]
pub fn CodeArea(props: &CodeAreaProps) -> Html {
    let gutter = use_node_ref();
    let onscroll = use_callback(gutter.clone(), |event: Event, gutter| {
        if let Some(gutter) = gutter.cast::<Element>() {
            gutter.set_scroll_top(event.target_unchecked_into::<Element>().scroll_top());
        }
    });
    let first = props.first_line;
    let end = first + props.value.split('\n').take(MAX_NUMBERED_LINES).count();
    let marked = props.marked_line.filter(|line| (first..end).contains(line));
    let numbers =
        |from, to| (from..to).map(|line: usize| line.to_string() + "\n").collect::<String>();
    html! {
        <div class="code-area" style={format!("--digits: {}", end.to_string().len().max(2))}>
            <textarea
                ref={&props.node}
                value={&props.value}
                rows={props.rows.map(|rows| rows.to_string())}
                placeholder={&props.placeholder}
                readonly={props.readonly}
                wrap="off"
                spellcheck="false"
                autocomplete="off"
                autocapitalize="off"
                autocorrect="off"
                aria-label={&props.label}
                aria-invalid={props.marked_line.is_some().to_string()}
                data-testid={&props.test_id}
                oninput={&props.on_input}
                onpaste={&props.on_paste}
                onblur={&props.on_blur}
                {onscroll}
            />
            <div ref={gutter} class="line-numbers" aria-hidden="true">
                { numbers(first, marked.unwrap_or(end)) }
                if let Some(line) = marked {
                    <mark>{ numbers(line, line + 1) }</mark>
                    { numbers(line + 1, end) }
                }
            </div>
        </div>
    }
}

#[derive(Properties, PartialEq)]
pub struct SelectProps {
    pub label: AttrValue,
    pub value: AttrValue,
    pub on_change: Callback<String>,
    /// The `<option>`s.
    pub children: Html,
}

#[component]
pub fn Select(props: &SelectProps) -> Html {
    // Once a person has used a list, only its value moves it, not an option's attribute.
    let node = use_node_ref();
    use_effect_with((node.clone(), props.value.clone()), |(node, value)| {
        if let Some(select) = node.cast::<HtmlSelectElement>() {
            select.set_value(value);
        }
    });
    let onchange = props
        .on_change
        .reform(|event: Event| event.target_unchecked_into::<HtmlSelectElement>().value());
    html! {
        <select ref={node} aria-label={&props.label} {onchange}>{ props.children.clone() }</select>
    }
}

#[derive(Properties, PartialEq)]
pub struct OpenFileProps {
    pub on_open: Callback<File>,
    /// Where “Open…” would not say enough.
    #[prop_or_default]
    pub label: Option<&'static str>,
}

/// A button that asks for a file.
#[component]
pub fn OpenFile(props: &OpenFileProps) -> Html {
    let text = use_text();
    let (ask, input) = use_file_input(props.on_open.clone());
    html! {
        <>
            <Button on_click={ask}>{ props.label.unwrap_or(text.import.open) }</Button>
            { input }
        </>
    }
}

/// The way to ask for a file, and the hidden element that must stay in the page until it is chosen.
#[hook]
pub fn use_file_input(on_open: Callback<File>) -> (Callback<()>, Html) {
    let node = use_node_ref();
    let ask = use_callback(node.clone(), |(), node| {
        if let Some(input) = node.cast::<HtmlInputElement>() {
            input.click();
        }
    });
    let onchange = use_callback(on_open, |event: Event, on_open| {
        let input: HtmlInputElement = event.target_unchecked_into();
        if let Some(file) = input.files().and_then(|files| files.get(0)) {
            on_open.emit(file);
        }
        // Otherwise choosing the same file again, after mending it, would do nothing.
        input.set_value("");
    });
    (ask, html! { <input ref={node} type="file" hidden=true {onchange} /> })
}
