//! A message that something went wrong, or was assumed.

use yew::prelude::*;

use super::button::IconButton;
use super::icon::Icon;
use crate::context::use_text;

#[derive(Properties, PartialEq)]
pub struct NoticeProps {
    pub message: AttrValue,
    /// What can be done about it.
    #[prop_or_default]
    pub children: Html,
    #[prop_or_default]
    pub on_dismiss: Option<Callback<()>>,
}

#[component]
pub fn Notice(props: &NoticeProps) -> Html {
    let text = use_text();
    html! {
        <div class="notice">
            <p role="alert" data-testid="notice">{ &props.message }</p>
            { props.children.clone() }
            if let Some(on_dismiss) = &props.on_dismiss {
                <IconButton icon={Icon::CLOSE} label={text.page.close} on_click={on_dismiss} />
            }
        </div>
    }
}
