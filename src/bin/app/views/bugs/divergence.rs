//! The first step where the broken program and the correct one differ.

use rookery::state::Action;
use rookery::state::link::View;
use rookery::teach::search::Position;
use yew::prelude::*;

use super::trial::SharedTrial;
use crate::context::{use_hides_answer, use_listing, use_store, use_text};
use crate::panels::search::narration;
use crate::text::numbers::grouped;
use crate::ui::button::Button;

#[derive(Properties, PartialEq)]
pub struct FirstDivergenceProps {
    pub trial: SharedTrial,
}

#[component]
pub fn FirstDivergence(FirstDivergenceProps { trial }: &FirstDivergenceProps) -> Html {
    let text = use_text();
    let words = &text.lab;
    let store = use_store();
    let hides_answer = use_hides_answer();
    let style = use_listing().listing.style.of(trial.broken.program());
    let watch_from = |step| {
        store.visit_callback(vec![
            Action::SetProgram(trial.broken.program()),
            Action::Seek(Position::Step(step)),
            Action::Show(View::Watch),
        ])
    };
    html! {
        <section class="card divergence" aria-label={words.divergence}>
            if let Some([broken, correct]) = &trial.first_divergence {
                <h2>{ (words.diverges_at)(&grouped(&broken.tally.step)) }</h2>
                <dl>
                    <dt>{ words.correct }</dt>
                    <dd><p>{ narration(&trial.correct, correct, style, hides_answer, text) }</p></dd>
                    <dt>{ words.broken }</dt>
                    <dd><p>{ narration(&trial.broken, broken, style, hides_answer, text) }</p></dd>
                </dl>
            } else {
                <h2>{ words.divergence }</h2>
                <p>{ words.never_diverges }</p>
            }
            <div class="row">
                if let Some([broken, _]) = &trial.first_divergence {
                    <Button class="primary" on_click={watch_from(broken.tally.step)}>
                        { words.go_to_divergence }
                    </Button>
                }
                <Button on_click={watch_from(0)}>{ words.watch }</Button>
            </div>
        </section>
    }
}
