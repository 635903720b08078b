//! The board as the search sees it, with its marks or its open tiles beside its lines.

use std::rc::Rc;

use rookery::teach::marks::Marks;
use rookery::teach::search::{Event, Line, LineKind, Moment, Regions};
use rookery::{Board, Square};
use yew::prelude::*;

use super::open_tiles::view_open_tiles;
use super::playhead::Scene;
use crate::context::use_text;
use crate::text::Text;
use crate::text::numbers::letters;
use crate::ui::board::{CellNote, CellNotes, Grid, NoteKind};

#[derive(Properties, PartialEq)]
pub struct SearchBoardProps {
    pub board: Rc<Board>,
    /// `None` while the search is being prepared.
    pub scene: Option<Scene>,
    /// As for [`Grid`].
    #[prop_or_default]
    pub on_press: Option<Callback<Square>>,
}

#[component]
pub fn SearchBoard(SearchBoardProps { board, scene, on_press }: &SearchBoardProps) -> Html {
    let text = use_text();
    let moment = scene.as_ref().map(|scene| &*scene.moment);
    let rooks: Vec<Square> = moment.map_or(Vec::new(), |moment| moment.rooks().collect());
    let marks = scene.as_ref().map_or(Marks::default(), |scene| scene.search.marks(&scene.moment));
    let constraint = scene.as_ref().map(|scene| &scene.search.model().constraint);
    let notes = constraint.and_then(|constraint| constraint.regions.as_ref());
    let notes = notes.map(|regions| region_notes(regions, board, text));
    let queens = scene.as_ref().filter(|scene| scene.search.model().constraint.has_diagonals());
    let looking_ahead =
        scene.as_ref().filter(|scene| scene.search.program().strategy.looks_ahead());
    let is_used = |column| moment.is_some_and(|moment| moment.is_used(column));
    let touched = moment.and_then(Moment::tile).map(|tile| tile.column);
    html! {
        <Grid {board} {rooks} {marks} {notes} {on_press}>
            { queens.map(view_rays) }
            if let Some(scene) = looking_ahead {
                { view_open_tiles(scene, text) }
            } else {
                <div class="used">{ view_marks(board.columns(), is_used, touched) }</div>
                <code class="used-name">{ "used[ ]" }</code>
                { queens.map(view_diagonals) }
            }
        </Grid>
    }
}

pub fn region_notes(regions: &Regions, board: &Board, text: &Text) -> CellNotes {
    let note_at = |square| {
        let index = regions.of(square);
        let description = (text.watch.line)(Line { kind: LineKind::Region, index }).into();
        let note =
            CellNote { kind: NoteKind::Part(index), text: letters(index).into(), description };
        board.is_tile(square).then(|| Rc::new(note))
    };
    board.squares().map(note_at).collect()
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

fn view_diagonals(Scene { search, moment }: &Scene) -> Html {
    let n = search.board().rows();
    // The indices are those of the listings.
    let up = |square: Square| square.row + square.column;
    let down = |square: Square| n + square.column - square.row;
    let marks = |index_of: &dyn Fn(Square) -> usize| {
        let is_set = |index| moment.rooks().any(|queen| index_of(queen) == index);
        view_marks(n + search.board().columns(), is_set, moment.tile().map(index_of))
    };
    html! {
        <div class="diagonal-marks">
            <div class="used" data-testid="up">{ marks(&up) }</div>
            <code class="used-name">{ "up[row + col]" }</code>
            <div class="used" data-testid="down">{ marks(&down) }</div>
            <code class="used-name">{ "down[n + col - row]" }</code>
        </div>
    }
}

fn view_rays(Scene { search, moment }: &Scene) -> Html {
    let board = search.board();
    let attack = match moment.event {
        Event::Blocked(tile) => search.attacker(moment, tile).zip(Some(tile)),
        _ => None,
    };
    html! {
        <svg class="diagonals" viewBox={format!("0 0 {} {}", board.columns(), board.rows())} aria-hidden="true">
            <path d={moment.rooks().map(cross).collect::<String>()} />
            if let Some((queen, tile)) = attack {
                <path class="attack" d={format!("M{}L{}", centre(queen), centre(tile))} />
            }
        </svg>
    }
}

fn centre(square: Square) -> String {
    format!("{}.5 {}.5", square.column, square.row)
}

/// Four rays that start clear of the queen, and run off any board.
fn cross(queen: Square) -> String {
    let rays = ["m.4 .4l64 64", "m-.4 .4l-64 64", "m.4-.4l64-64", "m-.4-.4l-64-64"];
    rays.map(|ray| format!("M{}{ray}", centre(queen))).concat()
}
