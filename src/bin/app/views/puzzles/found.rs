//! The placements that a player has found, or a solution that does not fit on the board.

use rookery::Placement;
use rookery::teach::puzzle::{Feedback, Play, Solution};
use yew::prelude::*;

use crate::context::use_text;
use crate::text::Text;
use crate::ui::thumbnail::{Thumbnail, spelled};

#[derive(Properties, PartialEq)]
pub struct FoundPlacementsProps {
    pub play: Play,
}

#[component]
pub fn FoundPlacements(FoundPlacementsProps { play }: &FoundPlacementsProps) -> Html {
    let text = use_text();
    let content = match (play.shown_solution(), play.puzzle.empty_places(&play.attempt)) {
        (Some(Solution::Moves(moves)), _) => html! {
            <ol>
                for (index, choice) in moves.into_iter().enumerate() {
                    <li key={index}>{ (text.puzzle.choice)(choice) }</li>
                }
            </ol>
        },
        (Some(Solution::Placements(all)), _) => view_placements(play, &all, 0, text),
        (None, Some(empty)) => view_placements(play, &play.attempt.found, empty, text),
        (Some(Solution::Rooks(_) | Solution::Board(_)), _) | (None, None) => {
            return Html::default();
        }
    };
    let title = if play.shows_solution { text.puzzle.solution_title } else { text.watch.found };
    html! {
        <section class="card gallery found-placements" aria-label={title}>
            <div><h2>{ title }</h2></div>
            { content }
        </section>
    }
}

fn view_placements(
    play: &Play,
    placements: &[Placement],
    empty_places: usize,
    text: &Text,
) -> Html {
    let thumbnails = placements.iter().enumerate().map(|(index, placement)| {
        let is_repeat = play.feedback == Some(Feedback::Repeat(index));
        let is_new =
            play.feedback == Some(Feedback::New(index)) || !play.attempt.found.contains(placement);
        html! {
            <div
                key={index}
                class={classes!("choice", is_repeat.then_some("repeat"), is_new.then_some("new"))}
                role="img"
                aria-label={spelled(placement.squares(), text)}
                data-testid="placement"
            >
                <Thumbnail board={&play.attempt.board} rooks={placement.squares().to_vec()} />
                <small>{ index + 1 }</small>
            </div>
        }
    });
    html! {
        <div class="thumbnails">
            { thumbnails.collect::<Html>() }
            for index in 0..empty_places {
                <div key={index} class="choice blank" />
            }
        </div>
    }
}
