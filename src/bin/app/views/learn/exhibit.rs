//! The live panels beside a step. They act on a store of their own, not on the person's board.

use std::rc::Rc;

use rookery::Piece;
use rookery::state::link::View;
use rookery::state::{Action, DraftEdit, Setup, State};
use rookery::teach::lesson::{NEW_TILE, Step};
use rookery::teach::marks::{CellMark, Marks};
use rookery::teach::puzzle::{FindAll, Play};
use rookery::teach::search::Program;
use rookery::teach::source::{Language, skeleton};
use yew::prelude::*;

use super::exhibit_parts::{JudgeInput, LiveCount, Repeats, Stage};
use super::walks::Walks;
use crate::context::{
    FirstNumber, HidesAnswer, ListingChoice, Store, use_listing, use_new_store, use_store, use_text,
};
use crate::hooks::use_undo_keys;
use crate::panels::editor::{KStepper, TopTools};
use crate::panels::puzzle::{FoundPlacements, PuzzleBoard, PuzzleMessage, PuzzleTools};
use crate::panels::search::{
    Code, Comparison, MemoHit, Player, Playhead, SearchBoard, Tree, use_scene,
};
use crate::ui::board::Grid;

#[derive(Properties, PartialEq)]
pub struct ExhibitProps {
    pub step: Step,
    pub is_passed: bool,
}

fn starting_state(step: Step) -> State {
    let (board, k) = step.setup();
    let (program, position) = step.search();
    let mut state = State::new(Some(Setup::from((board.clone(), k)).with_piece(step.piece())), "");
    state.program = program;
    state.position = position;
    state.display.hides_answer =
        matches!(step, Step::AcrossHoles | Step::Skip | Step::Tree | Step::Queens);
    if step == Step::ByHand {
        state.play = Play::new(Rc::new(FindAll::new(board, k, false)));
    }
    state
}

#[component]
pub fn Exhibit(&ExhibitProps { step, is_passed }: &ExhibitProps) -> Html {
    let text = use_text();
    let page_store = use_store();
    let open_judge = page_store.visit_callback(vec![Action::Show(View::Debug)]);
    let mut to_write = Action::to_open(step.setup().into(), View::Code);
    if page_store.latest().kept.drafts.entries().is_empty() {
        to_write.push(DraftEdit::Open(skeleton(Language::Python, text.code.to_do).into()).into());
    }
    let write_here = page_store.visit_callback(to_write);
    let store = use_new_store(|| starting_state(step));
    use_undo_keys(store.callback(Action::Edit));

    let state = store.latest();
    let setup = state.setup().clone();
    let board = &state.setup().board;
    let program = state.watched_program();
    // The lesson's words are about calls that return their ways.
    let choice = use_listing();
    let listing =
        ListingChoice { listing: choice.listing.language.into(), set_style: None, ..choice };
    let scene = use_scene(&setup, None, program, &state.position).ok();
    let moment = scene.as_ref().map(|scene| scene.moment.clone());
    // A question about one board would lose its sense on another.
    let ignore = Callback::noop();

    let is_about_code = matches!(
        step,
        Step::Undo
            | Step::Skip
            | Step::Tree
            | Step::Prune
            | Step::Memo
            | Step::Queens
            | Step::PruneQueens
    );

    let content = match step {
        Step::ByHand => html! {
            <>
                <Stage>
                    <PuzzleBoard play={state.play.clone()} />
                    <PuzzleMessage play={state.play.clone()} />
                    <PuzzleTools play={state.play.clone()} />
                </Stage>
                <FoundPlacements play={state.play.clone()} />
            </>
        },
        Step::AcrossHoles => {
            let marks = Marks { cells: vec![(NEW_TILE, CellMark::Placed)], ..Marks::default() };
            html! {
                <>
                    <Stage><Grid {board} {marks} /></Stage>
                    <LiveCount {setup} />
                </>
            }
        }
        Step::Order => html! {
            <>
                <Stage>
                    <Grid {board} on_press={ignore} />
                    <KStepper setup={setup.clone()} />
                </Stage>
                <Repeats {setup} />
            </>
        },
        Step::Undo | Step::Skip | Step::Memo | Step::Queens => html! {
            <>
                <Stage><SearchBoard {board} scene={scene.clone()} on_press={ignore} /></Stage>
                <div class="card wide">
                    if let Some(scene) = scene {
                        <Player playhead={Playhead::Search(scene.clone())} />
                        <MemoHit {scene} />
                    }
                </div>
                <Code {program} {moment} is_square=true />
            </>
        },
        Step::Tree => html! {
            <>
                <Stage><Grid {board} on_press={ignore} /></Stage>
                if let Some(scene) = scene {
                    <Tree playhead={Playhead::Search(scene)} shows_future={state.layout.shows_future} />
                }
            </>
        },
        Step::Prune => html! {
            <>
                <Stage>
                    <Grid {board} on_press={ignore} />
                    <KStepper setup={setup.clone()} />
                </Stage>
                <div class="column">
                    if let Some(scene) = scene {
                        <Comparison search={scene.search} rival={state.layout.rival} />
                    }
                    <Code {program} is_square=true />
                </div>
            </>
        },
        Step::PruneQueens => html! {
            <>
                <Stage><Grid {board} on_press={ignore} /></Stage>
                <div class="column">
                    if let Some(scene) = scene.filter(|_| is_passed) {
                        <Comparison search={scene.search} rival={state.layout.rival} />
                    }
                    <Code program={Program { prune: true, ..program }} is_square=true />
                </div>
            </>
        },
        Step::Guess => html! { <Walks {board} /> },
        Step::Disguise => html! {
            <>
                <Stage>
                    <TopTools editor={state.editor.clone()} />
                    <Grid {board} />
                </Stage>
                <LiveCount {setup} />
            </>
        },
        Step::Write => html! {
            <>
                <JudgeInput {setup} {open_judge} {write_here} />
                <details>
                    <summary>{ text.lesson.show_program }</summary>
                    <Code {program} is_square=true />
                </details>
            </>
        },
    };
    html! {
        <ContextProvider<Store> context={store}>
            <ContextProvider<HidesAnswer> context={HidesAnswer(state.display.hides_answer && !is_passed)}>
                <ContextProvider<Piece> context={state.setup().piece}>
                    <ContextProvider<ListingChoice> context={listing}>
                        <ContextProvider<FirstNumber> context={FirstNumber::of(is_about_code)}>
                            <div class="exhibit">{ content }</div>
                        </ContextProvider<FirstNumber>>
                    </ContextProvider<ListingChoice>>
                </ContextProvider<Piece>>
            </ContextProvider<HidesAnswer>>
        </ContextProvider<Store>>
    }
}
