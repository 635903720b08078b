//! A puzzle of one of the kinds that are played on a plain board.

use rookery::teach::puzzle::{Goal, Play, Solution, Turn};
use yew::prelude::*;

use super::found::FoundPlacements;
use super::next::NextButton;
use super::parts::{PuzzleBoard, PuzzleMessage, PuzzleTools};
use super::scores::Scores;
use crate::context::{use_store, use_text};
use crate::ui::button::Button;

#[derive(Properties, PartialEq)]
pub struct ClassicPuzzleProps {
    pub play: Play,
}

#[component]
pub fn ClassicPuzzle(ClassicPuzzleProps { play }: &ClassicPuzzleProps) -> Html {
    let text = use_text();
    let words = &text.puzzle;
    let store = use_store();
    let choices = play.puzzle.choices();
    let mut moves: Vec<(Turn, String)> =
        choices.iter().map(|&choice| (Turn::Choose(choice), (words.choice)(choice))).collect();
    if play.puzzle.goal() == (Goal::All { is_guided: false }) {
        moves.push((Turn::Declare, words.declare.to_owned()));
    }

    // On a phone, what goes on beside the board comes right under it.
    let lists_solution = matches!(play.shown_solution(), Some(Solution::Moves(_)));
    let only_collects = play.puzzle.empty_places(&play.attempt).is_some() && choices.is_empty();
    html! {
        <div class={classes!("classic", (only_collects || lists_solution).then_some("collects"))}>
            <section class="card table" aria-label={text.editor.board}>
                <Scores scores={play.scores()} />
                <PuzzleBoard play={play.clone()} />
            </section>
            <div class="column">
                <div class="card brief">
                    <p>{ (words.goal)(play.puzzle.goal(), play.puzzle.k()) }</p>
                </div>
                <div class="card puzzle-controls">
                    <PuzzleMessage play={play.clone()} />
                    if play.is_solved() {
                        <NextButton is_primary=true />
                    } else if !moves.is_empty() {
                        <div class="row moves">
                            for (index, (turn, name)) in moves.into_iter().enumerate() {
                                <Button key={index} on_click={store.callback(move |()| turn)}>{ name }</Button>
                            }
                        </div>
                    }
                    <PuzzleTools play={play.clone()} />
                    if !play.is_solved() {
                        <NextButton is_primary=false />
                    }
                </div>
                <FoundPlacements play={play.clone()} />
            </div>
        </div>
    }
}
