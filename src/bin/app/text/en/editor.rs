//! English for editing a board.

use rookery::Piece;
use rookery::teach::examples::Example;

use crate::text::entries::Editor;

pub const EDITOR: Editor = Editor {
    board: "Board",
    cell: |row, column| format!("Tile at row {row}, column {column}"),
    piece_here: |piece| match piece {
        Piece::Rook => "A rook stands here",
        Piece::Queen => "A queen stands here",
    },
    piece: "Piece",
    pieces: |piece| match piece {
        Piece::Rook => "Rooks",
        Piece::Queen => "Queens",
    },
    rule: |piece| match piece {
        Piece::Rook => " Rooks stand on tiles (#) and attack across holes (.).",
        Piece::Queen => " Queens attack along diagonals too, and across holes.",
    },
    hole_here: "This is a hole",
    examples: "Examples",
    example,
    size: |rows, columns| format!("Size: {rows} × {columns}"),
    rows: "Rows",
    columns: "Columns",
    both_sides: "Square sizes",
    undo: "Undo",
    redo: "Redo",
    fill: "Fill",
    clear: "Clear",
    invert: "Invert",
    random: "Random",
    zoom_in: "Enlarge the board",
    zoom_out: "Shrink the board",
    as_text: "Text",
    save_as: |format| format!("Save the board as {format}"),
    close_text: "Close the text",
    board_text: "The board as text",
    text_hint: "Type # and . here, or paste judge input or the cells of a spreadsheet.",
    copy_judge_input: "Copy as judge input",
    hint: "Click a cell to add or remove a tile.",
    touch_hint: "Tap a cell to add or remove a tile.",
    keys_hint: "Arrows move, Space adds or removes a tile, and Shift with an arrow paints. Ctrl+Z undoes.",
};

fn example(example: Example) -> (&'static str, &'static str) {
    match example {
        Example::Starter => {
            ("Irregular 5 × 5", "With fewer rooks than rows, some rows must stay empty.")
        }
        Example::Tiny => ("Tiny 3 × 3", "Small enough to follow its whole search, call by call."),
        Example::FirstSample => {
            ("Judge’s sample 1", "One rook, two tiles: the first case of POJ 1321.")
        }
        Example::SecondSample => {
            ("Judge’s sample 2", "Every rook is forced, so many wrong programs pass it.")
        }
        Example::Diagnostic => {
            ("Diagnostic", "Each bug in the Bug lab prints a different number here.")
        }
        Example::Chessboard => {
            ("Full 8 × 8", "Each placement of 8 rooks is a permutation: 8! in all.")
        }
        Example::EightQueens => {
            ("Eight queens", "The best known backtracking problem, where pruning really pays.")
        }
        Example::Staircase => ("Staircase", "Counts the ways to split 7 things into 7 − k groups."),
        Example::Derangements => ("Derangements", "Six letters, and not one in its own envelope."),
        Example::Menage => {
            ("Ménage", "Seven couples at a round table, nobody beside their partner.")
        }
        Example::Disc => {
            ("Disc", "Far too many to list, yet its round shape makes it quick to count.")
        }
        Example::Largest => {
            ("Full 64 × 64", "The largest board, with counts of more than 90 digits.")
        }
    }
}
