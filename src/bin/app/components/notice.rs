//! A message that something went wrong, or was assumed.

use yew::prelude::*;

use super::buttons::icon_button;
use super::icon::Icon;
use crate::text::text;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub message: AttrValue,
    #[prop_or_default]
    pub on_dismiss: Option<Callback<()>>,
    /// What can be done about it.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn Notice(props: &Props) -> Html {
    html! {
        <div class="notice">
            <p role="alert" data-testid="notice">{&props.message}</p>
            {props.children.clone()}
            if let Some(dismiss) = &props.on_dismiss {
                {icon_button(Icon::CLOSE, text().page.close, Some(dismiss.reform(|_| ())))}
            }
        </div>
    }
}
