//! The links to the views. The Debug tab holds three, and has links of its own for them.

use std::rc::Rc;

use rookery::state::State;
use rookery::state::link::View;
use yew::prelude::*;

use crate::browser::workbench;
use crate::context::use_text;

const TABS: [View; 5] = [View::Count, View::Watch, View::Learn, View::Puzzles, View::Debug];
const DEBUG_PARTS: [View; 3] = [View::Code, View::Debug, View::Bugs];

#[derive(Properties, PartialEq)]
pub struct TabsProps {
    pub state: Rc<State>,
}

#[component]
pub fn Tabs(TabsProps { state }: &TabsProps) -> Html {
    let words = &use_text().page;
    let open_tab = if DEBUG_PARTS.contains(&state.view) { View::Debug } else { state.view };
    // Where no program can be run, Debug opens on the other way to check one.
    let has_editor = workbench::folder().is_some();
    let target = |tab| if tab == View::Debug && has_editor { View::Code } else { tab };
    html! {
        <nav aria-label={words.views}>
            for view in TABS {
                <key={view as usize}>{ view_link(state, target(view), (words.view)(view), view == open_tab) }</>
            }
        </nav>
    }
}

#[component]
pub fn DebugParts(TabsProps { state }: &TabsProps) -> Html {
    let words = &use_text().page;
    if !DEBUG_PARTS.contains(&state.view) {
        return Html::default();
    }
    let name = |view| if view == View::Debug { words.paste_output } else { (words.view)(view) };
    html! {
        <nav class="parts" aria-label={(words.view)(View::Debug)}>
            for view in DEBUG_PARTS {
                <key={view as usize}>{ view_link(state, view, name(view), view == state.view) }</>
            }
        </nav>
    }
}

fn view_link(state: &State, view: View, name: &str, is_open: bool) -> Html {
    let href = format!("#{}", state.link_to(view).fragment());
    html! { <a {href} aria-current={is_open.then_some("page")}>{ name }</a> }
}
