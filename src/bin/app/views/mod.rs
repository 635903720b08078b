//! The screens of the app.

mod bugs;
mod count;
mod judge;
mod learn;
mod puzzles;
mod search;

use rookery::state::State;
use rookery::state::link::View;

use self::bugs::BugsView;
use self::count::CountView;
use self::judge::JudgeView;
use self::learn::LearnView;
use self::puzzles::PuzzlesView;
use self::search::SearchView;
use crate::components::board::tools::TopTools;
use crate::markup::*;

/// The screen that `state` is on.
pub fn view(state: &State) -> Html {
    let (setup, tools) = (state.setup().clone(), TopTools::new(&state.editor));
    match state.view {
        View::Count => {
            CountView { setup, tools, is_painting: state.editor.is_painting() }.into_html()
        }
        View::Search => {
            let (position, layout) = (state.position.clone(), state.layout.clone());
            SearchView { setup, tools, program: state.program, position, layout }.into_html()
        }
        View::Bugs => {
            BugsView { setup, tools, bug: state.bug, language: state.layout.listing }.into_html()
        }
        View::Puzzles => {
            PuzzlesView { play: state.play.clone(), progress: state.progress.clone() }.into_html()
        }
        View::Learn => {
            LearnView { link: state.link(), passed: state.progress.passed.clone() }.into_html()
        }
        View::Judge => JudgeView(state.judge_texts.clone()).into_html(),
    }
}
