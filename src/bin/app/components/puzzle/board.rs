//! A puzzle's board, marked with the answer to the latest turn.

use std::rc::Rc;

use rookery::Square;
use rookery::bits;
use rookery::teach::puzzle::{Choice, Feedback, Goal, Hint, Play, Turn};

use crate::components::board::grid::{Grid, Overlay};
use crate::components::board::input::Clicks;
use crate::markup::*;

pub fn board(play: &Play, take: &Callback<Turn>) -> Grid {
    let (now, puzzle) = (&play.now, &play.puzzle);
    let (mut board, mut rooks) = (now.board.clone(), now.rooks.clone());
    let mut overlay =
        Overlay { shows_attacks: puzzle.is_guided && !play.is_solved(), ..Overlay::default() };
    match (&puzzle.goal, play.shows_solution) {
        (Goal::Unique(solution), true) => {
            (rooks, overlay.shows_attacks) = (solution.squares().to_vec(), false)
        }
        (Goal::Build { solution, .. }, true) => board = Rc::new(solution.clone()),
        _ => {}
    }
    mark_feedback(play, &mut overlay);
    match &puzzle.goal {
        Goal::Unique(_) if play.is_solved() => mark(&mut overlay, &rooks, "found"),
        Goal::Build { .. } => mark(&mut overlay, &play.changes(&board), "placed"),
        Goal::Trace(_, script) if !play.is_solved() => {
            let row = script[now.decided].before.frame.row;
            match now.decided.checked_sub(1).map(|latest| script[latest].choice) {
                // Where the search goes from here is for the player to work out.
                Some(Choice::Count) => mark(&mut overlay, &rooks, "found"),
                Some(Choice::GiveUp) => {}
                latest => {
                    if let Some(Choice::Lift(tile)) = latest {
                        mark(&mut overlay, &[tile], "lifted");
                    }
                    overlay.rows.push((row, "current"));
                    let empty = (0..row).filter(|&row| rooks.iter().all(|rook| rook.row != row));
                    overlay.rows.extend(empty.map(|row| (row, "skipped")));
                }
            }
        }
        _ => {}
    }
    Grid { overlay, clicks: Clicks::Report(take.reform(Turn::Press)), ..Grid::new(&board, rooks) }
}

fn mark(overlay: &mut Overlay, squares: &[Square], class: &'static str) {
    overlay.cells.extend(squares.iter().map(|&square| (square, class)));
}

fn mark_feedback(play: &Play, overlay: &mut Overlay) {
    match play.feedback {
        Some(Feedback::Attacked { tile, by }) => {
            overlay.cells = vec![(tile, "blocked"), (by, "holder")]
        }
        Some(Feedback::New(index)) => {
            mark(overlay, play.now.found[index].squares(), "found lifted")
        }
        Some(Feedback::Repeat(index)) => {
            mark(overlay, play.now.found[index].squares(), "holder lifted")
        }
        Some(Feedback::Hint(Hint::Missing { first, .. })) => mark(overlay, &[first], "placed"),
        Some(Feedback::Hint(Hint::Forced(row) | Hint::Change { row, .. })) => {
            overlay.rows.push((row, "current"))
        }
        Some(Feedback::Hint(Hint::Squeezed { rows, .. })) => {
            overlay.rows.extend(bits::members(rows).map(|row| (row, "current")));
        }
        _ => {}
    }
}
