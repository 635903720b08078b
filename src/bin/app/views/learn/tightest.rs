//! Solving a region puzzle, tightest line first.

use std::rc::Rc;

use rookery::teach::course::{Remark, Task, Tightest};
use yew::prelude::*;

use super::desk::use_work;
use super::parts::{Panel, Reply};
use crate::context::use_text;
use crate::panels::search::region_notes;
use crate::ui::board::Grid;

#[derive(Properties, PartialEq)]
pub struct TightestFirstProps {
    pub on_done: Callback<()>,
}

#[component]
pub fn TightestFirst(TightestFirstProps { on_done }: &TightestFirstProps) -> Html {
    let text = use_text();
    let work = use_work(Task::TightestFirst, Tightest::default);
    let puzzle = work.get();
    let board = Rc::new(Tightest::board());
    let notes = Some(region_notes(&Tightest::regions(), &board, text));
    let reply = match puzzle.remark {
        None => Reply::Nothing,
        Some(Remark::Solved) => Reply::Right,
        Some(remark @ (Remark::NotTightest { .. } | Remark::Attacked | Remark::NotLatest)) => {
            Reply::Wrong((text.course.remark)(remark))
        }
        Some(remark) => Reply::Note((text.course.remark)(remark)),
    };
    let on_press = work.callback(Tightest::press);
    let picture = html! {
        <Grid {board} rooks={puzzle.rooks.clone()} own_rooks={puzzle.rooks.clone()} marks={puzzle.marks()} {notes} {on_press} />
    };
    html! { <Panel task={Task::TightestFirst} {picture} {reply} {on_done} /> }
}
