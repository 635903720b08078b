//! What a region puzzle says to the player.

use rookery::teach::puzzle::regions::Unit;
use rookery::teach::puzzle::{Feedback, Play, PuzzleId};
use yew::prelude::*;

use crate::browser::dom;
use crate::context::use_text;

#[derive(Properties, PartialEq)]
pub struct RegionMessageProps {
    pub play: Play,
    pub dead_end: Option<Unit>,
    pub blames_guess: bool,
    pub id: PuzzleId,
    /// Whether it was finished on hints alone.
    pub is_hinted: bool,
}

#[component]
pub fn RegionMessage(props: &RegionMessageProps) -> Html {
    let text = use_text();
    let words = &text.regions;
    let play = &props.play;
    let notes = &play.attempt.notes;
    let has_guess = !notes.guesses.is_empty();
    let message = match (&play.feedback, props.dead_end) {
        _ if play.shows_solution => html! { <p>{ text.puzzle.showing_solution }</p> },
        _ if play.is_solved() => html! {
            <p class={classes!((!props.is_hinted).then_some("good"))} data-testid="solved">
                <strong class="title">{ if props.is_hinted { words.finished_by_hints } else { words.solved } }</strong>
                { " " }
                if props.id.date().is_some() && play.is_replay() && !play.has_peeked {
                    { words.first_result }
                }
                { if play.has_peeked { words.no_credit.to_owned() } else { (words.effort)(play.effort) } }
            </p>
        },
        (Some(hint @ Feedback::Hint(_)), _) => html! { <p>{ (text.puzzle.feedback)(hint) }</p> },
        (Some(refusal), _) if refusal.is_refusal() => html! {
            <p class="bad" data-testid="notice">{ (text.puzzle.feedback)(refusal) }</p>
        },
        (_, Some(unit)) => {
            html! { <p class="bad">{ (words.dead_end)(unit, props.blames_guess) }</p> }
        }
        (Some(news), None) => html! { <p>{ (text.puzzle.feedback)(news) }</p> },
        _ if notes.is_next_rook_a_guess => html! { <p>{ words.place_guess }</p> },
        _ if has_guess => html! { <p class="idle">{ words.under_guess }</p> },
        _ if notes.crosses.is_empty() && play.attempt.rooks.is_empty() => html! {
            <p>
                <span class="for-mouse">{ words.how_to }</span>
                <span class="for-touch">{ words.how_to_by_touch }</span>
            </p>
        },
        _ => html! { <p class="idle">{ (words.tip)(props.id.level) }</p> },
    };
    // On a short phone a hint would be below the screen.
    let node = use_node_ref();
    let hint = play.feedback.clone().filter(|feedback| matches!(feedback, Feedback::Hint(_)));
    use_effect_with((node.clone(), hint), |(node, hint)| {
        if hint.is_some() {
            dom::bring_into_view(node);
        }
    });
    html! { <div ref={node} class="message" aria-live="polite" aria-atomic="true">{ message }</div> }
}
