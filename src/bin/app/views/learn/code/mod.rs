//! The tasks in which a program is made. Debug's own machinery runs it and says what is wrong.

mod diagnosis;
mod editing;
mod filling;
mod ordering;

use rookery::teach::course::{BUDGET, Exercise, Function, Piece, Task};
use rookery::teach::search::listing::Language;
use rookery::teach::source;
use yew::prelude::*;

use self::diagnosis::Diagnosis;
use self::editing::Editing;
use self::filling::Filling;
use self::ordering::Ordering;
use super::parts::{Panel, Reply, use_language, view_line};
use crate::browser::workbench;
use crate::context::{Clip, use_copy, use_listing, use_text};
use crate::hooks::use_keyed_state;
use crate::panels::workshop::jobs::Job;
use crate::panels::workshop::loading::{OtherWays, use_editor, view_activity};
use crate::panels::workshop::session::{Session, SessionProvider, use_session};
use crate::text::numbers::grouped;
use crate::ui::button::Button;

#[derive(Properties, PartialEq)]
pub struct CodeTaskProps {
    pub exercise: Exercise,
    pub is_passed: bool,
    pub on_done: Callback<()>,
}

#[component]
pub fn CodeTask(&CodeTaskProps { exercise, is_passed, ref on_done }: &CodeTaskProps) -> Html {
    let language = use_language();
    // Another language starts the task afresh, unless the program is the learner's own.
    let key = if exercise.is_own_program() { String::new() } else { language.to_string() };
    html! {
        <>
            <SessionProvider {key} is_for_course=true>
                { match exercise {
                    Exercise::Order => html! { <Ordering {language} {is_passed} {on_done} /> },
                    Exercise::Fill => html! { <Filling {language} {on_done} /> },
                    _ => html! { <Editing {exercise} {language} {on_done} /> },
                } }
            </SessionProvider>
        </>
    }
}

fn to_run(language: Language) -> source::Language {
    if language == Language::Cpp { source::Language::Cpp } else { source::Language::Python }
}

/// `dfs` in pieces, each beside the number of its line.
fn view_function(
    function: &Function,
    session: &Session,
    view_piece: impl Fn(&Piece) -> Html,
) -> Html {
    let language = function.language;
    let marked = session.marked().map(|marked| marked.line());
    let view_item = |(place, piece): (usize, &Piece)| {
        let line = function.line_of(place);
        let is_marked =
            marked.is_some_and(|marked| (line..line + piece.lines.len()).contains(&marked));
        html! {
            <li key={piece.id} class={is_marked.then_some("running-line")} data-testid={is_marked.then_some("running-line")}>
                <small>{ line }</small>
                { view_piece(piece) }
                { for function.braces_after(place).iter().map(|line| view_line(line, language)) }
            </li>
        }
    };
    html! {
        <>
            <LanguageSwitch />
            <div class="snippet pieces">
                { view_line(&function.heading(), language) }
                <ol>{ for function.pieces.iter().enumerate().map(view_item) }</ol>
                if language == Language::Cpp {
                    { view_line("}", language) }
                }
            </div>
        </>
    }
}

#[component]
fn LanguageSwitch() -> Html {
    let text = use_text();
    let chosen = use_language();
    let set_language = use_listing().set_language;
    html! {
        <div class="row quiet languages" role="group" aria-label={text.watch.language}>
            for language in [Language::Python, Language::Cpp] {
                <Button key={language as usize} pressed={language == chosen} on_click={set_language.reform(move |()| language)}>
                    { language.to_string() }
                </Button>
            }
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct BenchProps {
    exercise: Exercise,
    /// Where the program is made.
    picture: Html,
    /// Why the program cannot even be run, if so.
    #[prop_or_default]
    objection: Option<String>,
    on_done: Callback<()>,
}

/// The button that checks the session's program, and what comes of it.
#[component]
fn Bench(&BenchProps { exercise, ref picture, ref objection, ref on_done }: &BenchProps) -> Html {
    let text = use_text();
    let words = &text.course;
    let session = use_session();
    let copy = use_copy();
    let (editor, try_again) = use_editor();
    let program = session.program();
    let refused = use_keyed_state(program.clone());
    let language =
        if program.language == source::Language::Python { Language::Python } else { Language::Cpp };
    let is_busy = session.is_busy();
    let check = session.callback({
        let (refused, objection) = (refused.clone(), objection.clone());
        move |session, ()| match objection.clone() {
            Some(objection) => refused.set(objection),
            None => session.start(Job::Exercise(exercise)),
        }
    });

    let refusal = refused.get().or(objection.clone().filter(|_| session.is_accepted()));
    let reply = match (refusal, session.is_accepted(), session.calls()) {
        (Some(objection), ..) => Reply::Wrong(objection),
        (_, true, _) if exercise != Exercise::Budget => Reply::Right,
        (_, true, Some(calls)) if calls <= BUDGET => Reply::Right,
        (_, true, Some(calls)) => {
            Reply::Wrong((words.over_budget)(&grouped(&calls), &grouped(&BUDGET), language))
        }
        _ => Reply::Nothing,
    };
    let after = html! {
        <>
            if let Some(calls) = session.calls().filter(|_| reply == Reply::Right) {
                <p class="hint">{ text.code.your_calls }<b>{ grouped(&calls) }</b></p>
            }
            if refused.get().is_none() {
                <Diagnosis {exercise} />
            }
        </>
    };
    let is_right = reply == Reply::Right;
    html! {
        <Panel task={Task::Code(exercise)} picture={picture.clone()} {reply} {after} {on_done}>
            if let Some(Err(_)) = editor {
                if workbench::folder().is_none() {
                    <OtherWays message={text.code.no_files} language={program.language} />
                } else {
                    <OtherWays message={text.code.no_editor} language={program.language} {try_again} />
                }
                <div class="row">
                    <Button on_click={copy.reform(move |()| Clip::Text(program.code.to_string()))}>{ text.watch.copy_program }</Button>
                </div>
            } else {
                <div class="row">
                    <Button class={classes!((!is_right).then_some("primary"))} test_id="code-check" disabled={editor.is_none() || program.is_blank()} on_click={check}>
                        { words.run_and_check }
                    </Button>
                    if is_busy {
                        <Button on_click={session.callback(|session, ()| session.stop())}>{ text.code.stop }</Button>
                    }
                </div>
                if !session.is_idle() {
                    { view_activity(&session, text) }
                }
            }
        </Panel>
    }
}
