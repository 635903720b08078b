//! A task that is answered by picking tiles.

use std::rc::Rc;

use rookery::Square;
use rookery::teach::course::{Miss, Pick, Task};
use rookery::teach::marks::{CellMark, Marks};
use yew::prelude::*;

use super::desk::use_work;
use super::parts::{Panel, Reply, SmallBoard, view_smaller};
use crate::context::{use_first_number, use_text};
use crate::ui::board::{CellNote, Grid, NoteKind};
use crate::ui::button::Button;

#[derive(Clone, Default)]
struct Picked {
    tiles: Vec<Square>,
    outcome: Option<Result<(), Miss>>,
}

impl Picked {
    fn press(&mut self, pick: Pick, tile: Square) {
        let is_taken = pick != Pick::SameProblem && pick.given().contains(&tile);
        if self.outcome == Some(Ok(())) || is_taken || !pick.board().is_tile(tile) {
            return;
        }
        self.outcome = None;
        match self.tiles.iter().position(|&picked| picked == tile) {
            Some(index) => _ = self.tiles.remove(index),
            None => self.tiles.push(tile),
        }
    }
}

#[derive(Properties, PartialEq)]
pub struct PickingProps {
    pub pick: Pick,
    pub on_done: Callback<()>,
}

#[component]
pub fn Picking(&PickingProps { pick, ref on_done }: &PickingProps) -> Html {
    let text = use_text();
    let words = &text.course;
    let first = use_first_number();
    let work = use_work(Task::Pick(pick), Picked::default);
    let Picked { tiles, outcome } = work.get();
    let on_press = work.callback(move |picked, tile| picked.press(pick, tile));
    let check = work.callback(move |picked, ()| picked.outcome = Some(pick.check(&picked.tiles)));
    let is_right = outcome == Some(Ok(()));
    let board = Rc::new(pick.board());

    let mut marks = Marks { shows_attacks: is_right, ..Marks::default() };
    if let Some(Err(Miss::Attacked { tile, by })) = outcome {
        marks.cells = vec![(tile, CellMark::Blocked), (by, CellMark::Holder)];
    }
    let picture = if pick == Pick::SameProblem {
        html! {
            <div class="abreast">
                <figure>
                    <figcaption>{ words.earlier_call }</figcaption>
                    <SmallBoard board={&board} rooks={pick.given()} />
                </figure>
                <Grid board={&board} rooks={tiles.clone()} own_rooks={tiles} {marks} {on_press} />
            </div>
        }
    } else {
        marks.mark_cells(&tiles, CellMark::Placed);
        let tick = || {
            Rc::new(CellNote {
                kind: NoteKind::Remaining,
                text: "✓".into(),
                description: words.picked.into(),
            })
        };
        let notes = Some(board.squares().map(|cell| tiles.contains(&cell).then(tick)).collect());
        html! {
            <div class="abreast">
                <Grid board={&board} rooks={pick.given()} {marks} {notes} {on_press} />
                if let Some(smaller) = pick.smaller_board().filter(|_| is_right) {
                    { view_smaller(&smaller, text) }
                }
            </div>
        }
    };
    let reply = match outcome {
        None => Reply::Nothing,
        Some(Ok(())) => Reply::Right,
        Some(Err(miss)) => Reply::Wrong((words.miss)(miss, first)),
    };
    html! {
        <Panel task={Task::Pick(pick)} {picture} {reply} {on_done}>
            <div class="row">
                <Button class={classes!((!is_right).then_some("primary"))} disabled={is_right} on_click={check}>{ words.check }</Button>
            </div>
        </Panel>
    }
}
