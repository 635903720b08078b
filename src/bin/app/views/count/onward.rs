//! The ways on from the first screen.

use rookery::state::Action;
use rookery::state::link::View;
use yew::prelude::*;

use crate::context::{use_store, use_text};
use crate::ui::button::Button;

#[component]
pub fn Onward() -> Html {
    let words = &use_text().page;
    let store = use_store();
    let show = |view| store.visit_callback(vec![Action::Show(view)]);
    html! {
        <div class="row onward">
            <Button class="primary" on_click={show(View::Watch)}>{ words.watch_the_search }</Button>
            <Button class="plain" on_click={show(View::Learn)}>{ words.start_the_lesson }</Button>
        </div>
    }
}
