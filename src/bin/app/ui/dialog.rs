//! A modal dialog, open for as long as it is rendered.

use web_sys::HtmlDialogElement;
use yew::prelude::*;

use super::button::IconButton;
use super::icon::Icon;
use crate::browser::dom;
use crate::context::use_text;

#[derive(Properties, PartialEq)]
pub struct DialogProps {
    pub title: AttrValue,
    pub on_close: Callback<()>,
    pub children: Html,
}

#[component]
pub fn Dialog(props: &DialogProps) -> Html {
    let text = use_text();
    let node = use_node_ref();
    use_effect_with(node.clone(), |node| {
        if let Some(dialog) = node.cast::<HtmlDialogElement>() {
            let _ = dialog.show_modal();
        }
        dom::focus(dom::find_in(node, "textarea, [data-closes]"));
    });

    // Closing it natively hands the focus back to where it came from.
    let close = use_callback(node.clone(), |(), node| {
        if let Some(dialog) = node.cast::<HtmlDialogElement>() {
            dialog.close();
        }
    });
    // A drag that selects text may end outside, so the backdrop is judged by where a press began.
    let began_on_backdrop = use_mut_ref(|| false);
    let onpointerdown = {
        let began_on_backdrop = began_on_backdrop.clone();
        move |event: PointerEvent| *began_on_backdrop.borrow_mut() = is_on_backdrop(&event)
    };
    let onclick = use_callback(close.clone(), move |event: MouseEvent, close| {
        let is_dismissal = *began_on_backdrop.borrow() && is_on_backdrop(&event);
        if is_dismissal || dom::is_within(&event, "[data-closes]") {
            close.emit(());
        }
    });
    let onclose = props.on_close.reform(|_| ());

    html! {
        <dialog ref={node} aria-label={&props.title} {onclose} {onpointerdown} {onclick}>
            <div class="dialog-body">
                <div class="row spread">
                    <h2>{ &props.title }</h2>
                    <IconButton icon={Icon::CLOSE} label={text.page.close} on_click={close} />
                </div>
                { props.children.clone() }
            </div>
        </dialog>
    }
}

fn is_on_backdrop(event: &Event) -> bool {
    !dom::is_within(event, ".dialog-body")
}
