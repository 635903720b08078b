use rookery::Square;
use rookery::state::{Edit, Editor};

use crate::board;

fn at(row: usize, column: usize) -> Square {
    Square { row, column }
}

fn resize(rows: usize, columns: usize) -> Edit {
    Edit::Resize { rows, columns }
}

/// Applies each group of edits in turn, and checks the board and k after it.
fn check(start: &str, steps: &[(&[Edit], &str)]) {
    let mut editor = Editor::new((board(start), 1).into());
    for (edits, expected) in steps {
        edits.iter().for_each(|edit| editor.apply(edit.clone()));
        let setup = editor.setup();
        assert_eq!(
            format!("{} {}", setup.board.spelled('#', '.', '/'), setup.k),
            *expected,
            "after {edits:?}"
        );
    }
}

#[test]
fn a_stroke_fills_gaps_paints_one_way_and_is_one_undo_step() {
    check(
        "..#./..../..../....",
        &[
            (
                &[Edit::Toggle(at(0, 0)), Edit::PaintTo(at(0, 3)), Edit::PaintTo(at(3, 0))],
                "####/..#./.#../#... 1",
            ),
            (&[Edit::Release, Edit::PaintTo(at(3, 3))], "####/..#./.#../#... 1"),
            (&[Edit::Undo], "..#./..../..../.... 1"),
            (&[Edit::Redo], "####/..#./.#../#... 1"),
        ],
    );
}

#[test]
fn a_stroke_that_leaves_the_board_draws_no_line_back() {
    check(
        "....",
        &[(&[Edit::Toggle(at(0, 0)), Edit::LeaveBoard, Edit::PaintTo(at(0, 3))], "#..# 1")],
    );
}

#[test]
fn resizing_keeps_the_drawing_even_through_a_smaller_size() {
    check(
        "#./..",
        &[
            (&[resize(1, 1)], "# 1"),
            (&[resize(2, 3)], "#.#/..# 1"),
            (&[Edit::Undo], "#./.. 1"),
            (&[resize(0, 0)], "# 1"),
        ],
    );
}

#[test]
fn undo_covers_k_and_skips_edits_that_changed_nothing() {
    check(
        "#.",
        &[
            (
                &[
                    Edit::Invert,
                    Edit::Fill,
                    Edit::Fill,
                    Edit::TypeK(1),
                    Edit::TypeK(12),
                    Edit::TypeK(123),
                ],
                "## 123",
            ),
            (&[Edit::Undo], "## 1"),
            (&[Edit::Undo], ".# 1"),
            (&[Edit::Clear, Edit::Redo], ".. 1"),
            (&[Edit::Undo, Edit::Undo, Edit::Undo], "#. 1"),
        ],
    );
}
