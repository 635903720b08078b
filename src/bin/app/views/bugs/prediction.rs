//! What the person expects a broken program to print, before they are shown.

use std::cmp::Ordering;

use yew::prelude::*;

use super::trial::SharedTrial;
use crate::context::use_text;
use crate::ui::button::Button;

/// How they think its answer compares with the right one. `None` if they would rather not say.
pub type Prediction = Option<Ordering>;

#[derive(Properties, PartialEq)]
pub struct PredictProps {
    pub on_predict: Callback<Prediction>,
}

#[component]
pub fn Predict(PredictProps { on_predict }: &PredictProps) -> Html {
    let words = &use_text().lab;
    html! {
        <section class="card predict" aria-label={words.predict}>
            <h2 class="title">{ words.predict }</h2>
            <div class="row">
                for guess in [Ordering::Less, Ordering::Equal, Ordering::Greater] {
                    <Button key={guess as i8} on_click={on_predict.reform(move |()| Some(guess))}>
                        { (words.guess)(guess) }
                    </Button>
                }
            </div>
            <div class="row quiet">
                <Button on_click={on_predict.reform(|()| None)}>{ words.show_answers }</Button>
            </div>
        </section>
    }
}

#[derive(Properties, PartialEq)]
pub struct OutcomeProps {
    pub guess: Ordering,
    pub trial: SharedTrial,
}

#[component]
pub fn Outcome(OutcomeProps { guess, trial }: &OutcomeProps) -> Html {
    let words = &use_text().lab;
    let answers = trial.broken.answer().zip(trial.correct.answer());
    let Some((printed, right)) = answers else { return Html::default() };
    let is_right = printed.cmp(&right) == *guess;
    html! {
        <p class="card" role="status" data-testid="prediction">
            <strong class={if is_right { "good" } else { "bad" }}>{ (words.predicted)((words.guess)(*guess), is_right) }</strong>
        </p>
    }
}
