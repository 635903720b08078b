//! A modal dialog, open for as long as it is rendered.

use web_sys::HtmlDialogElement;
use yew::prelude::*;

use super::buttons::icon_button;
use super::icon::Icon;
use crate::browser;
use crate::callbacks::Pick;
use crate::text::text;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub title: AttrValue,
    pub on_close: Callback<()>,
    pub children: Html,
}

#[component]
pub fn Dialog(props: &Props) -> Html {
    let node = use_node_ref();
    use_effect_with(node.clone(), |node| {
        node.cast::<HtmlDialogElement>().map(|dialog| dialog.show_modal());
        browser::focus(node, "textarea, [data-closes]");
    });
    // Closing it natively hands the focus back to where it came from.
    let close = {
        let node = node.clone();
        Callback::from(move |_| {
            node.cast::<HtmlDialogElement>().iter().for_each(HtmlDialogElement::close)
        })
    };
    let onclick = close.pick(|event: MouseEvent| {
        let is_backdrop = !browser::is_within(&event, ".dialog-body");
        (is_backdrop || browser::is_within(&event, "[data-closes]")).then_some(event)
    });
    html! {
        <dialog ref={node} aria-label={&props.title} onclose={props.on_close.reform(|_| ())} {onclick}>
            <div class="dialog-body">
                <div class="row spread">
                    <h2>{&props.title}</h2>
                    {icon_button(Icon::CLOSE, text().page.close, Some(close))}
                </div>
                {props.children.clone()}
            </div>
        </dialog>
    }
}
