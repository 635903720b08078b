//! The board as the search sees it, with `used[]` under its columns.

use std::rc::Rc;

use rookery::teach::marks::{CellMark, Marks, RowMark};
use rookery::teach::search::{Event, Moment, Stop};
use rookery::{Board, Square};
use yew::prelude::*;

use crate::ui::board::Grid;

#[derive(Properties, PartialEq)]
pub struct SearchBoardProps {
    pub board: Rc<Board>,
    /// `None` while the search is being prepared.
    pub moment: Option<Rc<Moment>>,
    /// As for [`Grid`].
    #[prop_or_default]
    pub on_press: Option<Callback<Square>>,
}

#[component]
pub fn SearchBoard(props: &SearchBoardProps) -> Html {
    let moment = props.moment.as_deref();
    let rooks: Vec<Square> = moment.map_or(Vec::new(), |moment| moment.rooks().collect());
    let marks = moment.map_or(Marks::default(), |moment| marks_of(moment, &rooks));
    let flags = (0..props.board.columns()).map(|column| {
        let is_used = moment.is_some_and(|moment| moment.is_used(column));
        let is_touched = moment.and_then(touched_column) == Some(column);
        html! {
            <span key={column} class={classes!(is_used.then_some("set"), is_touched.then_some("read"))}>
                { u8::from(is_used) }
            </span>
        }
    });
    html! {
        <Grid board={&props.board} {rooks} {marks} on_press={props.on_press.clone()}>
            <div class="used">{ for flags }</div>
            <code class="used-name">{ "used[ ]" }</code>
        </Grid>
    }
}

/// The entry of `used[]` that this step reads or writes.
fn touched_column(moment: &Moment) -> Option<usize> {
    match moment.event {
        Event::Place(tile) | Event::Undo(tile) | Event::Blocked(tile) => Some(tile.column),
        _ => None,
    }
}

fn marks_of(moment: &Moment, rooks: &[Square]) -> Marks {
    let mut marks = Marks { shows_attacks: true, ..Marks::default() };
    match moment.event {
        Event::Place(tile) => marks.cells.push((tile, CellMark::Placed)),
        Event::Undo(tile) => marks.cells.push((tile, CellMark::Lifted)),
        Event::Blocked(tile) => {
            if let Some(holder) = moment.holder(tile.column) {
                marks.cells.push((holder, CellMark::Holder));
            }
            marks.cells.push((tile, CellMark::Blocked));
        }
        Event::Stop(Stop::Found) => marks.mark_cells(rooks, CellMark::Found),
        _ => {}
    }

    let row = match moment.event {
        Event::Place(tile) | Event::Undo(tile) | Event::Blocked(tile) => tile.row,
        _ => moment.frame.row,
    };
    marks.mark_skipped_rows(row, rooks);
    match moment.event {
        Event::Skip => marks.rows.push((row, RowMark::BeingSkipped)),
        Event::Stop(Stop::Found) | Event::Return(Some(Stop::Found)) => {}
        _ if moment.is_end() => {}
        _ => marks.rows.push((row, RowMark::Current)),
    }
    marks
}
