//! The wait while a text is read.

use yew::prelude::*;

use super::button::Button;
use crate::context::use_text;

#[derive(Properties, PartialEq)]
pub struct ReadingProps {
    pub on_cancel: Callback<()>,
}

#[component]
pub fn Reading(props: &ReadingProps) -> Html {
    let text = use_text();
    html! {
        <div class="floating reading late" data-testid="reading">
            <p role="status">{ text.import.reading }</p>
            <Button on_click={&props.on_cancel}>{ text.answer.cancel }</Button>
        </div>
    }
}
