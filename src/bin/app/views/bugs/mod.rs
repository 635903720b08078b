//! The Bug lab: a broken program beside the correct one.

mod divergence;
mod picker;
mod summary;

use rookery::state::Editor;
use rookery::teach::search::Bug;
use yew::prelude::*;

use self::divergence::FirstDivergence;
use self::picker::BugPicker;
use self::summary::BugSummary;
use crate::context::{use_hides_answer, use_text};
use crate::panels::bugs::{Mistakes, TwoAnswers, use_trial};
use crate::panels::editor::{KStepper, TopTools};
use crate::panels::reveal::RevealButton;
use crate::panels::search::{Code, TooLarge};
use crate::ui::board::Grid;

#[derive(Properties, PartialEq)]
pub struct BugsViewProps {
    pub editor: Editor,
    pub bug: Bug,
}

#[component]
pub fn BugsView(props: &BugsViewProps) -> Html {
    let text = use_text();
    let hides_answer = use_hides_answer();
    let bug = props.bug;
    let setup = props.editor.setup();
    let board = &setup.board;
    let trial = use_trial(setup, bug);
    html! {
        <div class="bugs-view">
            <BugPicker chosen={bug} />
            <div class="column">
                <BugSummary {bug} />
                <Code program={bug.program()} is_square={board.rows() == board.columns()} />
                if let Some(trial) = trial.clone() {
                    <FirstDivergence {trial} />
                }
            </div>
            <div class="column">
                if !props.bug.program().fits(board) {
                    <TooLarge setup={setup.clone()} program={props.bug.program()} />
                } else if hides_answer {
                    <div class="card">
                        <div class="row spread">
                            <p>{ text.answer.hidden }</p>
                            <RevealButton />
                        </div>
                    </div>
                } else {
                    <TwoAnswers trial={trial.clone()} />
                }
                <section class="card stage" aria-label={text.editor.board}>
                    <TopTools editor={props.editor.clone()} />
                    <Grid {board} />
                    <KStepper setup={setup.clone()} />
                </section>
                if let Some(trial) = trial.filter(|_| !hides_answer) {
                    <Mistakes {trial} />
                }
            </div>
        </div>
    }
}
