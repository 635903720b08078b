//! The board while a person's own program is stepped: its rooks, and its marks beside their lines.

use rookery::Square;
use rookery::teach::marks::{CellMark, Marks};
use rookery::teach::trace::rooks::{Axis, MarkArray, Slip};
use yew::prelude::*;

use super::work::Ran;
use crate::ui::board::Grid;

/// `None` if the run has no rooks that could be told. `on_press` is as for [`Grid`].
pub fn view_own_board(ran: &Ran, step: u64, on_press: Option<Callback<Square>>) -> Option<Html> {
    let observed = ran.outcome.as_ref().ok()?;
    let (trace, rooks) = observed.trace.as_ref().zip(observed.rooks.as_ref())?;
    let astray = observed.astray.as_ref().filter(|astray| astray.step == step);
    let board = &ran.setup.board;
    let mut standing: Vec<Square> = rooks.at(trace, step).to_vec();
    standing.retain(|&rook| board.contains(rook));
    let cells = match astray.map(|astray| &astray.slip) {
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
        let values = marks.at(trace, step, lines).unwrap_or(vec![false; lines]);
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
    Some(html! {
        <Grid {board} rooks={standing.clone()} own_rooks={standing} marks={Marks { cells, ..Marks::default() }} {on_press}>
            { for rooks.reading.marks.iter().map(view_marks) }
        </Grid>
    })
}
