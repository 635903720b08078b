//! The root: one reducer, kept in step with the address and with storage.

use std::rc::Rc;

use rookery::internal::formats::link::View;
use rookery::internal::state::{Action, Edit, State, saved};
use yew::{Reducible, component, use_reducer_eq};

use crate::browser::{self, address, storage};
use crate::callbacks::{Pick, setter};
use crate::components::clipboard::use_clipboard;
use crate::components::header::Header;
use crate::components::import::use_import;
use crate::components::notice::dismissible;
use crate::hooks::use_window_event;
use crate::markup::*;
use crate::shell::{Shell, Target, provide};
use crate::text::text;
use crate::views::view;

const SAVED_BOARD: &str = "board";

#[derive(PartialEq)]
struct Store(State);

impl Reducible for Store {
    type Action = Action;

    fn reduce(self: Rc<Self>, action: Action) -> Rc<Self> {
        let mut state = self.0.clone();
        state.apply(action);
        Rc::new(Self(state))
    }
}

#[component]
pub fn App() -> Html {
    let store = use_reducer_eq(|| {
        Store(State::new(storage::load(SAVED_BOARD, saved::read), &address::fragment()))
    });
    let has_unreadable_save = use_state(|| storage::is_unreadable(SAVED_BOARD, saved::read));
    let state = &store.0;
    let dispatcher = store.dispatcher();
    let act = use_callback((), move |action, ()| dispatcher.dispatch(action));
    let (copy, clipboard_view) = use_clipboard();
    let target = if state.view == View::Judge { Target::JudgeInput } else { Target::Board };
    let (import, import_view) = use_import(state.setup(), target, act.clone());
    let shell = Shell { act: act.clone(), copy, import };

    let at_rest = !state.editor.is_painting();
    // A bad link stays in the address bar, where it can be corrected.
    use_effect_with(
        (at_rest && state.bad_link.is_empty()).then(|| state.link().fragment()),
        |fragment| {
            address::show(fragment.clone());
        },
    );
    let is_first_render = use_mut_ref(|| true);
    use_effect_with((state.own().cloned(), at_rest), move |(own, at_rest)| {
        if let (false, Some(own), true) = (is_first_render.replace(false), own, at_rest) {
            storage::save(SAVED_BOARD, &saved::write(own), saved::read);
        }
    });

    let open = act.reform(|_| Action::Open(address::fragment()));
    use_window_event("hashchange", open);
    let shows_board = state.view.shows_own_board();
    use_window_event(
        "keydown",
        act.pick(move |event: Event| shows_board.then(|| undo_key(&event))?.map(Action::Edit)),
    );

    let bad_link: Vec<_> = state.bad_link.iter().map(|&key| (text().page.bad_link)(key)).collect();
    let notices = div("notices")
        .child(
            (!bad_link.is_empty())
                .then(|| dismissible(bad_link.join(" "), shell.on_action(Action::DismissBadLink))),
        )
        .child(has_unreadable_save.then(|| {
            dismissible(text().page.unreadable_save, setter(&has_unreadable_save, false))
        }));
    let header =
        Header { view: state.view, links: View::ALL.map(|view| state.link_to(view).fragment()) };
    let main = tag("main").child(notices).child(view(state));
    provide(shell, list([header.into_html(), main.into_html(), import_view, clipboard_view]))
}

/// The edit that a key press stands for, unless a text field has its own use for it.
fn undo_key(event: &Event) -> Option<Edit> {
    let key: &KeyboardEvent = wasm_bindgen::JsCast::dyn_ref(event)?;
    if !(key.ctrl_key() || key.meta_key())
        || key.alt_key()
        || browser::is_within(event, "textarea, form, dialog")
    {
        return None;
    }
    let edit = match (key.key().as_str(), key.shift_key()) {
        ("z" | "Z", false) => Edit::Undo,
        ("z" | "Z", true) | ("y" | "Y", false) => Edit::Redo,
        _ => return None,
    };
    event.prevent_default();
    Some(edit)
}
