//! English for the Watch view.

use rookery::Piece;
use rookery::teach::search::tree::{Kind, Node};
use rookery::teach::search::{Branch, Line, LineKind, Move, Rung, Shape, Stop};

use super::plural::many;
use crate::text::entries::{Player, Tree, Watch};
use crate::text::numbers::{letters, times};

pub const WATCH: Watch = Watch {
    job: "Step through the search",
    first_job: "Start with a small search",
    or_starter: "or the 5 × 5",
    program: "Program",
    shape: |shape, piece| match shape {
        Shape::Skip => "Place, then skip",
        Shape::SkipFirst => "Skip, then place",
        Shape::Next if piece == Piece::Queen => "Pick the next queen",
        Shape::Next => "Pick the next rook",
    },
    strategy: "Strategy",
    rung: |rung| match rung {
        Rung::Plain => "Plain",
        Rung::Prune => "Prune",
        Rung::Memo => "Memoise",
        Rung::PruneAndMemo => "Prune and memoise",
        Rung::Lookahead => "Look ahead",
        Rung::Fewest => "Fewest first",
    },
    rung_hint: |rung| match rung {
        Rung::Plain => "Go row by row, and follow every branch to its end",
        Rung::Prune => "Give up when fewer rows are left than pieces",
        Rung::Memo => "Remember the answer for each row and set of used columns",
        Rung::PruneAndMemo => "Give up early, and remember answers",
        Rung::Lookahead => "Give up when too few lines still have an open tile",
        Rung::Fewest => "Look ahead, and decide the line with the fewest open tiles next",
    },
    first: ("Stop at the first", "End the search at the first placement that it finds"),
    remove_regions: "Remove the regions",
    line: line_name,
    open_tiles: "open tiles in each line",
    broken_programs: "Broken programs",
    about_bug: "Broken on purpose: see why",
    cut_short: |calls| {
        format!(
            "This search was stopped after {calls} calls, before its end. The totals cover only those."
        )
    },
    more: "More",
    preparing: "Preparing the search…",
    too_large: |side| {
        let limit = side.map_or("20 million calls".to_owned(), |side| format!("{side} × {side}"));
        format!(
            "This program can be followed up to {limit}, and this search is larger. If you change the board, Undo brings it back."
        )
    },
    try_pruning: "Try it with pruning",
    try_fewest: "Find one placement, fewest first",
    crop: "Keep its top left corner",
    load_small: "Open a small example",
    past_the_end: "This search ends before the step in the link, so its last step is shown.",
    narration: super::narration::narrate,
    hidden_sum: "This call has its answer, which is hidden for now.",
    code: "Code",
    code_menu: "Options for the code",
    language: "Language",
    counter_style: "Add to a counter",
    memo_needs_return: "A memo keeps what each call returns, so it cannot use a shared counter.",
    first_needs_return: "To stop early, each call must return whether it found a placement.",
    copy_program: "Copy the whole program, ready for the judge",
    diff_note: "− is correct code that the bug removes, and + is what it adds.",
    rectangle_note: "The board has n rows and m columns.",
    stack: "Call stack",
    no_row: "end",
    go_to_call: "Go to the start of this call",
    stack_columns: ["Row", "Placed", "Ways", "Resumes at"],
    line_heading: "Line",
    resumes: |own_row, branch| match branch {
        Some(Branch::Tile(tile)) if Some(tile.row) == own_row => {
            format!("column {}", tile.column)
        }
        Some(Branch::Tile(tile)) => format!("tile ({},{})", tile.row, tile.column),
        Some(Branch::Skip) => "the skip".to_owned(),
        None => "the return".to_owned(),
    },
    found: "Found so far",
    none_found: "Placements appear here as the search finds them.",
    from_memo: |ways| format!("+{ways} memo"),
    earlier: |count| format!("and {count} before these"),
    comparison: "Compare the calls",
    rival: "Compare with",
    too_wide: |side| format!("This one can be followed only up to {side} × {side}."),
    wins: |winner, loser, ratio, is_whole| match (is_whole, ratio < 1.01) {
        (true, true) => format!("“{loser}” makes slightly more calls than “{winner}”."),
        (true, false) => {
            format!("“{loser}” makes {} times as many calls as “{winner}”.", times(ratio))
        }
        (false, _) => format!(
            "“{loser}” was stopped before its end, at {} times the calls of “{winner}”.",
            times(ratio)
        ),
    },
    cleverer_loses: " The cleverer one loses here. It saves calls where dead ends are many, and adds calls where placements are.",
    calls_cost_more: " Looking ahead takes more work in each call, so the gain in time is smaller.",
    tie: "Both make the same number of calls.",
    undecided: "One was stopped before its end, so these figures do not tell which makes fewer calls.",
    outline_note: "Each tree is drawn to its own scale. A triangle stands for many calls.",
    memo_is_idle: "When the memo answers a call, the earlier call that it remembers appears here.",
    earlier_call: |step| format!("Step {step}"),
    this_call: "Now",
    go_to_earlier_call: "Go to the earlier call",
};

