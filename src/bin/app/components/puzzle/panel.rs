//! What a puzzle says to the player, and its buttons.

use rookery::teach::puzzle::{Choice, Feedback, Goal, Play, Turn};

use crate::components::buttons::button;
use crate::markup::*;
use crate::text::text;

/// How far the player has come, in large print.
pub fn score(play: &Play) -> Tag {
    let (words, now) = (&text().puzzle, &play.now);
    let figure = |name: &'static str, number: u64, id: Option<&'static str>| {
        tag("p").child(name).child(" ").child(tag("b").test_id(id).child(number))
    };
    let found = figure(words.found, now.found.len() as u64, Some("puzzle-found"));
    let others = match &play.puzzle.goal {
        Goal::Unique(_) => [Some(figure(words.placed, now.rooks.len() as u64, None)), None],
        Goal::All(all) => [
            Some(found),
            play.puzzle.is_guided.then(|| figure(words.target, all.len() as u64, None)),
        ],
        Goal::Build { target, .. } => [
            (!play.shows_solution).then(|| figure(words.now, play.count(), Some("puzzle-count"))),
            Some(figure(words.target, *target, Some("puzzle-target"))),
        ],
        Goal::Trace(..) => [Some(figure(words.moves, now.decided as u64, None)), Some(found)],
    };
    div("score").child(figure(words.rooks, play.puzzle.k as u64, Some("puzzle-k"))).children(others)
}

/// The answer to the latest turn.
pub fn message(play: &Play) -> Tag {
    let (words, now) = (&text().puzzle, &play.now);
    let line = |class, sentence: String| tag("p").class(class).child(sentence);
    let said = match (play.feedback, &play.puzzle.goal) {
        _ if play.shows_solution => line("", words.showing_solution.to_owned()),
        _ if play.is_solved() => line("good", (words.solved)(play)).test_id("solved"),
        (Some(feedback @ (Feedback::New(_) | Feedback::Hint(_))), _) => {
            line("", (words.feedback)(feedback))
        }
        (Some(refusal), _) => line("bad", (words.feedback)(refusal)).test_id("notice"),
        (None, Goal::Trace(_, script)) if now.decided > 0 => {
            line("", (words.right_move)(&script[now.decided - 1], play))
        }
        (None, goal) => line("idle", (words.how_to)(goal).to_owned()),
    };
    div("message").attr("aria-live", "polite").attr("aria-atomic", true).child(said)
}

/// The moves of the search that are not made on the board.
pub fn moves(play: &Play, take: &Callback<Turn>) -> Option<Tag> {
    let Goal::Trace(program, _) = &play.puzzle.goal else { return None };
    let buttons = [Choice::Skip, Choice::Count, Choice::GiveUp].into_iter().map(|choice| {
        let onclick = (!play.is_solved()).then(|| take.reform(move |_| Turn::Choose(choice)));
        button((text().puzzle.choice)(choice, program.prune), onclick)
    });
    Some(div("row moves").children(buttons))
}

pub fn tools(play: &Play, take: &Callback<Turn>) -> Tag {
    let words = &text().puzzle;
    let tool =
        |label, turn: Turn, is_on: bool| button(label, is_on.then(|| take.reform(move |_| turn)));
    div("row puzzle-tools quiet")
        .child(tool(text().editor.undo, Turn::Undo, play.can_undo()))
        .child(tool(words.restart, Turn::Restart, play.can_undo()))
        .child(tool(words.hint, Turn::Hint, !play.is_solved()))
        .child(tool(words.solution, Turn::Solution, true).attr("aria-pressed", play.shows_solution))
}
