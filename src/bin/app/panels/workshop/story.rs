//! The story of a failed check: what goes wrong, when, where, and how to mend it.
//! The learner opens each part, so that they can stop and think.

use std::rc::Rc;

use rookery::placements;
use rookery::teach::blame::{Mend, Miscount, can_mend};
use rookery::teach::judge::{Failure, Stage};
use yew::prelude::*;

use super::jobs::Job;
use super::program::Program;
use super::session::{Part, Session, use_session};
use super::work::Activity;
use crate::browser::dom;
use crate::context::use_text;
use crate::panels::explanation::Explanation;
use crate::text::Text;
use crate::ui::button::Button;
use crate::ui::thumbnail::{Thumbnail, spelled_from};

const MAX_PICTURES: usize = 6;

#[derive(Properties, PartialEq)]
pub struct StoryProps {
    /// As it was when it was checked.
    pub program: Program,
    pub failure: Failure,
}

#[component]
pub fn Story(StoryProps { program, failure }: &StoryProps) -> Html {
    let text = use_text();
    let words = &text.story;
    let session = use_session();
    let mend = session.story(program.key).mend;
    let is_open = |part| session.results().opened.contains(&(program.key, part));
    let opener = |part: Part, name: &'static str| {
        let entry = (program.key, part);
        let onclick = session.callback(move |session, _| {
            session.change(|results| match results.opened.iter().position(|one| *one == entry) {
                Some(index) => _ = results.opened.remove(index),
                None => {
                    // The editor marks one line, which is now to be the suspect.
                    results.ran.take_if(|_| part != Part::What);
                    results.opened.push(entry);
                }
            });
        });
        html! { <button type="button" class="opener" aria-expanded={is_open(part).to_string()} {onclick}>{ name }</button> }
    };
    let find_step = session.callback({
        let failure = failure.clone();
        move |session, ()| {
            session.start(Job::FindStep(failure.clone()));
            dom::scroll_back_to(".workbench");
        }
    });
    html! {
        <ol class="story">
            <li>
                { opener(Part::What, words.what) }
                <div class="stack" hidden={!is_open(Part::What)}>
                    { view_what(program, failure, &session, text) }
                </div>
            </li>
            <li><Button class="opener" test_id="find-step" on_click={find_step}>{ words.when }</Button></li>
            if can_mend(program.language, failure) {
                <li>
                    { opener(Part::Where, words.where_) }
                    if is_open(Part::Where) {
                        { view_found(&mend, &session, text, |mend| view_line(mend, program, text)) }
                    }
                </li>
                <li>
                    { opener(Part::How, words.how) }
                    if is_open(Part::How) {
                        { view_found(&mend, &session, text, |mend| view_change(mend, program, &session, text)) }
                    }
                </li>
            }
        </ol>
    }
}

/// What goes wrong, in pictures and then in words.
pub fn view_what(program: &Program, failure: &Failure, session: &Session, text: &Text) -> Html {
    html! {
        <>
            { view_pictures(&session.story(program.key).miscounts, failure, text) }
            <Explanation
                signs={failure.signs.clone()}
                crash={failure.attempt.run.crash()}
                suspects={failure.suspects.clone()}
                case={failure.question().clone()}
            />
        </>
    }
}

/// What it miscounts, or else the right placements, to compare with by hand.
fn view_pictures(miscounts: &[Miscount], failure: &Failure, text: &Text) -> Html {
    let (board, k) = failure.question();
    let mut pictures: Vec<_> =
        miscounts.iter().map(|one| (one.squares.clone(), (text.story.miscount)(one))).collect();
    if pictures.is_empty() && failure.symptom.is_miscount() {
        let right = placements(board, *k).take(MAX_PICTURES + 1);
        pictures.extend(
            right.map(|one| (one.squares().to_vec(), text.story.right_placement.to_owned())),
        );
    }
    let board = Rc::new(board.clone());
    html! {
        <>
            <div class="miscounts">
                for (index, (rooks, caption)) in pictures.iter().take(MAX_PICTURES).enumerate() {
                    <figure key={index} data-testid="placement">
                        <div role="img" aria-label={spelled_from(0, rooks, text)}>
                            <Thumbnail board={&board} rooks={rooks.clone()} />
                        </div>
                        <figcaption>{ caption }</figcaption>
                    </figure>
                }
            </div>
            if pictures.len() > MAX_PICTURES {
                <p class="hint">{ text.story.and_more }</p>
            }
        </>
    }
}

/// `view` of the mend, once the search has found one.
pub fn view_found(
    mend: &Option<Option<Mend>>,
    session: &Session,
    text: &Text,
    view: impl Fn(&Mend) -> Html,
) -> Html {
    let is_searching = session.results().activity == Activity::Checking(Stage::Mending);
    let search = session.callback(|session, ()| session.start(Job::FindLine));
    html! {
        <div class="stack" role="status">
            { match mend {
                Some(Some(mend)) => view(mend),
                Some(None) => html! { <p>{ text.story.no_mend }</p> },
                None if is_searching => html! { <p class="hint">{ (text.code.stage)(Stage::Mending) }</p> },
                None => html! { <div class="row"><Button on_click={search}>{ text.story.search }</Button></div> },
            } }
        </div>
    }
}

pub fn view_line(mend: &Mend, program: &Program, text: &Text) -> Html {
    let line = program.code.lines().nth(mend.suspect - 1).unwrap_or_default();
    html! {
        <>
            <p>{ (text.story.look_at)(mend.suspect, mend.fault) }</p>
            <pre class="difference" tabindex="0">{ line.trim() }</pre>
        </>
    }
}

fn view_change(mend: &Mend, checked: &Program, session: &Session, text: &Text) -> Html {
    let words = &text.story;
    let now = session.program().code;
    let write =
        |code: Rc<str>| session.callback(move |session, ()| session.type_code(code.clone()));
    let lines = |text: &str, sign: char| {
        text.lines().map(|line| format!("{sign} {line}\n")).collect::<String>()
    };
    html! {
        <>
            <pre class="difference" tabindex="0"><del>{ lines(&mend.before, '−') }</del><ins>{ lines(&mend.after, '+') }</ins></pre>
            <p>{ words.passes }</p>
            // Any other text has edits of the person's own, which these would lose.
            if *now == *mend.code || now == checked.code {
                <div class="row">
                    <Button is_once=true on_click={write(if now == checked.code { mend.code.as_str().into() } else { checked.code.clone() })}>
                        { if now == checked.code { words.apply } else { words.undo } }
                    </Button>
                </div>
            }
        </>
    }
}
