//! The small panels that only the lesson has.

use rookery::formats::export::judge_input;
use rookery::state::Setup;
use rookery::teach::search::Bug;
use yew::prelude::*;

use crate::context::{Clip, use_copy, use_text};
use crate::panels::bugs::{Mistakes, TwoAnswers, use_trial};
use crate::panels::count::{CountPanel, use_counting};
use crate::ui::button::Button;

#[derive(Properties, PartialEq)]
pub struct StageProps {
    pub children: Html,
}

/// The card that holds the board.
#[component]
pub fn Stage(props: &StageProps) -> Html {
    let text = use_text();
    html! {
        <section class="card stage" aria-label={text.editor.board}>{ props.children.clone() }</section>
    }
}

#[derive(Properties, PartialEq)]
pub struct SetupProps {
    pub setup: Setup,
}

#[component]
pub fn LiveCount(SetupProps { setup }: &SetupProps) -> Html {
    let counting = use_counting(setup);
    html! {
        <div class="card">
            <CountPanel setup={setup.clone()} count={counting.one} permit={counting.permit} />
        </div>
    }
}

/// What a program that tries every order makes of the board.
#[component]
pub fn Repeats(SetupProps { setup }: &SetupProps) -> Html {
    let trial = use_trial(setup, Bug::Ordered);
    html! {
        <div class="column">
            <TwoAnswers trial={trial.clone()} />
            if let Some(trial) = trial {
                <Mistakes {trial} />
            }
        </div>
    }
}

#[derive(Properties, PartialEq)]
pub struct JudgeInputProps {
    pub setup: Setup,
    pub open_judge: Callback<()>,
    pub write_here: Callback<()>,
}

/// The input to run one's own program on.
#[component]
pub fn JudgeInput(JudgeInputProps { setup, open_judge, write_here }: &JudgeInputProps) -> Html {
    let text = use_text();
    let input = judge_input([(&*setup.board, setup.k)]);
    let clip = Clip::Text(input.clone());
    let copy = use_copy().reform(move |()| clip.clone());
    html! {
        <div class="card">
            <h2>{ text.debug.input }</h2>
            <pre>{ input }</pre>
            <div class="row">
                <Button class="primary" on_click={write_here}>{ text.code.write_here }</Button>
                <Button on_click={copy}>{ text.debug.copy_input }</Button>
                <Button on_click={open_judge}>{ text.lesson.open_judge }</Button>
            </div>
        </div>
    }
}
