//! The Code view, where Debug opens: paste a program, and have it checked, run or watched.

mod checking;
mod class;
mod drafts;
mod editor;
mod loading;
mod output;
mod own_board;
mod program;
mod report;
mod session;
mod state_of_run;
mod story;
mod toolbar;
mod work;

use std::rc::Rc;

use rookery::Piece;
use rookery::state::{Action, Edit, Setup, State};
use rookery::teach::examples::Example;
use rookery::teach::search::Position;
use yew::prelude::*;

use self::class::ClassCard;
use self::drafts::{DraftMenu, Skeletons};
use self::editor::{CodeEditor, Marked};
use self::loading::{OtherWays, use_editor};
use self::output::RunOutput;
use self::own_board::OwnBoard;
use self::program::{Key, Program};
use self::report::CheckReport;
use self::session::{Job, Part};
pub use self::session::{Session, SessionProvider, use_session};
use self::state_of_run::StateOfRun;
use self::toolbar::{view_activity, view_buttons, view_language, view_trouble};
use self::work::Ran;
use crate::browser::toolchain::Mode;
use crate::browser::workbench;
use crate::context::{Store, use_store, use_text};
use crate::panels::editor::{KStepper, TopTools};
use crate::panels::search::{Player, Playhead, Recording, Tree};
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
    let ran = results.ran.clone();
    let ran = ran.filter(|ran| ran.setup == *state.setup() && ran.program.key == program.key);
    let checked = results.checked.get(&program.key);
    // Line numbers mean nothing once the text has changed.
    let current = ran.as_ref().filter(|ran| ran.program == program);
    let current_check = checked.filter(|checked| checked.program == program);
    let player = &session.player;
    let trace = current.and_then(|ran| ran.trace());
    let playhead = trace.map(|trace| Recording::Trace(trace).at(&player.latest().position));
    let failed_line = current.and_then(|ran| ran.failed_line());
    let is_line_asked_for =
        [Part::Where, Part::How].iter().any(|&part| results.opened.contains(&(program.key, part)));
    let story =
        results.stories.get(&program.key).filter(|_| current_check.is_some() && is_line_asked_for);
    let suspect = story.and_then(|story| story.mend.as_ref()?.as_ref()).map(|mend| mend.suspect);
    let step = playhead.as_ref().map(|playhead| playhead.tally().step);
    let marked = match (&playhead, suspect) {
        (Some(Playhead::Trace(trace, step)), _) => Some(Marked::Running(trace.step(*step).line)),
        (_, Some(line)) => Some(Marked::Suspect(line)),
        _ => failed_line.or(current_check.and_then(|one| one.failed_line())).map(Marked::Failed),
    };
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
                    <CodeEditor program={program.clone()} {marked} />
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
                if let Some(checked) = checked {
                    <CheckReport key={format!("{:?}", program.key)} {checked} is_outdated={current_check.is_none()} />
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
    let observed = ran.and_then(|ran| ran.outcome.as_ref().ok());
    let own_board = observed.zip(step).and_then(|(observed, step)| {
        let (trace, rooks) = observed.trace.clone().zip(observed.rooks.clone())?;
        let astray = observed.astray.clone().filter(|astray| astray.step == step);
        Some(html! { <OwnBoard board={&setup.board} {trace} {step} {rooks} {astray} /> })
    });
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
