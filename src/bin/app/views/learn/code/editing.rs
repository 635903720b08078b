//! The tasks that are done in the editor: on the learner's own program, or on someone else's.

use std::rc::Rc;

use rookery::state::{DraftEdit, Drafts};
use rookery::teach::course::Exercise;
use rookery::teach::search::listing::Language;
use rookery::teach::source::skeleton;
use yew::prelude::*;

use super::{Bench, LanguageSwitch, to_run};
use crate::context::{use_listing, use_store, use_text};
use crate::panels::workshop::editor::CodeEditor;
use crate::panels::workshop::jobs::Job;
use crate::panels::workshop::loading::use_editor;
use crate::panels::workshop::session::use_session;
use crate::ui::button::Button;
use crate::views::learn::desk::use_work;

#[derive(Properties, PartialEq)]
pub struct EditingProps {
    pub exercise: Exercise,
    pub language: Language,
    pub on_done: Callback<()>,
}

#[component]
pub fn Editing(&EditingProps { exercise, language, ref on_done }: &EditingProps) -> Html {
    let text = use_text();
    let words = &text.course;
    let store = use_store();
    let session = use_session();
    let set_language = use_listing().set_language;
    let (editor, _) = use_editor();
    // Emptying the editor must not take it away.
    let has_begun = store.latest().kept.drafts.get(Drafts::OF_COURSE).is_some();
    // Someone else's program as it was left, or the learner's own from before a fresh start.
    let work = use_work((exercise, language), || None::<Rc<str>>);
    let keep = work.callback(|kept, code| *kept = code);
    use_memo((), |()| {
        if exercise == Exercise::Bug {
            let code = work
                .get()
                .map_or_else(|| Exercise::buggy_program(language), |code| code.to_string());
            session.set_exercise(to_run(language), code);
        }
    });
    let program = session.program();
    use_effect_with(program.code.clone(), {
        let keep = keep.clone();
        move |code| {
            if exercise == Exercise::Bug {
                keep.emit(Some(code.clone()));
            }
        }
    });

    let begin = |language| {
        let set_language = set_language.clone();
        session.callback(move |session, ()| {
            session.type_code(skeleton(to_run(language), text.code.to_do).into());
            session.set_language(to_run(language));
            set_language.emit(language);
        })
    };
    let start_again = session.callback(move |session, ()| match exercise {
        Exercise::Bug => session.set_exercise(to_run(language), Exercise::buggy_program(language)),
        _ => {
            keep.emit(Some(session.program().code));
            store.dispatch(DraftEdit::Choose(Drafts::OF_COURSE));
            store.dispatch(DraftEdit::SetAside);
        }
    });
    let is_replaced =
        exercise == Exercise::Bug && !Exercise::is_still_the_buggy_program(language, &program.code);
    let objection = is_replaced.then(|| words.replaced.to_owned());
    let picture = html! {
        if exercise.is_own_program() && !has_begun {
            <div class="stack begin">
                <p>{ words.choose_language }</p>
                <div class="row">
                    for language in [Language::Python, Language::Cpp] {
                        <Button key={language as usize} class="primary" on_click={begin(language)}>{ language.to_string() }</Button>
                    }
                </div>
                if let Some(code) = work.get() {
                    <p class="hint">{ words.set_aside }</p>
                    <Button on_click={session.callback(move |session, ()| session.type_code(code.clone()))}>{ text.code.bring_back }</Button>
                }
            </div>
        } else {
            <div class="row quiet spread">
                if exercise.is_own_program() {
                    <span class="hint">{ words.is_kept }</span>
                } else {
                    <LanguageSwitch />
                }
                <Button on_click={start_again}>{ words.start_again }</Button>
            </div>
            if editor == Some(Ok(())) {
                <CodeEditor {program} marked={session.marked()} on_run={session.callback(move |session, ()| session.start(Job::Exercise(exercise)))} />
            } else {
                <pre class="draft" tabindex="0">{ &*program.code }</pre>
            }
        }
    };
    html! { <Bench {exercise} {picture} {objection} {on_done} /> }
}
