//! Waiting for the editor, a language or a run, and what is said where they cannot be had.

use gloo::timers::callback::Interval;
use rookery::state::Action;
use rookery::state::link::View;
use rookery::teach::source::Language;
use yew::prelude::*;

use super::session::Session;
use super::work::Activity;
use crate::browser::toolchain;
use crate::browser::workbench::{self, Unavailable};
use crate::context::{use_store, use_text};
use crate::hooks::use_task;
use crate::text::Text;
use crate::ui::button::Button;
use crate::ui::notice::Notice;

const PROGRESS_MS: u32 = 100;

/// Whether the editor has come, or `None` while it is on its way. Also the way to try again.
#[hook]
pub fn use_editor() -> (Option<Result<(), Unavailable>>, Callback<()>) {
    let attempt = use_state(|| 0);
    let loaded = use_task(*attempt, |_| workbench::load()).as_deref().copied();
    (loaded, Callback::from(move |()| attempt.set(*attempt + 1)))
}

#[derive(Properties, PartialEq)]
struct ProgressProps {
    language: Language,
}

#[component]
fn Progress(&ProgressProps { language }: &ProgressProps) -> Html {
    let words = &use_text().code;
    let update = use_force_update();
    use_effect_with((), move |()| {
        let timer = Interval::new(PROGRESS_MS, move || update.force_update());
        move || drop(timer)
    });
    let download = toolchain::download(language);
    let percent = (download.share() * 100.0) as u32;
    let label = match percent {
        ..100 => (words.fetching)(language, (download.bytes() + 500_000) / 1_000_000),
        _ => (words.starting)(language),
    };
    html! {
        <div class="row waiting quiet" data-testid="code-loading">
            <progress max="100" value={percent.to_string()} aria-label={label.clone()} />
            <span class="hint" role="status">{ label }</span>
        </div>
    }
}

#[derive(Properties, PartialEq)]
pub struct OtherWaysProps {
    /// Why the program cannot be run here.
    pub message: AttrValue,
    pub language: Language,
    #[prop_or_default]
    pub try_again: Option<Callback<()>>,
}

#[component]
pub fn OtherWays(OtherWaysProps { message, language, try_again }: &OtherWaysProps) -> Html {
    let words = &use_text().code;
    let paste = use_store().visit_callback(vec![Action::Show(View::Debug)]);
    html! {
        <div class="stack">
            <Notice {message} />
            <p>{ words.other_ways }{ " " }<code>{ "rookery check " }{ language.file_name() }</code></p>
            <div class="row">
                <Button on_click={paste}>{ words.paste_output }</Button>
                if let Some(on_click) = try_again {
                    <Button {on_click}>{ words.try_again }</Button>
                }
            </div>
        </div>
    }
}

pub fn view_activity(session: &Session, text: &Text) -> Html {
    let words = &text.code;
    let activity = session.results().activity;
    let message = match activity {
        Activity::Starting(language) => return html! { <Progress {language} /> },
        Activity::Failed(language) => {
            let try_again = session.callback(|session, ()| {
                let job = session.results().job.clone();
                session.start(job);
            });
            return html! { <OtherWays message={(words.could_not_start)(language)} {language} {try_again} /> };
        }
        Activity::NoProgram if session.program().is_blank() => words.no_program,
        Activity::Idle | Activity::NoProgram => words.how_to,
        Activity::Building => words.building,
        Activity::Running => words.running,
        Activity::Checking(stage) => (words.stage)(stage),
        Activity::Stopped => words.stopped,
    };
    html! {
        <div class="row waiting quiet">
            if activity.is_busy() {
                <span class="busy" />
            }
            <span class="hint" role="status" data-testid="code-status">{ message }</span>
        </div>
    }
}
