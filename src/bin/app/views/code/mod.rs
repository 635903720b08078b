//! The Code view: write the search in Python, then run it, watch it and have it checked.

mod drafts;
mod editor;
mod loading;
mod output;
mod report;
mod session;
mod state_of_run;
mod toolbar;
mod work;

use std::rc::Rc;

use rookery::Piece;
use rookery::state::{Edit, Setup, State};
use rookery::teach::examples::Example;
use rookery::teach::judge::Failure;
use yew::prelude::*;

use self::drafts::{DraftMenu, open_code};
use self::editor::{CodeEditor, Marked};
use self::loading::{OtherWays, Progress, use_loading};
use self::output::RunOutput;
use self::report::CheckReport;
use self::session::{Session, use_session};
use self::state_of_run::StateOfRun;
use self::toolbar::{view_activity, view_buttons, view_trouble};
use crate::browser::dom;
use crate::browser::python::{self, Mode};
use crate::context::{Store, use_new_store, use_store, use_text};
use crate::panels::editor::{KStepper, TopTools};
use crate::panels::search::{Player, Playhead, Recording, Tree};
use crate::ui::board::Grid;

#[derive(Properties, PartialEq)]
pub struct CodeViewProps {
    pub state: Rc<State>,
}

#[component]
pub fn CodeView(CodeViewProps { state }: &CodeViewProps) -> Html {
    let text = use_text();
    let words = &text.code;
    let store = use_store();
    let loading = use_loading();
    // The step has a store of its own, so that it stays out of the link and of the Watch view.
    let player = use_new_store(|| State::new(None, ""));
    let session = use_session(player.clone());

    let setup = state.setup();
    let code = open_code(state, text);
    let ran = Option::clone(&session.ran).filter(|ran| ran.setup == *setup);
    // Line numbers mean nothing once the text has changed.
    let current = ran.as_ref().filter(|ran| ran.code == code);
    let trace = current.and_then(|ran| ran.trace.clone());
    let playhead = trace.map(|trace| Recording::Trace(trace).at(&player.latest().position));
    let marked = match &playhead {
        Some(Playhead::Trace(trace, step)) => Some(Marked::Running(trace.step(*step).line)),
        _ => current.and_then(|ran| ran.failed_line).map(Marked::Failed),
    };
    let has_failed = matches!(loading.python, Some(Err(_)));

    html! {
        <div class={classes!("code-view", playhead.is_some().then_some("watching"))}>
            <section class="card workbench" aria-label={words.editor}>
                <div class="row spread">
                    { view_buttons(&session, loading.has_editor && !has_failed, text) }
                    <DraftMenu drafts={state.kept.drafts.clone()} open={state.draft} />
                </div>
                if has_failed {
                    <OtherWays try_again={loading.try_again} />
                } else if loading.python.is_none() {
                    <Progress has_editor={loading.has_editor} />
                } else if let Some(playhead) = playhead.clone() {
                    <ContextProvider<Store> context={player.clone()}><Player {playhead} /></ContextProvider<Store>>
                } else {
                    { view_activity(*session.activity, text) }
                }
                if let Some(ran) = &ran {
                    { view_trouble(ran, watch_smaller(&session, &store), text) }
                }
                if loading.has_editor {
                    <CodeEditor draft={state.draft} code={&code} {marked} on_run={session.callback(|session, ()| session.run(Mode::Count, None))} />
                    <p class="hint">
                        <span class="for-mouse">{ words.keys }{ " " }</span>
                        <a href={format!("{}LICENSES.txt", python::folder().unwrap_or_default())} target="_blank">{ words.credits }</a>
                    </p>
                } else if has_failed {
                    <pre class="draft" tabindex="0">{ &*code }</pre>
                }
            </section>
            <div class="column">
                if let Some(playhead @ Playhead::Trace(trace, step)) = &playhead {
                    <ContextProvider<Store> context={player.clone()}>
                        <StateOfRun {trace} step={*step} />
                        <Tree playhead={playhead.clone()} shows_future={player.latest().layout.shows_future} />
                    </ContextProvider<Store>>
                }
                <section class="card test-bench" aria-label={text.editor.board}>
                    <div class="stack">
                        <TopTools editor={state.editor.clone()} />
                        <Grid board={&setup.board} />
                        <KStepper setup={setup.clone()} offers_queens=true />
                    </div>
                    if let Some(ran) = &ran {
                        <RunOutput {ran} is_outdated={current.is_none()} />
                    } else {
                        <p class="hint">{ words.board_is_input }</p>
                    }
                    if setup.piece == Piece::Queen {
                        <p class="hint" data-testid="rooks-only">{ words.check_is_for_rooks }</p>
                    }
                </section>
                if let Some(checked) = &*session.checked {
                    <CheckReport {checked} is_outdated={checked.code != code} step_through={step_through(&session, &store)} />
                }
            </div>
        </div>
    }
}

fn watch_smaller(session: &Session, store: &Store) -> Callback<()> {
    let store = store.clone();
    session.callback(move |session, ()| {
        let piece = store.latest().setup().piece;
        store.dispatch(Edit::Load(Setup::from(Example::Tiny).with_piece(piece)));
        session.run(Mode::Trace, None);
    })
}

fn step_through(session: &Session, store: &Store) -> Callback<Failure> {
    let store = store.clone();
    session.callback(move |session, Failure { attempt, case, .. }| {
        store.dispatch(Edit::Load(attempt.cases[case].clone().into()));
        // A failure that needs several cases would not show on the board alone.
        session.run(Mode::Trace, (attempt.cases.len() > 1).then(|| attempt.cases.clone()));
        dom::scroll_to_top();
    })
}
