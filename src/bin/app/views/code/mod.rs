//! The Code view, where Debug opens: paste a program, and have it checked, run or watched.

mod class;
mod drafts;
mod output;
mod state_of_run;
mod toolbar;

use std::rc::Rc;

use rookery::Piece;
use rookery::state::{Action, Edit, Setup, State};
use rookery::teach::examples::Example;
use rookery::teach::search::Position;
use yew::prelude::*;

use self::class::ClassCard;
use self::drafts::{DraftMenu, Skeletons};
use self::output::RunOutput;
use self::state_of_run::StateOfRun;
use self::toolbar::{view_buttons, view_language, view_trouble};
use crate::browser::toolchain::Mode;
use crate::browser::workbench;
use crate::context::{Store, use_store, use_text};
use crate::panels::editor::{KStepper, TopTools};
use crate::panels::search::{Player, Playhead, Tree};
use crate::panels::workshop::editor::CodeEditor;
use crate::panels::workshop::jobs::Job;
use crate::panels::workshop::loading::{OtherWays, use_editor, view_activity};
use crate::panels::workshop::own_board::view_own_board;
use crate::panels::workshop::program::{Key, Program};
use crate::panels::workshop::report::CheckReport;
use crate::panels::workshop::session::{Session, use_session};
use crate::panels::workshop::work::Ran;
use crate::text::Text;
use crate::ui::board::Grid;
use crate::ui::button::Button;
use crate::ui::notice::Notice;

#[derive(Properties, PartialEq)]
pub struct CodeViewProps {
    pub state: Rc<State>,
}

#[component]
pub fn CodeView(CodeViewProps { state }: &CodeViewProps) -> Html {
    let text = use_text();
    let words = &text.code;
    let store = use_store();
    let session = use_session();
    let (editor, try_again) = use_editor();
    let has_editor = editor == Some(Ok(()));

    let program = session.program();
    let results = session.results();
    let ran = session.last_run();
    let current = session.current_run();
    let current = current.as_ref();
    let player = &session.player;
    let playhead = current.and_then(|ran| session.playhead_of(ran));
    let step = playhead.as_ref().map(|playhead| playhead.tally().step);
    let is_marking = matches!(results.job, Job::Mark) && results.class.is_some();

    html! {
        <div class={classes!("code-view", playhead.is_some().then_some("watching"))}>
            if let Some(class) = &results.class {
                <ClassCard {class} />
            }
            <section class="card workbench" aria-label={words.editor}>
                <div class="row spread">
                    { view_buttons(&session, has_editor, text) }
                    <div class="row quiet which">
                        if !program.is_blank() {
                            { view_language(&session, &program, text) }
                        }
                        { view_choice(&session, state, &program, text) }
                    </div>
                </div>
                if editor.is_none() {
                    <p class="hint waiting" data-testid="code-loading">{ words.fetching_editor }</p>
                } else if workbench::folder().is_none() {
                    <OtherWays message={words.no_files} language={program.language} />
                } else if !has_editor {
                    <OtherWays message={words.no_editor} language={program.language} {try_again} />
                } else if !program.can_run_here() {
                    <OtherWays message={(words.other_language)(program.language.name())} language={program.language} />
                } else if let Some(playhead) = playhead.clone() {
                    <ContextProvider<Store> context={player.clone()}><Player {playhead} /></ContextProvider<Store>>
                    { current.map(|ran| view_astray(ran, step, &session, text)) }
                } else if !is_marking {
                    { view_activity(&session, text) }
                }
                if !results.refused.is_empty() {
                    <Notice
                        message={(words.no_programs)(&results.refused)}
                        on_dismiss={session.callback(|session, ()| session.change(|results| results.refused.clear()))}
                    />
                }
                if let Some(ran) = current {
                    { view_trouble(ran, watch_smaller(&session, &store), text) }
                }
                if has_editor {
                    <CodeEditor program={program.clone()} marked={session.marked()} on_run={session.callback(|session, ()| session.start(Job::Run(Mode::Count)))} />
                    if program.is_blank() {
                        <Skeletons />
                    } else {
                        <p class="hint">
                            <span class="for-mouse">{ words.keys }{ " " }</span>
                            <a href={format!("{}LICENSES.txt", workbench::folder().unwrap_or_default())} target="_blank">{ words.credits }</a>
                        </p>
                    }
                } else if editor.is_some() && !program.is_blank() {
                    <pre class="draft" tabindex="0">{ &*program.code }</pre>
                }
            </section>
            <div class="column">
                if let Some(playhead @ Playhead::Trace(trace, step)) = &playhead {
                    <ContextProvider<Store> context={player.clone()}>
                        <StateOfRun {trace} step={*step} />
                        <Tree playhead={playhead.clone()} shows_future={player.latest().layout.shows_future} />
                    </ContextProvider<Store>>
                }
                if let Some(checked) = session.last_check() {
                    <CheckReport key={format!("{:?}", program.key)} {checked} is_outdated={session.current_check().is_none()} />
                } else if ran.is_none() {
                    <p class="card unfilled-verdict hint">{ text.verdict.waiting }</p>
                }
                { view_test_bench(state, ran.as_ref(), step, current.is_none(), text) }
            </div>
        </div>
    }
}

