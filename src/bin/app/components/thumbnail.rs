//! A small picture of a board.

use std::fmt::Write;

use crate::markup::*;
use rookery::{Board, Square};

use super::icon::{ROOK, drawing};
use crate::text::text;

/// Past this side, gaps and battlements are finer than a pixel.
const MAX_DETAILED_SIDE: usize = 12;

/// A board's tiles, drawn once for any number of thumbnails. A cell is 20 units wide.
pub struct Picture {
    view_box: AttrValue,
    tiles: AttrValue,
    board: Board,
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
        Self { view_box: view_box.into(), tiles: tiles.into(), board: board.clone(), is_detailed }
    }

    pub fn with_rooks(&self, rooks: &[Square]) -> Tag {
        let shape = if self.is_detailed { ROOK } else { "h20v20h-20z" };
        // A broken program may stand rooks on holes, where they need another colour.
        let layer = |class, is_on_tile| {
            let rooks = rooks.iter().filter(|&&rook| self.board.is_tile(rook) == is_on_tile);
            let outline = rooks.map(|at| format!("M{} {}{shape}", 20 * at.column, 20 * at.row));
            let outline: String = outline.collect();
            (!outline.is_empty()).then(|| tag("path").class(class).attr("d", outline))
        };
        drawing("thumbnail", self.view_box.clone())
            .class_if(self.is_detailed, "detailed")
            .child(tag("path").class("tiles").attr("d", self.tiles.clone()))
            .child(layer("rooks", true))
            .child(layer("strays", false))
    }
}

/// The same rooks in words: `(1,2) (3,1)`.
pub fn spelled(rooks: &[Square]) -> String {
    let rooks: Vec<_> = rooks.iter().map(|rook| format!("({rook})")).collect();
    if rooks.is_empty() { text().gallery.no_rooks.to_owned() } else { rooks.join(" ") }
}
