//! A puzzle's board, what it says to the player, and the buttons that every puzzle has.

use rookery::teach::puzzle::{Picture, Play, Turn};
use yew::prelude::*;

use crate::context::{use_hides_answer, use_store, use_text};
use crate::ui::board::Grid;
use crate::ui::button::Button;

#[derive(Properties, PartialEq)]
pub struct PlayProps {
    pub play: Play,
}

#[component]
pub fn PuzzleBoard(PlayProps { play }: &PlayProps) -> Html {
    let on_press = use_store().callback(Turn::Press);
    let Picture { board, rooks, marks } = play.picture();
    let own_rooks = if play.shows_solution { Vec::new() } else { rooks.clone() };
    html! { <Grid {board} {rooks} {own_rooks} {marks} {on_press} /> }
}

#[component]
pub fn PuzzleMessage(PlayProps { play }: &PlayProps) -> Html {
    let words = &use_text().puzzle;
    html! {
        <div class="message" aria-live="polite" aria-atomic="true">
            if play.shows_solution {
                <p>{ words.showing_solution }</p>
            } else if let Some(win) = play.win() {
                <p class="good" data-testid="solved">{ (words.solved)(win, play.effort, play.has_peeked) }</p>
            } else if let Some(news) = play.feedback.as_ref().filter(|news| !news.is_refusal()) {
                <p>{ (words.feedback)(news) }</p>
            } else if let Some(refusal) = &play.feedback {
                <p class="bad" data-testid="notice">{ (words.feedback)(refusal) }</p>
            } else if let Some(last_move) = play.puzzle.last_move(&play.attempt) {
                <p>{ (words.right_move)(last_move) }</p>
            } else {
                <p class="idle">{ (words.how_to)(play.puzzle.goal()) }</p>
            }
        </div>
    }
}

#[component]
pub fn PuzzleTools(PlayProps { play }: &PlayProps) -> Html {
    let text = use_text();
    let store = use_store();
    let hides_answer = use_hides_answer();
    html! {
        <div class="row puzzle-tools quiet">
            <Button disabled={!play.can_undo()} on_click={store.callback(|()| Turn::Undo)}>
                { text.editor.undo }
            </Button>
            <Button disabled={!play.can_undo()} on_click={store.callback(|()| Turn::Restart)}>
                { text.puzzle.restart }
            </Button>
            <Button disabled={play.is_solved()} on_click={store.callback(|()| Turn::Hint)}>
                { text.puzzle.hint }
            </Button>
            if !hides_answer {
                <Button pressed={play.shows_solution} on_click={store.callback(|()| Turn::ToggleSolution)}>
                    { text.puzzle.solution }
                </Button>
            }
        </div>
    }
}
