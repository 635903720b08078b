//! The board as the search sees it, with its marks under its columns.

use std::rc::Rc;

use rookery::teach::marks::{CellMark, Marks, RowMark};
use rookery::teach::search::{Event, Moment, Stop};
use rookery::{Board, Piece, Square};
use yew::prelude::*;

use crate::context::use_piece;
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
    let piece = use_piece();
    let moment = props.moment.as_deref();
    let rooks: Vec<Square> = moment.map_or(Vec::new(), |moment| moment.rooks().collect());
    let marks = moment.map_or(Marks::default(), |moment| marks_of(moment, piece, &rooks));
    let is_used = |column| moment.is_some_and(|moment| moment.is_used(column));
    let touched = moment.and_then(touched_tile).map(|tile| tile.column);
    let flags = view_marks(props.board.columns(), is_used, touched);
    html! {
        <Grid board={&props.board} {rooks} {marks} on_press={props.on_press.clone()}>
            <div class="used">{ flags }</div>
            <code class="used-name">{ "used[ ]" }</code>
            if piece == Piece::Queen {
                { view_diagonals(&props.board, moment) }
            }
        </Grid>
    }
}

/// An array of marks, with the entry that this step reads or writes picked out.
fn view_marks(length: usize, is_set: impl Fn(usize) -> bool, touched: Option<usize>) -> Html {
    html! {
        for index in 0..length {
            <span key={index} class={classes!(is_set(index).then_some("set"), (touched == Some(index)).then_some("read"))}>
                { u8::from(is_set(index)) }
            </span>
        }
    }
}

/// The tile whose marks this step reads or writes.
fn touched_tile(moment: &Moment) -> Option<Square> {
    match moment.event {
        Event::Place(tile) | Event::Undo(tile) | Event::Blocked(tile) => Some(tile),
        _ => None,
    }
}

fn marks_of(moment: &Moment, piece: Piece, rooks: &[Square]) -> Marks {
    let mut marks = Marks { shows_attacks: true, ..Marks::default() };
    match moment.event {
        Event::Place(tile) => marks.cells.push((tile, CellMark::Placed)),
        Event::Undo(tile) => marks.cells.push((tile, CellMark::Lifted)),
        Event::Blocked(tile) => {
            if let Some(holder) = moment.attacker(piece, tile) {
                marks.cells.push((holder, CellMark::Holder));
            }
            marks.cells.push((tile, CellMark::Blocked));
        }
        Event::Stop(Stop::Found) => marks.mark_cells(rooks, CellMark::Found),
        _ => {}
    }

    let row = touched_tile(moment).map_or(moment.frame.row, |tile| tile.row);
    marks.mark_skipped_rows(row, rooks);
    match moment.event {
        Event::Skip => marks.rows.push((row, RowMark::BeingSkipped)),
        Event::Stop(Stop::Found) | Event::Return(Some(Stop::Found)) => {}
        _ if moment.is_end() => {}
        _ => marks.rows.push((row, RowMark::Current)),
    }
    marks
}

fn view_diagonals(board: &Board, moment: Option<&Moment>) -> Html {
    let n = board.rows();
    let queens: Vec<Square> = moment.map_or(Vec::new(), |moment| moment.rooks().collect());
    let touched = moment.and_then(touched_tile);
    // The indices are those of the listings.
    let up = |square: Square| square.row + square.column;
    let down = |square: Square| n + square.column - square.row;
    let marks = |index_of: &dyn Fn(Square) -> usize| {
        let is_set = |index| queens.iter().any(|&queen| index_of(queen) == index);
        view_marks(n + board.columns(), is_set, touched.map(index_of))
    };
    let attacker =
        moment.zip(touched).and_then(|(moment, tile)| moment.attacker(Piece::Queen, tile));
    html! {
        <>
            <svg class="diagonals" viewBox={format!("0 0 {} {n}", board.columns())} aria-hidden="true">
                <path d={queens.iter().map(|&queen| cross(queen)).collect::<String>()} />
                if let Some((queen, tile)) = attacker.zip(touched).filter(|(queen, tile)| queen != tile) {
                    <path class="attack" d={format!("M{}L{}", centre(queen), centre(tile))} />
                }
            </svg>
            <div class="diagonal-marks">
                <div class="used" data-testid="up">{ marks(&up) }</div>
                <code class="used-name">{ "up[row + col]" }</code>
                <div class="used" data-testid="down">{ marks(&down) }</div>
                <code class="used-name">{ "down[n + col - row]" }</code>
            </div>
        </>
    }
}

fn centre(square: Square) -> String {
    format!("{}.5 {}.5", square.column, square.row)
}

/// Four rays that start clear of the queen, and run off any board that can be searched.
fn cross(queen: Square) -> String {
    let rays = ["m.4 .4l16 16", "m-.4 .4l-16 16", "m.4-.4l16-16", "m-.4-.4l-16-16"];
    rays.map(|ray| format!("M{}{ray}", centre(queen))).concat()
}
