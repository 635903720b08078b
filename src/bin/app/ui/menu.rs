//! A button that opens a small panel.

use web_sys::{Element, Node};
use yew::prelude::*;

use super::button::Button;
use super::icon::Icon;
use crate::browser::dom;
use crate::hooks::{swallow, use_early_window_event, use_window_event};

#[derive(Properties, PartialEq)]
pub struct MenuProps {
    pub caption: AttrValue,
    /// The name for screen readers, where the caption is too terse.
    #[prop_or_default]
    pub label: Option<AttrValue>,
    /// It is shown in place of the caption.
    #[prop_or_default]
    pub icon: Option<Icon>,
    /// For the panel.
    #[prop_or_default]
    pub class: Classes,
    #[prop_or_default]
    pub disabled: bool,
    /// A [`Button`] among them that `closes` shuts the panel.
    pub children: Html,
}

#[component]
pub fn Menu(props: &MenuProps) -> Html {
    let node = use_node_ref();
    let wants_open = use_state_eq(|| false);
    let is_open = *wants_open && !props.disabled;
    use_effect_with((is_open, node.clone()), |(is_open, node)| {
        if *is_open {
            keep_on_screen(node);
            dom::focus(dom::find_in(node, ".entry input"));
        }
    });

    let close_if_outside = {
        let node = node.clone();
        let wants_open = wants_open.setter();
        Callback::from(move |event: Event| {
            if !is_outside(&event, &node) {
                return;
            }
            wants_open.set(false);
            if is_open && event.type_() == "pointerdown" {
                swallow(&event);
            }
        })
    };
    use_early_window_event("pointerdown", close_if_outside.clone());
    use_window_event("focusin", close_if_outside);

    let close = use_callback((node.clone(), wants_open.setter()), |(), (node, wants_open)| {
        wants_open.set(false);
        dom::focus(dom::find_in(node, "button"));
    });
    let close_on_escape =
        use_callback((close.clone(), is_open), |event: KeyboardEvent, (close, is_open)| {
            if *is_open && event.key() == "Escape" && !dom::is_within(&event, "dialog") {
                close.emit(());
            }
        });
    use_window_event("keydown", close_on_escape);
    let onkeydown = |event: KeyboardEvent| move_between_items(&event);
    let onclick = use_callback(close.clone(), |event: MouseEvent, close| {
        if dom::is_within(&event, "[data-closes]") {
            close.emit(());
        }
    });
    let toggle = Callback::from(move |_| wants_open.set(!*wants_open));
    let icon_name = props.icon.map(|_| props.caption.clone());

    html! {
        // Safari gives the focus not to a clicked button, but to whatever around it can take it.
        <div ref={node} class="menu" tabindex="-1" {onkeydown} {onclick}>
            <button
                type="button"
                class={props.icon.map(|_| "square")}
                title={icon_name.clone()}
                aria-label={props.label.clone().or(icon_name)}
                aria-expanded={is_open.to_string()}
                aria-disabled={props.disabled.then_some("true")}
                onclick={(!props.disabled).then_some(toggle)}
            >
                if let Some(icon) = props.icon {
                    { icon.view() }
                } else {
                    { &props.caption }
                    { Icon::DOWN.view() }
                }
            </button>
            if is_open {
                <div class={classes!("menu-panel", props.class.clone())}>
                    { props.children.clone() }
                </div>
            }
        </div>
    }
}

#[derive(Properties, PartialEq)]
pub struct MenuItemProps {
    pub on_click: Callback<()>,
    /// Whether a line sets it off from the items above.
    #[prop_or_default]
    pub starts_group: bool,
    /// For an item that is one of several choices.
    #[prop_or_default]
    pub pressed: Option<bool>,
    #[prop_or_default]
    pub disabled: bool,
    pub children: Html,
}

#[component]
pub fn MenuItem(props: &MenuItemProps) -> Html {
    let &MenuItemProps { pressed, disabled, .. } = props;
    let class = classes!("menu-item", props.starts_group.then_some("starts-group"));
    html! {
        <Button {class} {pressed} {disabled} closes={!disabled} on_click={&props.on_click}>
            { props.children.clone() }
        </Button>
    }
}

fn is_outside(event: &Event, menu: &NodeRef) -> bool {
    let target = event.target_dyn_into::<Node>();
    let is_in_menu = menu.get().is_some_and(|menu| menu.contains(target.as_ref()));
    // A dialog that one of its items opened will hand the focus back.
    !is_in_menu && !dom::is_within(event, "dialog")
}

fn move_between_items(event: &KeyboardEvent) {
    let next = match (dom::closest(event, ".menu-item"), event.key().as_str()) {
        (Some(item), "ArrowDown") => item.next_element_sibling(),
        (Some(item), "ArrowUp") => item.previous_element_sibling(),
        (None, "ArrowDown") => first_item(event),
        _ => return,
    };
    event.prevent_default();
    dom::focus(next);
}

fn first_item(event: &Event) -> Option<Element> {
    dom::closest(event, ".menu")?.query_selector(".menu-item").ok().flatten()
}

/// Slides the panel left if it would stick out of the window.
fn keep_on_screen(menu: &NodeRef) {
    const MARGIN: i32 = 8;
    let Some(panel) = dom::find_in(menu, ".menu-panel") else { return };
    let room = gloo::utils::document_element().client_width() - MARGIN;
    let excess = (panel.get_bounding_client_rect().right() as i32 - room).max(0);
    let _ = panel.set_attribute("style", &format!("left:{}px", -excess));
}
