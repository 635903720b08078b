//! The root: one reducer, kept in step with the address and with storage.

use rookery::state::link::View;
use rookery::state::{Action, Edit};
use rookery::teach::puzzle::Turn;
use yew::component;

use crate::browser::address;
use crate::callbacks::Pick;
use crate::components::clipboard::use_clipboard;
use crate::components::header::{header, strip};
use crate::components::import::use_import;
use crate::components::page_notices::use_page_notices;
use crate::hooks::{use_undo_keys, use_window_event};
use crate::markup::*;
use crate::preferences;
use crate::saving::{self, use_saving};
use crate::shell::{Shell, Target, provide};
use crate::store::use_store;
use crate::text::{set_locale, text};
use crate::views::view;

#[component]
pub fn App() -> Html {
    let (store, act) = use_store(&saving::resume);
    let state = &**store;
    use_saving(state);
    let preferred = use_memo((), |()| preferences::locale());
    let locale = state.display.locale.unwrap_or(*preferred);
    set_locale(locale);
    use_effect_with((locale, state.view), |(_, view)| {
        let words = &text().page;
        let _ = gloo::utils::document_element().set_attribute("lang", words.tag);
        gloo::utils::document().set_title(&format!("{} · {}", (words.view)(*view), words.name));
    });
    let home = use_memo(state.display.is_embedded, |_| state.view);
    let (copy, clipboard_view) = use_clipboard();
    let target = match state.view {
        View::Judge => Some(Target::JudgeInput),
        view => view.shows_own_board().then_some(Target::Board),
    };
    let (import, import_view) = use_import(state.setup(), target, act.clone());
    let shell = Shell { act: act.clone(), copy, import, hides_answer: state.display.hides_answer };

    let at_rest = !state.editor.is_painting();
    // A bad link stays in the address bar, where it can be corrected.
    use_effect_with(
        (at_rest && state.bad_link.is_empty()).then(|| state.link().fragment()),
        |fragment| {
            address::show(fragment.clone());
        },
    );

    let open = act.reform(|_| Action::Open(address::fragment()));
    use_window_event("hashchange", open);
    let screen = state.view;
    use_undo_keys(act.pick(move |edit| match (screen, edit) {
        (View::Puzzles, Edit::Undo) => Some(Action::Play(Turn::Undo)),
        (screen, edit) => screen.shows_own_board().then_some(Action::Edit(edit)),
    }));

    let notices = use_page_notices(&state.bad_link, &shell);
    let header =
        if state.display.is_embedded { strip(state, *home, &shell) } else { header(state, &shell) };
    let main = tag("main").attr("tabindex", "-1").child(notices).child(view(state));
    provide(shell, list([header.into_html(), main.into_html(), import_view, clipboard_view]))
}
