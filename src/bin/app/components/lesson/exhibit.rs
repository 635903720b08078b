//! The live components beside a step. They act on a state of their own, not the person's.

use std::rc::Rc;

use rookery::formats::export::judge_input;
use rookery::state::link::{Link, View};
use rookery::state::{Action, Setup, State};
use rookery::teach::lab::Trial;
use rookery::teach::lesson::{NEW_TILE, Step};
use rookery::teach::puzzle::{Play, Puzzle};
use rookery::teach::search::Bug;

use crate::components::board::grid::{Grid, Overlay};
use crate::components::board::input::Clicks;
use crate::components::board::tools::TopTools;
use crate::components::buttons::button;
use crate::components::count::answer::{CountPanel, KStepper};
use crate::components::count::counting::use_counting;
use crate::components::lab::{audit::audit, outcome::answers};
use crate::components::puzzle::{board::board, panel, shelf::shelf};
use crate::components::search::code::Code;
use crate::components::search::comparison::Comparison;
use crate::components::search::player::Player;
use crate::components::search::stage::stage;
use crate::components::search::tree::Tree;
use crate::components::search::use_scene;
use crate::hooks::use_undo_keys;
use crate::markup::*;
use crate::shell::{Shell, provide, use_shell};
use crate::store::use_store;
use crate::task::{sliced, use_task};
use crate::text::text;

#[derive(PartialEq)]
pub struct Exhibit {
    pub step: Step,
    pub is_passed: bool,
}
part!(Exhibit, use_exhibit);

fn start(step: Step) -> State {
    let ((board, k), (program, position)) = (step.setup(), step.search());
    let mut link = Link { view: View::Search, program, position, ..Link::default() };
    link.display.hides_answer = matches!(step, Step::AcrossHoles | Step::Skip | Step::Tree);
    let mut state = State::new(Some((board.clone(), k).into()), &link.fragment());
    if step == Step::ByHand {
        state.play = Play::new(Puzzle::find_all(board, k, false));
    }
    state
}

#[hook]
fn use_exhibit(props: &Exhibit) -> Html {
    let (step, outer) = (props.step, use_shell());
    let (state, act) = use_store(&|| start(step));
    let (Setup { board: shown, k }, setup) = (state.setup(), state.setup().clone());
    use_undo_keys(act.reform(Action::Edit));
    let hides_answer = state.display.hides_answer && !props.is_passed;
    let scene = use_scene(&setup, state.program, &state.position);
    let moment = scene.as_ref().map(|scene| scene.moment.clone());

    let card = || section("card stage", text().editor.board);
    // A question about one board would lose its sense on another.
    let fixed = |grid| Grid { clicks: Clicks::Report(Callback::noop()), ..grid };
    let plain = || Grid::new(shown, Vec::new());
    let stepper = || KStepper { setup: setup.clone(), on_invalid: None };
    let code = |moment| Code {
        program: state.program,
        is_square: true,
        moment,
        language: state.layout.listing,
    };
    let player = || div("card wide").child(scene.clone().map(Player));
    let tree = || scene.clone().map(|scene| Tree { scene, neighbours: 0 });
    let searched = || card().child(fixed(stage(shown, moment.as_deref())));
    let exhibit = div("exhibit");
    let exhibit = match step {
        Step::ByHand => {
            let (play, take) = (&state.play, act.reform(Action::Play));
            exhibit
                .child(
                    card()
                        .child(board(play, &take))
                        .child(panel::message(play))
                        .child(panel::tools(play, &take)),
                )
                .child(shelf(play))
        }
        Step::AcrossHoles => {
            let overlay = Overlay { cells: vec![(NEW_TILE, "placed")], ..Overlay::default() };
            exhibit.child(card().child(Grid { overlay, ..plain() })).child(LiveCount(setup.clone()))
        }
        Step::Order => exhibit
            .child(card().child(fixed(plain())).child(stepper()))
            .child(Repeats(setup.clone())),
        Step::Undo | Step::Skip | Step::Memo => {
            exhibit.child(searched()).child(player()).child(code(moment.clone()))
        }
        Step::Tree => exhibit.child(card().child(fixed(plain()))).child(tree()),
        Step::Prune => {
            let comparison = Comparison { setup: setup.clone(), program: state.program };
            let calls = div("column").child(comparison).child(code(None));
            exhibit.child(card().child(fixed(plain())).child(stepper())).child(calls)
        }
        Step::Disguise => exhibit
            .child(card().child(TopTools::new(&state.editor)).child(plain()))
            .child(LiveCount(setup.clone())),
        Step::Write => {
            let (words, input) = (&text().lesson, Rc::<str>::from(judge_input([(&**shown, *k)])));
            let text_of_input = tag("pre").child(AttrValue::Rc(input.clone()));
            let buttons = div("row")
                .child(button(
                    text().judge.take_input[0],
                    outer.on_copy(text().page.copied, move || input.to_string()),
                ))
                .child(button(words.open_judge, outer.on_visit(vec![Action::Show(View::Judge)])));
            let solution =
                tag("details").child(tag("summary").child(words.show_program)).child(code(None));
            exhibit
                .child(
                    div("card")
                        .child(tag("h2").child(text().judge.input))
                        .child(text_of_input)
                        .child(buttons),
                )
                .child(solution)
        }
    };
    provide(Shell { act, hides_answer, ..outer }, exhibit.into_html())
}

#[derive(PartialEq)]
struct LiveCount(Setup);
part!(LiveCount, use_live_count);

#[hook]
fn use_live_count(props: &LiveCount) -> Tag {
    let counting = use_counting(&props.0);
    div("card").child(CountPanel {
        setup: props.0.clone(),
        count: counting.one,
        allow: counting.allow,
    })
}

/// What a program that tries every order makes of the board.
#[derive(PartialEq)]
struct Repeats(Setup);
part!(Repeats, use_repeats);

#[hook]
fn use_repeats(props: &Repeats) -> Tag {
    let trial = use_task(props.0.clone(), |Setup { board, k }| {
        sliced(async move |pace| Trial::run(Bug::Ordered, &board, k, pace).await)
    });
    let trial = trial.as_deref().and_then(Option::as_ref);
    div("column").child(answers(trial)).child(trial.map(audit))
}
