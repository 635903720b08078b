//! The root component. It holds the store, and keeps the address and storage in step with it.

mod clipboard;
mod header;
mod help;
mod history;
mod import;
mod incoming;
mod language;
mod listing;
mod my_boards;
mod notices;
mod origin_line;
mod presenting;
mod saving;
mod share;
mod tabs;
mod teachers;

use std::rc::Rc;

use rookery::Piece;
use rookery::state::link::{Locale, View};
use rookery::state::{Edit, State};
use rookery::teach::puzzle::Turn;
use yew::prelude::*;

use self::clipboard::ClipboardProvider;
use self::header::{EmbeddedHeader, Header};
use self::history::use_history;
use self::import::ImportProvider;
use self::language::use_language;
use self::listing::use_listing_choice;
use self::notices::PageNotices;
use self::origin_line::OriginLine;
use self::presenting::use_presenting;
use self::saving::use_saving;
use self::tabs::DebugParts;
use crate::browser::preferences;
use crate::context::{FirstNumber, HidesAnswer, IsPresenting, ListingChoice, Store, use_new_store};
use crate::hooks::{use_undo_keys, use_window_event};
use crate::panels::workshop::session::SessionProvider;
use crate::text::text_in;
use crate::views::bugs::BugsView;
use crate::views::code::CodeView;
use crate::views::count::CountView;
use crate::views::debug::DebugView;
use crate::views::learn::LearnView;
use crate::views::puzzles::PuzzlesView;
use crate::views::watch::WatchView;
use crate::views::worksheet::WorksheetView;

#[component]
pub fn App() -> Html {
    let store = use_new_store(saving::resume);
    let state = store.latest();
    let unsaved = use_saving(&store, &state);
    use_history(&store, &state);
    use_presenting(&store, state.display.is_presenting);
    let on_undo_key = use_callback(store.clone(), undo_or_redo);
    use_undo_keys(on_undo_key);
    crate::hooks::use_stray_click_guard();

    let (locale, choose_locale) = use_language(&store, state.display.locale);
    use_effect_with((locale, state.view), |&(locale, view)| name_document(locale, view));
    use_window_event("storage", Callback::from(|_: Event| preferences::restore_theme()));

    let listing = use_listing_choice(&store, state.layout.style);
    let piece = state.piece_in_view();
    let stays_with_rooks =
        piece != state.setup().piece && !matches!(state.view, View::Learn | View::Worksheet);

    let is_about_code = matches!(state.view, View::Watch | View::Bugs | View::Code);
    let is_embedded = state.display.is_embedded;
    html! {
        <ContextProvider<Store> context={store}>
        <ContextProvider<Locale> context={locale}>
        <ContextProvider<HidesAnswer> context={HidesAnswer(state.display.hides_answer)}>
        <ContextProvider<IsPresenting> context={IsPresenting(state.display.is_presenting)}>
        <ContextProvider<Piece> context={piece}>
        <ContextProvider<ListingChoice> context={listing}>
        <ContextProvider<FirstNumber> context={FirstNumber::of(is_about_code)}>
        <ClipboardProvider>
        <SessionProvider>
        <ImportProvider setup={state.setup().clone()} view={state.view}>
            if is_embedded {
                <EmbeddedHeader link={state.link()} />
            } else {
                <Header state={&state} {choose_locale} />
            }
            <main tabindex="-1">
                if !is_embedded {
                    <DebugParts state={&state} />
                }
                <PageNotices bad_link={state.bad_link.clone()} {unsaved} {is_embedded} />
                if state.view.shows_own_board() && !is_embedded {
                    <OriginLine key={state.view as usize} state={&state} />
                }
                if stays_with_rooks {
                    <p class="hint rooks-only" data-testid="rooks-only">{ (text_in(locale).page.rooks_only)(state.view) }</p>
                }
                { current_view(&state) }
            </main>
        </ImportProvider>
        </SessionProvider>
        </ClipboardProvider>
        </ContextProvider<FirstNumber>>
        </ContextProvider<ListingChoice>>
        </ContextProvider<Piece>>
        </ContextProvider<IsPresenting>>
        </ContextProvider<HidesAnswer>>
        </ContextProvider<Locale>>
        </ContextProvider<Store>>
    }
}

fn current_view(state: &Rc<State>) -> Html {
    let editor = state.editor.clone();
    match state.view {
        View::Count => html! {
            <CountView
                {editor}
                is_pinning={state.is_pinning}
                is_embedded={state.display.is_embedded}
                typing={&state.typing}
                collected={state.collected.of(state.setup())}
            />
        },
        View::Watch => html! {
            <WatchView
                {editor}
                program={state.watched_program()}
                regions={state.watched_regions().cloned()}
                position={state.position.clone()}
                layout={state.layout.clone()}
                is_first_visit={state.is_on_opening_board()}
            />
        },
        View::Bugs => {
            html! { <BugsView {editor} bug={state.bug} /> }
        }
        View::Debug => html! { <DebugView texts={state.judge_texts.clone()} /> },
        View::Code => html! { <CodeView {state} /> },
        View::Puzzles => html! {
            <PuzzlesView play={state.play.clone()} id={state.puzzle.clone()} kept={state.kept.clone()} />
        },
        View::Worksheet => html! { <WorksheetView handout={state.handout.clone()} /> },
        View::Learn => {
            html! { <LearnView link={state.link()} passed={state.kept.progress.passed.clone()} /> }
        }
    }
}

fn undo_or_redo(edit: Edit, store: &Store) {
    let view = store.latest().view;
    if view.shows_own_board() {
        store.dispatch(edit);
    } else if view == View::Puzzles && edit == Edit::Undo {
        store.dispatch(Turn::Undo);
    }
}

fn name_document(locale: Locale, view: View) {
    let words = &text_in(locale).page;
    let _ = gloo::utils::document_element().set_attribute("lang", words.tag);
    gloo::utils::document().set_title(&format!("{} · {}", (words.view)(view), words.name));
}
