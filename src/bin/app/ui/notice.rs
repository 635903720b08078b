//! A message that something went wrong, or was assumed.

use yew::prelude::*;

use super::button::IconButton;
use super::icon::Icon;
use crate::context::use_text;

#[derive(Properties, PartialEq)]
pub struct NoticeProps {
    pub message: AttrValue,
    /// Lines that are a click away.
    #[prop_or_default]
    pub details: Vec<String>,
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
            <div class="notice-words" data-testid="notice">
                <p role="alert">{ &props.message }</p>
                if !props.details.is_empty() {
                    <details>
                        <summary>{ text.page.details }</summary>
                        <p>{ props.details.join("\n") }</p>
                    </details>
                }
            </div>
            { props.children.clone() }
            if let Some(on_dismiss) = &props.on_dismiss {
                <IconButton icon={Icon::CLOSE} label={text.page.close} on_click={on_dismiss} />
            }
        </div>
    }
}