/// The menu of drafts, or the way back to it from a program of the class.
fn view_choice(session: &Session, state: &State, program: &Program, text: &Text) -> Html {
    let (Key::OfClass(index), Some(class)) = (program.key, &session.results().class) else {
        return html! { <DraftMenu drafts={state.kept.drafts.clone()} open={state.draft} /> };
    };
    let go_back = session.callback(|session, ()| session.change(|results| results.visitor = None));
    html! {
        <>
            <strong class="visitor">{ &class.handed_in[index].0 }</strong>
            <Button on_click={go_back}>{ text.class.to_drafts }</Button>
        </>
    }
}

/// The board that Run and Watch use, and what came of the last run on it.
fn view_test_bench(
    state: &State,
    ran: Option<&Rc<Ran>>,
    step: Option<u64>,
    is_outdated: bool,
    text: &Text,
) -> Html {
    let setup = state.setup();
    let own_board = ran.zip(step).and_then(|(ran, step)| view_own_board(ran, step, None));
    html! {
        <section class={classes!("card", "test-bench", ran.is_some().then_some("has-run"))} aria-label={text.editor.board}>
            <div class="stack">
                <TopTools editor={state.editor.clone()} />
                { own_board.unwrap_or_else(|| html! { <Grid board={&setup.board} /> }) }
                <KStepper setup={setup.clone()} offers_queens=true />
            </div>
            if let Some(ran) = ran.filter(|ran| ran.outcome.is_ok()) {
                <RunOutput {ran} {is_outdated} />
            } else {
                <p class="hint">{ text.code.board_is_input }</p>
            }
            if setup.piece == Piece::Queen {
                <p class="hint" data-testid="rooks-only">{ text.code.check_is_for_rooks }</p>
            }
        </section>
    }
}

/// The rule that this `step` breaks, or the way to the first step that breaks one.
fn view_astray(ran: &Ran, step: Option<u64>, session: &Session, text: &Text) -> Html {
    let Ok(observed) = &ran.outcome else { return Html::default() };
    let was_sought = matches!(session.results().job, Job::FindStep(_));
    match &observed.astray {
        Some(astray) if Some(astray.step) == step => html! {
            <p class="astray" role="status" data-testid="astray">{ (text.story.slip)(&astray.slip, ran.setup.k) }</p>
        },
        Some(astray) => {
            let position = Position::Step(astray.step);
            let go = session.player.callback(move |()| Action::Seek(position.clone()));
            html! { <div class="row quiet astray-link"><Button on_click={go}>{ text.story.to_astray }</Button></div> }
        }
        None if was_sought && observed.run.line.is_none() => {
            html! { <p class="hint">{ text.story.no_astray }</p> }
        }
        None => Html::default(),
    }
}

fn watch_smaller(session: &Session, store: &Store) -> Callback<()> {
    let store = store.clone();
    session.callback(move |session, ()| {
        let piece = store.latest().setup().piece;
        store.dispatch(Edit::Load(Setup::from(Example::Tiny).with_piece(piece)));
        session.start(Job::Run(Mode::Trace));
    })
}
