//! A modal dialog, open for as long as it is rendered.

use crate::markup::*;
use web_sys::HtmlDialogElement;

use super::buttons::icon_button;
use super::icon::Icon;
use crate::browser;
use crate::callbacks::Pick;
use crate::text::text;

#[derive(PartialEq)]
pub struct Dialog {
    title: AttrValue,
    on_close: Callback<()>,
    content: Html,
}
part!(Dialog, use_dialog);

impl Dialog {
    pub fn new(title: impl Into<AttrValue>, on_close: Callback<()>, content: impl Child) -> Self {
        Self { title: title.into(), on_close, content: content.into_html() }
    }
}

#[hook]
fn use_dialog(props: &Dialog) -> Tag {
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
    let heading = div("row spread").child(tag("h2").child(props.title.clone())).child(icon_button(
        Icon::CLOSE,
        text().page.close,
        close,
    ));
    tag("dialog")
        .node(&node)
        .label(props.title.clone())
        .onclose(props.on_close.reform(|_| ()))
        .onclick(onclick)
        .child(div("dialog-body").child(heading).child(props.content.clone()))
}
