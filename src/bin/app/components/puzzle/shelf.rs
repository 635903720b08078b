//! The placements that have been found, or a solution that does not fit on the board.

use rookery::teach::puzzle::{Feedback, Goal, Play};

use crate::components::thumbnail::{Picture, spelled};
use crate::markup::*;
use crate::text::text;

pub fn shelf(play: &Play) -> Option<Tag> {
    let (words, found) = (&text().puzzle, &play.now.found);
    let card =
        |title| section("card gallery shelf", title).child(div("").child(tag("h2").child(title)));
    let (shown, blanks) = match (&play.puzzle.goal, play.shows_solution) {
        (Goal::Trace(program, script), true) => {
            let moves = script
                .iter()
                .map(|step| tag("li").child((words.choice)(step.choice, program.prune)));
            return Some(card(words.solution_title).child(tag("ol").children(moves)));
        }
        (Goal::All(all), true) => (all, 0),
        (Goal::All(all), false) if play.puzzle.is_guided => (found, all.len() - found.len()),
        (Goal::All(_) | Goal::Trace(..), false) => (found, usize::from(!play.is_solved())),
        _ => return None,
    };
    let picture = Picture::new(&play.puzzle.board);
    let thumbnails = shown.iter().enumerate().map(|(index, placement)| {
        div("choice")
            .class_if(play.feedback == Some(Feedback::Repeat(index)), "repeat")
            .class_if(
                play.feedback == Some(Feedback::New(index)) || !found.contains(placement),
                "new",
            )
            .role("img")
            .label(spelled(placement.squares()))
            .test_id("placement")
            .child(picture.with_rooks(placement.squares()))
            .child(tag("small").child(index + 1))
    });
    let thumbnails =
        div("thumbnails").children(thumbnails).children((0..blanks).map(|_| div("choice blank")));
    Some(
        card(if play.shows_solution { words.solution_title } else { text().search.found })
            .child(thumbnails),
    )
}
