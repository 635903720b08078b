//! The Watch view: step through the backtracking, forwards and backwards.

mod found;
mod settings;
mod stack;

use rookery::state::{Action, Edit, Editor, Layout, Panel};
use rookery::teach::examples::Example;
use rookery::teach::search::{Position, Program, Regions, Rung};
use yew::prelude::*;

use self::found::FoundSoFar;
use self::settings::Settings;
use self::stack::CallStack;
use crate::browser::dom;
use crate::context::{use_hides_answer, use_is_presenting, use_store, use_text};
use crate::hooks::use_window_event;
use crate::panels::editor::TopTools;
use crate::panels::search::{
    Code, Comparison, NoScene, Player, Playhead, RunningLine, Scene, SearchBoard, TooLarge, Tree,
    use_scene, use_seek,
};
use crate::text::numbers::grouped;
use crate::ui::board::Grid;
use crate::ui::button::Button;
use crate::ui::notice::Notice;

#[derive(Properties, PartialEq)]
pub struct WatchViewProps {
    pub editor: Editor,
    pub program: Program,
    pub regions: Option<Regions>,
    pub position: Position,
    pub layout: Layout,
    pub is_first_visit: bool,
}

#[component]
pub fn WatchView(props: &WatchViewProps) -> Html {
    let text = use_text();
    let hides_answer = use_hides_answer();
    let WatchViewProps { editor, layout, position, .. } = props;
    let program = props.program;
    let setup = editor.setup();
    let board = &setup.board;
    let scene = use_scene(setup, props.regions.as_ref(), program, position);
    let has_too_many_calls = matches!(scene, Err(NoScene::TooLarge));
    let scene = scene.ok();
    let is_too_large = !program.fits(board);
    let moment = scene.as_ref().map(|scene| scene.moment.clone());
    use_step_number(position, scene.as_ref());

    let scene_for = |panel| scene.clone().filter(|_| layout.shows(panel));
    let is_presenting = use_is_presenting();
    let comparison = scene_for(Panel::Comparison)
        .filter(|_| program.bug.is_none())
        .map(|scene| html! { <Comparison search={scene.search} rival={layout.rival} /> });
    // A projector has room for one panel under the board, and shows the calls when they are the subject.
    let compares_at_side = is_presenting && comparison.is_some() && program.rung() != Rung::Plain;
    let pieces = moment.as_ref().map_or(Vec::new(), |moment| moment.rooks().collect());
    let is_bare = !layout.shows(Panel::Tree) && !layout.shows(Panel::Code);
    let is_square = board.rows() == board.columns();
    let is_narrow = use_is_narrow();
    let store = use_store();
    let load_starter = store.callback(|()| Edit::Load(Example::Starter.into()));
    let toggle_all_moves = store.callback(|()| Action::ToggleAllMoves);
    html! {
        <div class={classes!("watch-view", is_bare.then_some("bare"))}>
            <div class="heading">
                <div class="row quiet job">
                    if props.is_first_visit {
                        <h2 class="tagline">{ text.watch.first_job }</h2>
                        <Button on_click={load_starter}>{ text.watch.or_starter }</Button>
                    } else {
                        <h2 class="tagline">{ text.watch.job }</h2>
                    }
                </div>
                <Settings setup={setup.clone()} {program} layout={layout.clone()} {pieces} />
            </div>
            <div class="side">
                <section class="card stage" aria-label={text.editor.board}>
                    <TopTools editor={editor.clone()} />
                    if is_too_large {
                        <Grid {board} />
                    } else {
                        <SearchBoard {board} scene={scene.clone()} />
                    }
                </section>
                if compares_at_side {
                    { comparison.clone() }
                } else if let Some(scene) = scene_for(Panel::Stack) {
                    <CallStack {scene} />
                }
            </div>
            if is_too_large || has_too_many_calls {
                <div class="main">
                    <TooLarge setup={setup.clone()} {program} />
                </div>
            } else {
                <div class="main">
                    <div class="console">
                        if let Some(scene) = &scene {
                            <Player playhead={Playhead::Search(scene.clone())} shows_all_moves={layout.shows_all_moves} {toggle_all_moves}>
                                if is_narrow && layout.shows(Panel::Code) {
                                    <RunningLine {program} moment={&moment} {is_square} />
                                }
                            </Player>
                            <Warnings scene={scene.clone()} position={position.clone()} />
                        } else {
                            <p class="player empty" role="status">
                                <span class="late">{ text.watch.preparing }</span>
                            </p>
                        }
                    </div>
                    <div class="panels">
                        if let Some(scene) = scene_for(Panel::Tree) {
                            <Tree playhead={Playhead::Search(scene)} shows_future={layout.shows_future} neighbours={layout.hidden.len()} />
                        } else if layout.shows(Panel::Tree) {
                            <div class="card tree" />
                        }
                        <div class="beside-tree">
                            if layout.shows(Panel::Code) {
                                <Code {program} {moment} {is_square} />
                            }
                            if let Some(scene) = scene_for(Panel::Found).filter(|_| !hides_answer && !is_presenting) {
                                <FoundSoFar {scene} />
                            }
                        </div>
                    </div>
                    if !is_presenting {
                        { comparison }
                    }
                </div>
            }
        </div>
    }
}

/// Whether the view is one column, as `watch.css` makes it, with the code far below the sentence.
#[hook]
fn use_is_narrow() -> bool {
    let matches = || dom::matches_media("(width < 50rem) and (height >= 30rem), (width < 36rem)");
    let is_narrow = use_state_eq(matches);
    let on_resize = use_callback(is_narrow.setter(), move |_: Event, setter| setter.set(matches()));
    use_window_event("resize", on_resize);
    *is_narrow
}

/// Turns “the step that finds this placement” into its number, since only that can go in a link.
#[hook]
fn use_step_number(position: &Position, scene: Option<&Scene>) {
    let seek = use_seek();
    let step = match (position, scene) {
        (Position::Finding(_), Some(scene)) => Some(scene.moment.tally.step),
        _ => None,
    };
    use_effect_with(step, move |&step| {
        if let Some(step) = step {
            seek.emit(step);
        }
    });
}

#[derive(Properties, PartialEq)]
struct WarningsProps {
    scene: Scene,
    position: Position,
}

#[component]
fn Warnings(WarningsProps { scene, position }: &WarningsProps) -> Html {
    let words = &use_text().watch;
    let go_to_end = use_store().callback(|()| Action::Seek(Position::End));
    let last_step = scene.search.total().step;
    let is_past_the_end = matches!(position, Position::Step(wanted) if *wanted > last_step);
    html! {
        <>
            if scene.search.answer().is_none() {
                <Notice message={(words.cut_short)(&grouped(&scene.search.total().calls))} />
            }
            if is_past_the_end {
                <Notice message={words.past_the_end} on_dismiss={go_to_end} />
            }
        </>
    }
}
