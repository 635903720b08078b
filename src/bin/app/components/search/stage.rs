//! The board as the search sees it, with `used[]` under its columns.

use std::rc::Rc;

use rookery::Board;
use rookery::internal::bits;
use rookery::internal::search::{Event, Moment, Stop};
use yew::prelude::*;

use crate::components::board::grid::{Grid, Overlay};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub board: Rc<Board>,
    pub moment: Option<Rc<Moment>>,
}

#[component]
pub fn Stage(Props { board, moment }: &Props) -> Html {
    let rooks: Vec<_> = moment.iter().flat_map(|moment| moment.rooks()).collect();
    let overlay = moment.as_deref().map(overlay).unwrap_or_default();
    let used = moment.as_ref().map_or(0, |moment| moment.used);
    let flags = (0..board.columns()).map(|column| {
        let is_used = bits::contains(used, column);
        let is_read = overlay.cells.iter().any(|(square, class)| square.column == column && *class != "found");
        html! { <span key={column} class={classes!(is_used.then_some("set"), is_read.then_some("read"))}>{u8::from(is_used)}</span> }
    });
    let flags: Html = flags.collect();
    html! {
        <Grid {board} {rooks} {overlay}>
            <div class="used">{flags}</div>
            <code class="used-name">{"used[ ]"}</code>
        </Grid>
    }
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
