//! The board as the search sees it, with `used[]` under its columns.

use std::rc::Rc;

use crate::markup::*;
use rookery::bits;
use rookery::teach::search::{Event, Moment, Stop};
use rookery::{Board, Square};

use crate::components::board::grid::{Grid, Overlay};

pub fn stage(board: &Rc<Board>, moment: Option<&Moment>) -> Grid {
    let rooks: Vec<_> = moment.iter().flat_map(|moment| moment.rooks()).collect();
    let overlay = moment.map(overlay).unwrap_or_default();
    let used = moment.map_or(0, |moment| moment.used);
    let flags = (0..board.columns()).map(|column| {
        let is_used = bits::contains(used, column);
        let reads = |(square, class): &(Square, _)| square.column == column && *class != "found";
        let is_read = overlay.cells.iter().any(reads);
        span("").class_if(is_used, "set").class_if(is_read, "read").child(usize::from(is_used))
    });
    let name = tag("code").class("used-name").child("used[ ]");
    let footer = fragment(div("used").children(flags), name);
    Grid { overlay, footer, ..Grid::new(board, rooks) }
}

fn overlay(moment: &Moment) -> Overlay {
    let (row, cells) = match moment.event {
        Event::Place(tile) => (tile.row, vec![(tile, "placed")]),
        Event::Undo(tile) => (tile.row, vec![(tile, "lifted")]),
        Event::Blocked(tile) => {
            let holder = moment.holder(tile.column).map(|rook| (rook, "holder"));
            (tile.row, holder.into_iter().chain([(tile, "blocked")]).collect())
        }
        Event::Stop(Stop::Found) => {
            (moment.frame.row, moment.rooks().map(|rook| (rook, "found")).collect())
        }
        _ => (moment.frame.row, Vec::new()),
    };
    let passed = (0..row)
        .filter(|&row| moment.rooks().all(|rook| rook.row != row))
        .map(|row| (row, "skipped"));
    let current = match moment.event {
        Event::Skip => Some((row, "current skipped")),
        Event::Stop(Stop::Found) | Event::Return(Some(Stop::Found)) => None,
        _ => (!moment.is_end()).then_some((row, "current")),
    };
    Overlay { shows_attacks: true, cells, rows: passed.chain(current).collect() }
}
