//! The way to an answer that is hidden.

use rookery::state::Action;
use yew::prelude::*;

use crate::context::{use_store, use_text};
use crate::ui::button::Button;

#[derive(Properties, PartialEq)]
pub struct RevealButtonProps {
    #[prop_or_default]
    pub class: Classes,
}

#[component]
pub fn RevealButton(props: &RevealButtonProps) -> Html {
    let text = use_text();
    let reveal = use_store().callback(|()| Action::Reveal);
    html! {
        <Button class={classes!("reveal", props.class.clone())} on_click={reveal}>
            { text.answer.reveal }
        </Button>
    }
}
