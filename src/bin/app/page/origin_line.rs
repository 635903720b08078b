//! The line that says where a board came from, with the way back to one's own.

use std::rc::Rc;

use rookery::state::link::View;
use rookery::state::{Action, Edit, Setup, State};
use yew::prelude::*;

use crate::context::{Store, use_store, use_text};
use crate::ui::button::{Button, IconButton};
use crate::ui::icon::Icon;

#[derive(Properties, PartialEq)]
pub struct OriginLineProps {
    pub state: Rc<State>,
}

/// Once shown it stays, with other words, until it is hidden or the view changes. If it went at
/// the first edit, the board would jump from under the pointer.
#[component]
pub fn OriginLine(OriginLineProps { state }: &OriginLineProps) -> Html {
    let words = &use_text().boards;
    let store = use_store();
    let origin = state.origin();
    // With no board to go back to, the busier views keep the room for themselves.
    let is_wanted = origin.is_some() && (state.view == View::Count || state.own().is_some());
    let is_shown = use_state_eq(|| is_wanted);
    let setter = is_shown.setter();
    let arrived = is_wanted.then(|| state.setup().board.clone());
    use_effect_with(arrived, move |arrived| {
        if arrived.is_some() {
            setter.set(true);
        }
    });
    // An edit makes the visited board the latest, and the way back must outlast that.
    let left_behind = use_mut_ref(|| None::<Setup>);
    if origin.is_some() {
        left_behind.replace(state.own().filter(|own| own.board != state.setup().board).cloned());
    }
    if !*is_shown {
        return Html::default();
    }

    let way_back = left_behind.borrow().clone().filter(|own| own.board != state.setup().board);
    let message = match origin {
        Some(origin) => (words.origin)(origin),
        None if way_back.is_some() => words.earlier_is_kept,
        None => words.is_yours,
    };
    html! {
        <div class="origin quiet" data-testid="origin">
            <p role="status">{ message }</p>
            if let Some(own) = way_back {
                <Button on_click={move |()| go_back_to(&own, &store)}>{ words.back_to_own }</Button>
            }
            <IconButton icon={Icon::CLOSE} label={words.hide_origin} on_click={move |()| is_shown.set(false)} />
        </div>
    }
}

fn go_back_to(own: &Setup, store: &Store) {
    store.dispatch(Edit::Load(own.clone()));
    // A link may hide the answer for its own board only.
    store.dispatch(Action::Reveal);
}
