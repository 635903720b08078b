//! English for the Worksheet view.

use crate::text::entries::Worksheet;

pub const WORKSHEET: Worksheet = Worksheet {
    title: "Worksheet",
    purpose: "One page to hand out, and its key on a page of its own.",
    print: "Print",
    another: "Another sheet",
    names: "For a different sheet each, paste your class’s names, one a line",
    names_hint: "Names stay in this tab. They are not stored, and no link has them. A student’s link hides the key, but Reveal shows it.",
    too_many_names: |most| {
        format!("Only the first {most} names have sheets. Do the rest as a second list.")
    },
    save_table: "Save links and answers as CSV",
    table_columns: ["Name", "Link", "1a", "1b", "1c", "2", "3a", "3b"],
    seed: "Seed",
    making: "Making the sheets…",
    heading: "Backtracking",
    name: "Name: ",
    sheet: |seed| format!("Sheet {seed}"),
    tasks: [
        "Rooks stand on tiles (squares) and attack along their row and column, across holes (dots) too. In how many ways can k identical rooks stand with none attacking another?",
        "The search tries each free tile of a row (c1 is column 1), and then skips the row. A call returns 1 if all k rooks stand, 0 if no row is left, and otherwise the sum of the calls below it. Write in each circle what it returns.",
        "Place one rook in each row, each column and each outlined region. Dark squares are holes.",
    ],
    skip: "skip",
    puzzle: |rows| format!("Regions, row by row: {rows}"),
    key: "Key",
};
