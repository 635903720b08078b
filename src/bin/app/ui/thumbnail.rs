//! A small picture of a board. In its drawing a cell is 20 units wide.

use std::rc::Rc;

use rookery::{Board, Square};
use yew::prelude::*;

use super::icon::shape_of;
use crate::context::use_piece;
use crate::text::Text;

/// Past this side, gaps and battlements are finer than a pixel.
const MAX_DETAILED_SIDE: usize = 12;

#[derive(Properties, PartialEq)]
pub struct ThumbnailProps {
    pub board: Rc<Board>,
    #[prop_or_default]
    pub rooks: Vec<Square>,
}

#[component]
pub fn Thumbnail(props: &ThumbnailProps) -> Html {
    let piece = use_piece();
    let board = &props.board;
    let is_detailed = board.longer_side() <= MAX_DETAILED_SIDE;
    let tiles = use_memo(board.clone(), |board| {
        AttrValue::from(if is_detailed { separate_tiles(board) } else { merged_tiles(board) })
    });
    let rook_shape = if is_detailed { shape_of(piece) } else { "h20v20h-20z" };
    // A broken program may stand rooks on holes, where they need another colour.
    let (on_tiles, on_holes): (Vec<Square>, Vec<Square>) =
        props.rooks.iter().partition(|&&rook| board.is_tile(rook));

    html! {
        <svg
            class={classes!("thumbnail", is_detailed.then_some("detailed"))}
            viewBox={format!("0 0 {} {}", 20 * board.columns(), 20 * board.rows())}
            aria-hidden="true"
        >
            <path class="tiles" d={&*tiles} />
            if !on_tiles.is_empty() {
                <path class="rooks" d={outlines(&on_tiles, rook_shape)} />
            }
            if !on_holes.is_empty() {
                <path class="strays" d={outlines(&on_holes, rook_shape)} />
            }
        </svg>
    }
}

/// One path with `shape` drawn from the corner of each of the `squares`.
pub fn outlines(squares: &[Square], shape: &str) -> String {
    squares
        .iter()
        .map(|square| format!("M{} {}{shape}", 20 * square.column, 20 * square.row))
        .collect()
}

fn separate_tiles(board: &Board) -> String {
    let tiles: Vec<Square> = board.tiles().collect();
    outlines(&tiles, "m3 3h14v14h-14z")
}

/// One rectangle for each run of tiles in a row, which keeps a large board's path short.
fn merged_tiles(board: &Board) -> String {
    let tiles: Vec<Square> = board.tiles().collect();
    let runs =
        tiles.chunk_by(|left, right| left.row == right.row && left.column + 1 == right.column);
    runs.map(|run| outlines(&run[..1], &format!("h{0}v20h-{0}z", 20 * run.len()))).collect()
}

/// The same rooks in words: `(1,2) (3,1)`.
pub fn spelled(rooks: &[Square], text: &Text) -> String {
    spelled_from(1, rooks, text)
}

/// As [`spelled`], where rows and columns count from `first`.
pub fn spelled_from(first: usize, rooks: &[Square], text: &Text) -> String {
    if rooks.is_empty() {
        return text.gallery.no_rooks.to_owned();
    }
    let spell = |rook: &Square| format!("({},{})", rook.row + first, rook.column + first);
    rooks.iter().map(spell).collect::<Vec<_>>().join(" ")
}
