//! The Search view: step through the backtracking, forwards and backwards.

use std::rc::Rc;

use rookery::internal::examples::Example;
use rookery::internal::search::listing::Language;
use rookery::internal::search::{MAX_SIDE, Position, Program};
use rookery::internal::state::{Action, Edit, Setup};
use yew::prelude::*;

use crate::components::board::grid::Grid;
use crate::components::board::tools::TopTools;
use crate::components::buttons::button;
use crate::components::notice::Notice;
use crate::components::search::Scene;
use crate::components::search::code::Code;
use crate::components::search::comparison::Comparison;
use crate::components::search::found::Found;
use crate::components::search::player::Player;
use crate::components::search::prepare::use_searches;
use crate::components::search::settings::{Panel, Settings};
use crate::components::search::stack::Stack;
use crate::components::search::stage::Stage;
use crate::components::search::tree::Tree;
use crate::shell::{Shell, use_shell};
use crate::text::text;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub setup: Setup,
    pub can_undo: bool,
    pub can_redo: bool,
    pub program: Program,
    pub position: Position,
    /// These two belong to the app, so that they outlast a visit to another view.
    pub hidden: UseStateHandle<Vec<Panel>>,
    pub language: UseStateHandle<Language>,
}

#[component]
pub fn SearchView(props: &Props) -> Html {
    let (shell, words) = (use_shell(), &text().search);
    let &Props { ref setup, can_undo, can_redo, program, ref position, ref hidden, ref language } =
        props;
    let board = &setup.board;
    let searches = use_searches(setup, program);
    let search = searches.iter().flatten().find(|search| search.program() == program);
    let scene =
        search.map(|search| Scene { search: search.clone(), moment: Rc::new(search.at(position)) });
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
    let on_toggle = {
        let hidden = hidden.clone();
        Callback::from(move |panel| {
            let others = hidden.iter().copied().filter(|&other| other != panel);
            hidden.set(others.chain((!hidden.contains(&panel)).then_some(panel)).collect());
        })
    };
    let set_language = language.setter();
    let on_language = Callback::from(move |language| set_language.set(language));

    let is_too_large = board.longer_side() > MAX_SIDE;
    html! {
        <div class={classes!("search-view", (!shows(Panel::Tree) && !shows(Panel::Code)).then_some("bare"))}>
            <div class="side">
                <section class="card stage" aria-label={text().editor.board}>
                    <TopTools rows={board.rows()} columns={board.columns()} {can_undo} {can_redo} />
                    if is_too_large {
                        <Grid {board} rooks={Vec::new()} />
                    } else {
                        <Stage {board} moment={moment.clone()} />
                    }
                </section>
                if let Some(scene) = scene_for(Panel::Stack) {
                    <Stack {scene} />
                }
            </div>
            if is_too_large {
                {too_large(setup, &shell)}
            } else {
                <div class="main">
                    <div class="card console">
                        <Settings setup={setup.clone()} {program} hidden={hidden.to_vec()} {on_toggle} />
                        if let Some(scene) = scene.clone() {
                            <Player {scene} />
                        } else {
                            <p class="player empty" role="status"><span class="late">{words.preparing}</span></p>
                        }
                        if is_past_the_end {
                            <Notice message={words.past_the_end} on_dismiss={shell.act.reform(|()| Action::Seek(Position::End))} />
                        }
                    </div>
                    <div class="panels">
                        if let Some(scene) = scene_for(Panel::Tree) {
                            <Tree key="tree" {scene} neighbours={hidden.len()} />
                        } else if shows(Panel::Tree) {
                            <div key="waiting" class="card tree" />
                        }
                        if shows(Panel::Code) {
                            <Code key="code" {program} is_square={board.rows() == board.columns()} {moment} language={**language} {on_language} />
                        }
                    </div>
                    <div class="panels">
                        if let Some(scene) = scene_for(Panel::Found) {
                            <Found key="found" {scene} />
                        }
                        if shows(Panel::Comparison) {
                            <Comparison key="comparison" {program} calls={searches.each_ref().map(|search| Some(search.as_ref()?.total().calls))} />
                        }
                    </div>
                </div>
            }
        </div>
    }
}

fn too_large(setup: &Setup, shell: &Shell) -> Html {
    let (words, Setup { board, k }) = (&text().search, setup);
    let corner = rookery::Board::from_masks(
        &board.masks()[..board.rows().min(MAX_SIDE)],
        board.columns().min(MAX_SIDE),
    );
    let k = corner.shorter_side().min(*k);
    html! {
        <div class="card too-large">
            <Notice message={words.too_large} />
            <div class="row">
                {button(words.crop, Some(shell.on(Edit::Load((corner, k).into()))))}
                {button(words.load_small, Some(shell.on(Edit::Load(Example::Tiny.setup().into()))))}
            </div>
        </div>
    }
}
