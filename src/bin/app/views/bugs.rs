//! The Bug lab: a broken program beside the correct one.

use rookery::state::Setup;
use rookery::teach::lab::Trial;
use rookery::teach::search::Bug;
use rookery::teach::search::listing::Language;

use crate::components::board::grid::Grid;
use crate::components::board::tools::TopTools;
use crate::components::count::answer::KStepper;
use crate::components::lab::audit::audit;
use crate::components::lab::outcome::{answers, parting};
use crate::components::lab::picker::picker;
use crate::components::lab::story::Story;
use crate::components::reveal::hidden_card;
use crate::components::search::code::Code;
use crate::components::search::too_large::too_large;
use crate::markup::*;
use crate::shell::use_shell;
use crate::task::{sliced, use_task};
use crate::text::text;

#[derive(PartialEq)]
pub struct BugsView {
    pub setup: Setup,
    pub tools: TopTools,
    pub bug: Bug,
    pub language: Language,
}
part!(BugsView, use_bugs_view);

#[hook]
fn use_bugs_view(props: &BugsView) -> Tag {
    let (shell, &BugsView { ref setup, tools, bug, language }) = (use_shell(), props);
    let trial = use_task((setup.clone(), bug), |(Setup { board, k }, bug)| {
        sliced(async move |pace| Trial::run(bug, &board, k, pace).await)
    });
    let trial = trial.as_deref().and_then(Option::as_ref);
    let is_square = setup.board.rows() == setup.board.columns();
    let stage = section("card stage", text().editor.board)
        .child(tools)
        .child(Grid::new(&setup.board, Vec::new()))
        .child(KStepper { setup: setup.clone(), on_invalid: None });
    let about = div("column")
        .child(Story(bug))
        .child(Code { program: bug.program(), is_square, moment: None, language })
        .child(trial.map(|trial| parting(trial, &shell)));
    let effect = div("column")
        .child(too_large(setup, &shell).unwrap_or_else(|| {
            if shell.hides_answer { hidden_card(&shell) } else { answers(trial) }
        }))
        .child(stage)
        .child(trial.filter(|_| !shell.hides_answer).map(audit));
    div("bugs-view").child(picker(bug, &shell)).child(about).child(effect)
}
