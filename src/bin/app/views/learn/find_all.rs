//! Finding every placement by hand: anyhow, and then in heaps.

use std::rc::Rc;

use rookery::Placement;
use rookery::teach::course::{Question, Task, first_puzzle, heaps_puzzle};
use rookery::teach::puzzle::{Feedback, Hint, Picture, Play, Turn};
use yew::prelude::*;

use super::desk::use_work;
use super::parts::{Panel, Reply, SmallBoard};
use crate::context::use_text;
use crate::ui::board::Grid;
use crate::ui::button::Button;

#[derive(Properties, PartialEq)]
pub struct FindAllProps {
    pub task: Task,
    pub on_done: Callback<()>,
}

#[component]
pub fn FindAll(&FindAllProps { task, ref on_done }: &FindAllProps) -> Html {
    let text = use_text();
    let words = &text.course;
    let has_heaps = task == Task::FillHeaps;
    let work = use_work(task, || {
        Play::new(Rc::new(if has_heaps { heaps_puzzle() } else { first_puzzle() }))
    });
    let play = work.get();
    let on_press = work.callback(|play, tile| play.take(Turn::Press(tile)));
    let declare = work.callback(|play, ()| play.take(Turn::Declare));
    let Picture { board, rooks, marks } = play.picture();

    let reply = match (&play.feedback, play.puzzle.hint(&play.attempt)) {
        _ if play.is_solved() => Reply::Right,
        (Some(Feedback::MoreToFind), Some(Hint::Missing { first, .. })) => {
            Reply::Wrong(if has_heaps {
                (words.heap_lacks)((first.row == 0).then_some(first.column))
            } else {
                (words.more_to_find)(play.attempt.found.len(), first)
            })
        }
        (Some(Feedback::Repeat(_)), _) => Reply::Note(words.found_again.to_owned()),
        (Some(feedback), _) => Reply::Note((text.puzzle.feedback)(feedback)),
        (None, _) => Reply::Nothing,
    };
    let view_found = |belongs: &dyn Fn(&Placement) -> bool| {
        let found = play.attempt.found.iter().enumerate().filter(|(_, one)| belongs(one));
        html! {
            <div class="heap">
                for (index, one) in found {
                    <SmallBoard
                        key={index}
                        board={&board}
                        rooks={one.squares().to_vec()}
                        class={classes!((play.feedback == Some(Feedback::Repeat(index))).then_some("repeat"))}
                    />
                }
            </div>
        }
    };
    let picture = html! {
        <>
            <Grid board={&board} rooks={rooks.clone()} own_rooks={rooks} {marks} {on_press} />
            if has_heaps {
                <div class="figures heaps">
                    for (index, smaller) in Question::TopRow.smaller_boards().into_iter().enumerate() {
                        <figure key={index}>
                            <figcaption>{ (words.top_row)(smaller.rook.map(|rook| rook.column)) }</figcaption>
                            { view_found(&|one| one.squares().iter().copied().find(|rook| rook.row == 0) == smaller.rook) }
                        </figure>
                    }
                </div>
            } else {
                { view_found(&|_| true) }
            }
        </>
    };
    html! {
        <Panel {task} {picture} {reply} {on_done}>
            <div class="row">
                <Button disabled={play.is_solved()} on_click={declare}>{ text.puzzle.declare }</Button>
            </div>
        </Panel>
    }
}
