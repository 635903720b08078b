//! The Puzzles view.

use rookery::state::{Action, Progress};
use rookery::teach::puzzle::{Kind, Play};

use crate::components::buttons::button;
use crate::components::puzzle::board::board;
use crate::components::puzzle::chooser::{chooser, seed_field};
use crate::components::puzzle::panel::{message, moves, score, tools};
use crate::components::puzzle::shelf::shelf;
use crate::markup::*;
use crate::shell::use_shell;
use crate::text::text;

#[derive(PartialEq)]
pub struct PuzzlesView {
    pub play: Play,
    pub progress: Progress,
}
part!(PuzzlesView, use_puzzles_view);

#[hook]
fn use_puzzles_view(props: &PuzzlesView) -> Tag {
    let (words, shell, PuzzlesView { play, progress }) = (&text().puzzle, use_shell(), props);
    let (id, take) = (&progress.puzzle, shell.act.reform(Action::Play));
    let next = shell.on_action(Action::SetPuzzle(progress.unsolved_from(id.next())));
    let brief = div("card brief")
        .child(tag("h2").class("title").child((words.kind)(id.kind)))
        .child(tag("p").child((words.goal)(&play.puzzle)));
    let onward = div("row spread")
        .child(button(words.next, next).class_if(play.is_solved(), "primary"))
        .child(seed_field(id, &shell));
    let controls = div("card puzzle-controls")
        .child(message(play))
        .child(moves(play, &take))
        .child(tools(play, &take))
        .child(onward);
    let needs_shelf = id.kind == Kind::All || id.kind == Kind::Trace && play.shows_solution;
    div("puzzles-view")
        .class_if(needs_shelf, "collects")
        .child(chooser(progress, &shell))
        .child(
            section("card table", text().editor.board).child(score(play)).child(board(play, &take)),
        )
        .child(div("column").child(brief).child(controls).child(shelf(play)))
}
