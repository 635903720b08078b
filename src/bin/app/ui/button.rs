//! Buttons.

use yew::prelude::*;

use super::icon::Icon;

#[derive(Properties, PartialEq)]
pub struct ButtonProps {
    pub on_click: Callback<()>,
    pub children: Html,
    #[prop_or_default]
    pub class: Classes,
    /// It looks disabled and does nothing, yet keeps the keyboard's focus.
    #[prop_or_default]
    pub disabled: bool,
    /// For a button that stays down.
    #[prop_or_default]
    pub pressed: Option<bool>,
    /// Whether a click also closes the menu or dialog around it.
    #[prop_or_default]
    pub closes: bool,
    /// Whether a double click counts as one, since a second would undo or overdo the first.
    #[prop_or_default]
    pub is_once: bool,
    /// The name for screen readers, where the children do not give one.
    #[prop_or_default]
    pub label: Option<AttrValue>,
    #[prop_or_default]
    pub title: Option<AttrValue>,
    #[prop_or_default]
    pub test_id: Option<AttrValue>,
}

#[component]
pub fn Button(props: &ButtonProps) -> Html {
    let onclick = (!props.disabled).then(|| props.on_click.reform(|_| ()));
    html! {
        <button
            type="button"
            class={props.class.clone()}
            title={&props.title}
            aria-label={&props.label}
            aria-disabled={props.disabled.then_some("true")}
            aria-pressed={props.pressed.map(|pressed| pressed.to_string())}
            data-closes={props.closes.then_some("")}
            data-once={props.is_once.then_some("")}
            data-testid={&props.test_id}
            {onclick}
        >
            { props.children.clone() }
        </button>
    }
}

#[derive(Properties, PartialEq)]
pub struct IconButtonProps {
    pub icon: Icon,
    pub label: AttrValue,
    pub on_click: Callback<()>,
    #[prop_or_default]
    pub disabled: bool,
    #[prop_or_default]
    pub is_once: bool,
}

#[component]
pub fn IconButton(props: &IconButtonProps) -> Html {
    html! {
        <Button
            class="square"
            label={&props.label}
            title={&props.label}
            disabled={props.disabled}
            is_once={props.is_once}
            on_click={&props.on_click}
        >
            { props.icon.view() }
        </Button>
    }
}
