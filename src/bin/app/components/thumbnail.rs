//! A small picture of a board.

use std::fmt::Write;

use rookery::{Board, Square};
use yew::prelude::*;

use super::icon::ROOK;

/// Past this side, gaps and battlements are finer than a pixel.
const MAX_DETAILED_SIDE: usize = 12;

/// A board's tiles, drawn once for any number of thumbnails. A cell is 20 units wide.
pub struct Picture {
    view_box: AttrValue,
    tiles: AttrValue,
    is_detailed: bool,
}

impl Picture {
    pub fn new(board: &Board) -> Self {
        let is_detailed = board.longer_side() <= MAX_DETAILED_SIDE;
        let mut tiles = String::new();
        for (row, &mask) in board.masks().iter().enumerate() {
            let mut rest = mask;
            while rest != 0 {
                let column = rest.trailing_zeros();
                let run = if is_detailed { 1 } else { (rest >> column).trailing_ones() };
                rest &= u64::MAX.checked_shl(column + run).unwrap_or(0);
                let _ = if is_detailed {
                    write!(tiles, "M{} {}h14v14h-14z", 20 * column + 3, 20 * row + 3)
                } else {
                    write!(tiles, "M{} {}h{2}v20h-{2}z", 20 * column, 20 * row, 20 * run)
                };
            }
        }
        let view_box = format!("0 0 {} {}", 20 * board.columns(), 20 * board.rows());
        Self { view_box: view_box.into(), tiles: tiles.into(), is_detailed }
    }

    pub fn with_rooks(&self, rooks: &[Square]) -> Html {
        let shape = if self.is_detailed { ROOK } else { "h20v20h-20z" };
        let rooks: String =
            rooks.iter().map(|at| format!("M{} {}{shape}", 20 * at.column, 20 * at.row)).collect();
        html! {
            <svg class={classes!("thumbnail", self.is_detailed.then_some("detailed"))} viewBox={&self.view_box} aria-hidden="true">
                <path class="tiles" d={&self.tiles} />
                <path class="rooks" d={rooks} />
            </svg>
        }
    }
}
