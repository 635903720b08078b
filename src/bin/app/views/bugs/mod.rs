//! The Bug lab: a broken program beside the correct one.

mod answers;
mod divergence;
mod mistakes;
mod picker;
mod prediction;
mod summary;
mod trial;

use rookery::state::{Editor, Setup};
use rookery::teach::search::Bug;
use yew::prelude::*;

use self::answers::TwoAnswers;
use self::divergence::FirstDivergence;
use self::mistakes::Mistakes;
use self::picker::BugPicker;
use self::prediction::{Outcome, Predict, Prediction};
use self::summary::BugSummary;
use self::trial::use_trial;
use crate::browser::dom;
use crate::context::{use_hides_answer, use_text};
use crate::hooks::use_keyed_state;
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
    // It is asked once for each bug, so that the board can then be changed freely.
    let predicted = use_keyed_state::<Bug, (Prediction, Setup)>(bug);
    // A lecturer who hides the answers asks the room, and Reveal then shows them.
    if hides_answer && predicted.get().is_none() {
        predicted.set((None, setup.clone()));
    }
    let is_asking = predicted.get().is_none() && bug.program().fits(board);
    let guess = predicted.get().and_then(|(guess, about)| guess.filter(|_| about == *setup));
    let on_predict = {
        let setup = setup.clone();
        move |prediction| {
            // The button that was pressed is about to go.
            dom::focus(dom::find("main"));
            predicted.set((prediction, setup.clone()));
        }
    };
    let trial = trial.filter(|_| !is_asking);
    html! {
        <div class="bugs-view">
            <BugPicker chosen={bug} />
            <div class="column">
                <BugSummary {bug} is_secret={hides_answer || is_asking} />
                <Code program={bug.program()} is_square={board.rows() == board.columns()} />
                if let Some(trial) = trial.clone() {
                    <FirstDivergence {trial} />
                }
            </div>
            <div class="column">
                if !props.bug.program().fits(board) {
                    <TooLarge setup={setup.clone()} program={props.bug.program()} />
                } else if is_asking {
                    <Predict {on_predict} />
                } else if hides_answer {
                    <div class="card">
                        <div class="row spread">
                            <p>{ text.answer.hidden }</p>
                            <RevealButton />
                        </div>
                    </div>
                } else {
                    if let (Some(guess), Some(trial)) = (guess, trial.clone()) {
                        <Outcome {guess} {trial} />
                    }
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
