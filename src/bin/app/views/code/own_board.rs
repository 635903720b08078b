//! The board while a person's own program is stepped: its rooks, and its marks beside their lines.

use std::rc::Rc;

use rookery::teach::marks::{CellMark, Marks};
use rookery::teach::trace::Trace;
use rookery::teach::trace::rooks::{Astray, Axis, MarkArray, Rooks, Slip};
use rookery::{Board, Square};
use yew::prelude::*;

use crate::ui::board::Grid;

#[derive(Properties, PartialEq)]
pub struct OwnBoardProps {
    pub board: Rc<Board>,
    pub trace: Rc<Trace>,
    pub step: u64,
    pub rooks: Rc<Rooks>,
    /// If it is at this step.
    pub astray: Option<Astray>,
}

#[component]
pub fn OwnBoard(OwnBoardProps { board, trace, step, rooks, astray }: &OwnBoardProps) -> Html {
    let mut standing: Vec<Square> = rooks.at(trace, *step).to_vec();
    standing.retain(|&rook| board.contains(rook));
    let cells = match astray.as_ref().map(|astray| &astray.slip) {
        Some(&Slip::Clash(rook, other)) => {
            vec![(rook, CellMark::Blocked), (other, CellMark::Holder)]
        }
        Some(&(Slip::Cleared(_, square) | Slip::NotATile(square))) => {
            vec![(square, CellMark::Holder)]
        }
        Some(&Slip::NeverTries(square)) => vec![(square, CellMark::Choice)],
        _ => Vec::new(),
    };
    let view_marks = |marks: &MarkArray| {
        let is_for_rows = marks.axis == Axis::Rows;
        let lines = if is_for_rows { board.rows() } else { board.columns() };
        let values = marks.at(trace, *step, lines).unwrap_or(vec![false; lines]);
        html! {
            <>
                <div class={classes!("used", is_for_rows.then_some("of-rows"))} data-testid="own-marks">
                    for (line, is_set) in values.into_iter().enumerate() {
                        <span key={line} class={is_set.then_some("set")} title={marks.entry(line)}>{ u8::from(is_set) }</span>
                    }
                </div>
                <code class={classes!("used-name", is_for_rows.then_some("of-rows"))}>{ &marks.name }</code>
            </>
        }
    };
    html! {
        <Grid {board} rooks={standing.clone()} own_rooks={standing} marks={Marks { cells, ..Marks::default() }}>
            { for rooks.reading.marks.iter().map(view_marks) }
        </Grid>
    }
}