pub const PLAYER: Player = Player {
    action: |action| match action {
        Move::Start => "Start",
        Move::Back => "Back",
        Move::Forward => "Step",
        Move::Over => "Over",
        Move::Out => "Out",
        Move::NextPlacement => "Next placement",
        Move::End => "End",
    },
    action_hint: |action| match action {
        Move::Start => "Go to the start (Home)",
        Move::Back => "One step back (← or Page Up)",
        Move::Forward => "One step on (→ or Page Down)",
        Move::Over => "Step, running a whole call at once (O)",
        Move::Out => "Run until this call returns (U)",
        Move::NextPlacement => "Run until the count goes up (N)",
        Move::End => "Go to the end (End)",
    },
    play: "Play",
    pause: "Pause",
    play_hint: "Play or pause (P)",
    all_moves: "More ways to move",
    speed: "Speed (− and +)",
    steps_a_second: |steps| format!("{steps}/s"),
    scrubber: "Position in the search",
    step: "Step",
    go_to_step: "Go to step (G)",
    call: "call",
    found: "found",
    of: "of",
};

pub const TREE: Tree = Tree {
    title: "Tree",
    menu: "Options for the tree",
    zoom_in: "Zoom in",
    zoom_out: "Zoom out",
    fit: "Fit the tree in view",
    whole: "Draw every call",
    save: "Save as SVG",
    future: "Show what is still to come",
    keys_hint: "↑ or ↓ starts a walk of the tree, arrows move, Enter goes there, and Esc ends it.",
    edge: |branch, names_row| match branch {
        Branch::Tile(tile) if names_row => format!("({},{})", tile.row, tile.column),
        Branch::Tile(tile) => format!("col {}", tile.column),
        Branch::Skip => "skip".to_owned(),
    },
    stop: |stop| match stop {
        Stop::Found => "found",
        Stop::DeadEnd | Stop::NoRoom => "dead end",
        Stop::Pruned => "pruned",
        Stop::Remembered => "memo",
    },
    ways: |ways| many(ways, "way"),
    calls: |calls| many(calls, "call"),
    bundle: |count| format!("{count} more"),
    describe,
};

pub fn kind_name(kind: LineKind) -> &'static str {
    match kind {
        LineKind::Region => "region",
        LineKind::Row => "row",
        LineKind::Column => "column",
    }
}

pub fn line_name(Line { kind, index }: Line) -> String {
    match kind {
        LineKind::Region => format!("region {}", letters(index)),
        _ => format!("{} {}", kind_name(kind), index),
    }
}

fn describe(node: Option<&Node>) -> String {
    let Some(node) = node else { return "A call. Click to go there.".to_owned() };
    let what = match node.kind {
        Kind::Stop(Stop::Found) => "A placement".to_owned(),
        Kind::Stop(Stop::DeadEnd | Stop::NoRoom) => "A dead end".to_owned(),
        Kind::Stop(Stop::Pruned) => "Pruned".to_owned(),
        Kind::Stop(Stop::Remembered) => format!("{} from the memo", many(node.ways, "placement")),
        _ if node.words.is_some() => many(node.calls, "call"),
        _ => format!("{} in {}", many(node.ways, "placement"), many(node.calls, "call")),
    };
    format!("{what}. Click to go there.")
}
