//! The buttons that run the program, and what is said of a run that went badly.

use rookery::teach::judge::Ending;
use rookery::teach::source::Language;
use yew::prelude::*;

use crate::browser::toolchain::Mode;
use crate::panels::workshop::jobs::Job;
use crate::panels::workshop::program::Program;
use crate::panels::workshop::session::Session;
use crate::panels::workshop::work::{Ran, SECONDS_A_CASE};
use crate::text::Text;
use crate::text::numbers::grouped;
use crate::ui::button::Button;
use crate::ui::fields::Select;
use crate::ui::notice::Notice;

pub fn view_buttons(session: &Session, has_editor: bool, text: &Text) -> Html {
    let words = &text.code;
    let start = |job: Job| session.callback(move |session, ()| session.start(job.clone()));
    let activity = session.results().activity;
    html! {
        <div class="row run-buttons">
            <Button class="primary" test_id="code-check" title={words.check_hint} disabled={!has_editor} on_click={start(Job::Check)}>
                { words.check }
            </Button>
            <Button test_id="code-run" title={words.run_hint} disabled={!has_editor} on_click={start(Job::Run(Mode::Count))}>
                { words.run }
            </Button>
            <Button test_id="code-watch" title={words.watch_hint} disabled={!has_editor} on_click={start(Job::Run(Mode::Trace))}>
                { words.watch }
            </Button>
            <Button disabled={!activity.is_busy()} on_click={session.callback(|session, ()| session.stop())}>
                { words.stop }
            </Button>
        </div>
    }
}

pub fn view_language(session: &Session, program: &Program, text: &Text) -> Html {
    let on_change = session.callback(|session, name: String| {
        session.set_language(name.parse().unwrap_or(Language::Python));
    });
    let other = (!program.can_run_here()).then_some(program.language);
    html! {
        <Select key={program.can_run_here().to_string()} label={text.watch.language} value={program.language.to_string()} {on_change}>
            for language in Language::IN_PAGE.into_iter().chain(other) {
                <option key={language as usize} value={language.to_string()}>{ language.name() }</option>
            }
        </Select>
    }
}

/// Why a run ended early or never began, if so.
pub fn view_trouble(ran: &Ran, watch_smaller: Callback<()>, text: &Text) -> Html {
    let words = &text.code;
    let observed = match &ran.outcome {
        Ok(observed) => observed,
        Err(error) => {
            let lines: Vec<String> = error.message.lines().map(String::from).collect();
            let details = if lines.len() > 1 { lines } else { Vec::new() };
            return html! { <Notice message={(words.does_not_compile)(error.line, error.gist())} {details} /> };
        }
    };
    let run = &observed.run;
    let message = match (run.ending, &observed.trace) {
        (Ending::Crashed, _) => {
            let meaning = run.crash().map(|crash| (text.verdict.crash)(crash).1);
            (words.crashed)(run.line, &run.complaint, meaning.unwrap_or_default())
        }
        (Ending::TimedOut, _) => (words.timed_out)(SECONDS_A_CASE),
        (Ending::Flooded, _) => words.flooded.to_owned(),
        (_, Some(trace)) if observed.had_too_many_steps => {
            (words.too_many_steps)(&grouped(&trace.last_step()))
        }
        _ => return Html::default(),
    };
    html! {
        <Notice {message}>
            if observed.had_too_many_steps {
                <Button on_click={watch_smaller}>{ words.watch_smaller }</Button>
            }
        </Notice>
    }
}
