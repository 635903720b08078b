//! The way to another puzzle of the same kind and level.

use rookery::state::Action;
use yew::prelude::*;

use crate::browser::dom;
use crate::context::{use_store, use_text};
use crate::ui::button::Button;

#[derive(Properties, PartialEq)]
pub struct NextButtonProps {
    /// After a win.
    pub is_primary: bool,
}

#[component]
pub fn NextButton(props: &NextButtonProps) -> Html {
    let words = &use_text().puzzle;
    let store = use_store();
    let on_click = use_callback(store, |(), store| {
        let state = store.latest();
        if state.play.is_solved() {
            // This button is about to go.
            dom::focus(dom::find("[role=grid] [tabindex='0']"));
        }
        store.dispatch(Action::SetPuzzle(state.kept.progress.unsolved_from(state.puzzle.next())));
    });
    let node = use_node_ref();
    use_effect_with((node.clone(), props.is_primary), |(node, is_primary)| {
        if !is_primary || !dom::is_in_use() {
            return;
        }
        dom::bring_into_view(node);
        // The button that made the winning move may have gone, and the focus with it.
        if dom::find(":focus").is_none() {
            dom::focus(node.cast());
        }
    });
    html! {
        <div ref={node} class="next-puzzle" tabindex="-1">
            <Button class={classes!(props.is_primary.then_some("primary"))} is_once=true {on_click}>{ words.next }</Button>
        </div>
    }
}
