//! What is wrong with a program of the course: the story of a failed check, cut down to one board.

use std::rc::Rc;

use rookery::teach::blame::can_mend;
use rookery::teach::course::Exercise;
use rookery::teach::judge::{Attempt, Ending, Failure, Warning};
use rookery::teach::trace::{Event, Trace};
use yew::prelude::*;

use crate::browser::dom;
use crate::context::{Store, use_text};
use crate::hooks::use_keyed_state;
use crate::panels::search::{Player, Playhead};
use crate::panels::workshop::jobs::Job;
use crate::panels::workshop::own_board::view_own_board;
use crate::panels::workshop::program::Program;
use crate::panels::workshop::report::{start_of, view_compile_error, view_complaint, view_warning};
use crate::panels::workshop::session::{Part, Session, use_session};
use crate::panels::workshop::story::{view_found, view_line, view_what};
use crate::text::Text;
use crate::ui::board::Grid;
use crate::ui::button::Button;

#[derive(Properties, PartialEq)]
pub struct DiagnosisProps {
    pub exercise: Exercise,
}

#[component]
pub fn Diagnosis(&DiagnosisProps { exercise }: &DiagnosisProps) -> Html {
    let text = use_text();
    let session = use_session();
    let node = use_node_ref();
    // It is shown whole, once the run that finds its board has ended too.
    let is_coming = session.is_busy() && matches!(session.results().job, Job::Exercise(_));
    let checked = session.last_check().filter(|_| !is_coming);
    let stepping = use_keyed_state(checked.clone());
    let has_line = session.story(session.program().key).mend.is_some();
    use_effect_with((checked.clone(), has_line, node.clone()), |(.., node)| {
        dom::bring_into_view(node)
    });
    let Some(checked) = checked else { return Html::default() };

    let is_current = session.current_check().is_some();
    let (symptom, content) = match (&checked.outcome, checked.failure()) {
        (Err(error), _) => {
            ("compile-error".to_owned(), view_compile_error(error, &checked.program, text))
        }
        (_, None) => return Html::default(),
        (_, Some(failure)) => {
            let playhead = session.current_run().and_then(|ran| session.playhead_of(&ran));
            let is_stepping = stepping.get().is_some();
            let content = html! {
                <>
                    { view_failure(exercise, failure, &checked.program, is_stepping, &session, text) }
                    if let Some(playhead) = playhead.clone().filter(|_| is_stepping) {
                        <ContextProvider<Store> context={session.player.clone()}>
                            <Player {playhead} shows_all_moves=false />
                        </ContextProvider<Store>>
                    }
                    <div class="row">
                        if playhead.is_some() && !is_stepping {
                            <Button on_click={move |()| stepping.set(())}>{ text.course.step_through }</Button>
                        }
                        if exercise.is_own_program() && is_current && can_mend(checked.program.language, failure) {
                            { view_where(&checked.program, &session, text) }
                        }
                    </div>
                </>
            };
            (failure.symptom.to_string(), content)
        }
    };
    html! {
        <section ref={node} class="card check-report diagnosis" aria-label={text.verdict.title} data-testid="verdict" data-symptom={symptom}>
            if !is_current {
                <p class="hint">{ text.code.outdated }</p>
            }
            { content }
            if let Ok((report, warnings)) = &checked.outcome && warnings.contains(&Warning::UndefinedBehaviour) {
                { view_warning(Warning::UndefinedBehaviour, report, text) }
            }
        </section>
    }
}

fn view_failure(
    exercise: Exercise,
    failure: &Failure,
    program: &Program,
    is_stepping: bool,
    session: &Session,
    text: &Text,
) -> Html {
    let (board, k) = failure.question();
    let ran = session.last_run();
    let playhead = ran.as_ref().and_then(|ran| session.playhead_of(ran));
    let step = playhead.as_ref().map(|playhead| playhead.tally().step);
    let own_board = ran
        .as_ref()
        .zip(step)
        .and_then(|(ran, step)| view_own_board(ran, step, Some(Callback::noop())));
    let astray = ran.as_ref().and_then(|ran| ran.outcome.as_ref().ok()?.astray.clone());
    html! {
        <>
            <div role="status"><h3 class="bad">{ (text.verdict.symptom)(failure.symptom) }</h3></div>
            { view_outcome(failure, text) }
            <div class="abreast">
                { own_board.unwrap_or_else(|| html! { <Grid board={Rc::new(board.clone())} on_press={Callback::noop()} /> }) }
                if let Some(Playhead::Trace(trace, step)) = playhead.filter(|_| astray.is_some() || is_stepping) {
                    <div class="stack">
                        // Finding that line is the whole of one exercise.
                        if exercise != Exercise::Bug || is_stepping {
                            <pre class="difference" tabindex="0">{ line_at(&trace, step, program) }</pre>
                        }
                        if let Some(astray) = astray.as_ref().filter(|astray| astray.step == step) {
                            <p class="astray" data-testid="astray">{ (text.story.slip)(&astray.slip, *k) }</p>
                        }
                    </div>
                }
            </div>
            if astray.is_none() && !is_stepping {
                { view_what(program, failure, session, text) }
            }
        </>
    }
}

fn view_outcome(failure: &Failure, text: &Text) -> Html {
    let Attempt { run, expected, .. } = &*failure.attempt;
    let answers: Vec<&str> = run.printed.split_whitespace().collect();
    html! {
        if run.ending == Ending::Crashed {
            { view_complaint(run, text) }
        } else if answers.len() == expected.len() {
            <p>{ (text.course.prints)(failure.question().1, &start_of(answers[failure.case]), &expected[failure.case], failure.case) }</p>
        } else if !answers.is_empty() {
            <div class="side-by-side">
                <h4>{ text.code.printed }</h4>
                <pre tabindex="0">{ start_of(&run.printed) }</pre>
                <h4>{ text.code.right_answer }</h4>
                <pre tabindex="0">{ expected.join("\n") }</pre>
            </div>
        }
    }
}

/// As a call begins, that is the line which made it.
fn line_at<'a>(trace: &Trace, step: u64, program: &'a Program) -> &'a str {
    let is_call = trace.step(step).event == Event::Call;
    let line = trace.step(step.saturating_sub(is_call.into())).line;
    program.code.lines().nth(line.saturating_sub(1)).unwrap_or_default().trim()
}

/// The button that asks for the wrong line, and then that line.
fn view_where(program: &Program, session: &Session, text: &Text) -> Html {
    let entry = (program.key, Part::Where);
    if session.results().opened.contains(&entry) {
        let mend = session.story(program.key).mend;
        return view_found(&mend, session, text, |mend| view_line(mend, program, text));
    }
    let ask = session.callback(move |session, ()| {
        session.change(|results| results.opened.push(entry));
        session.start(Job::FindLine);
    });
    html! { <Button on_click={ask}>{ text.course.show_line }</Button> }
}
