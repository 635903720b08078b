//! The Search view: step through the backtracking, forwards and backwards.

use rookery::state::{Action, Layout, Panel, Setup};
use rookery::teach::search::{Position, Program};

use crate::components::board::grid::Grid;
use crate::components::board::tools::TopTools;
use crate::components::notice::{dismissible, notice};
use crate::components::search::code::Code;
use crate::components::search::comparison::Comparison;
use crate::components::search::found::Found;
use crate::components::search::player::Player;
use crate::components::search::settings::Settings;
use crate::components::search::stack::Stack;
use crate::components::search::stage::stage;
use crate::components::search::too_large::too_large;
use crate::components::search::tree::Tree;
use crate::components::search::use_scene;
use crate::markup::*;
use crate::numbers::grouped;
use crate::shell::use_shell;
use crate::text::text;

#[derive(PartialEq)]
pub struct SearchView {
    pub setup: Setup,
    pub tools: TopTools,
    pub program: Program,
    pub position: Position,
    pub layout: Layout,
}
part!(SearchView, use_search_view);

#[hook]
fn use_search_view(props: &SearchView) -> Tag {
    let (shell, words) = (use_shell(), &text().search);
    let &SearchView { ref setup, tools, program, ref position, ref layout } = props;
    let (board, hidden) = (&setup.board, &layout.hidden);
    let scene = use_scene(setup, program, position);
    let moment = scene.as_ref().map(|scene| scene.moment.clone());

    // Only a step's number can go in a link.
    let step = moment.as_ref().map(|moment| moment.tally.step);
    let act = shell.act.clone();
    use_effect_with(step.filter(|_| matches!(position, Position::Finding(_))), move |step| {
        step.iter().for_each(|&step| act.emit(Action::Seek(Position::Step(step))));
    });
    let is_past_the_end =
        matches!((position, step), (Position::Step(wanted), Some(step)) if *wanted > step);

    let shows = |panel| !hidden.contains(&panel);
    let scene_for = |panel| scene.clone().filter(|_| shows(panel));
    let too_large = too_large(setup, &shell);
    let grid = match too_large {
        Some(_) => Grid::new(board, Vec::new()),
        None => stage(board, moment.as_deref()),
    };
    let side = div("side")
        .child(section("card stage", text().editor.board).child(tools).child(grid))
        .child(scene_for(Panel::Stack).map(Stack));
    let view = div("search-view").class_if(!shows(Panel::Tree) && !shows(Panel::Code), "bare");
    if too_large.is_some() {
        return view.child(side).child(too_large);
    }

    let preparing =
        || tag("p").class("player empty").role("status").child(span("late").child(words.preparing));
    let cut = scene.as_ref().map(|scene| &scene.search).filter(|search| search.answer().is_none());
    let console = div("card console")
        .child(Settings { setup: setup.clone(), program, hidden: hidden.clone() })
        .child(scene.clone().map(Player))
        .child(scene.is_none().then(preparing))
        .child(cut.map(|search| notice((words.cut_short)(&grouped(&search.total().step)))))
        .child(is_past_the_end.then(|| {
            dismissible(words.past_the_end, shell.on_action(Action::Seek(Position::End)))
        }));
    let (is_square, language) = (board.rows() == board.columns(), layout.listing);
    let upper = div("panels")
        .child(scene_for(Panel::Tree).map(|scene| Tree { scene, neighbours: hidden.len() }))
        .child((shows(Panel::Tree) && scene.is_none()).then(|| div("card tree")))
        .child(shows(Panel::Code).then_some(Code { program, is_square, moment, language }));
    let compares = shows(Panel::Comparison) && program.bug.is_none();
    let lower = div("panels")
        .child(scene_for(Panel::Found).filter(|_| !shell.hides_answer).map(Found))
        .child(compares.then(|| Comparison { setup: setup.clone(), program }));
    view.child(side).child(div("main").child(console).child(upper).child(lower))
}
