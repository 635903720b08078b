//! English for the Count view.

use rookery::{Engine, Method, Piece};

use super::plural::{lines_of, many, pieces};
use crate::text::entries::{Answer, Chart, Gallery, Heat};
use crate::text::numbers::{duration, plus_or_minus, rounded_wait};

pub const ANSWER: Answer = Answer {
    region: "Count",
    pieces: |piece| match piece {
        Piece::Rook => "Rooks (k)",
        Piece::Queen => "Queens (k)",
    },
    ways: |one, piece, k| {
        format!(
            "{} to place {}, no two in one {}",
            if one { "way" } else { "ways" },
            pieces(piece, k),
            lines_of(piece)
        )
    },
    estimated_ways: |piece, k| {
        format!("ways to place {}, estimated with a 95% margin", pieces(piece, k))
    },
    margin: |estimate| {
        if estimate.is_rough() {
            "rough estimate".to_owned()
        } else {
            format!("estimate {}", plus_or_minus(estimate.margin()))
        }
    },
    counting: "Counting…",
    hidden: "The answers are hidden.",
    reveal: "Reveal",
    how,
    not_started: "Not counted",
    would_take: |seconds| format!("This count would take {}.", roughly(seconds)),
    time_left: |seconds| format!("{} left", roughly(seconds)),
    start: "Count it",
    cancel: "Cancel",
    cancelled: "The count was cancelled.",
    waiting_for_k: "Type a whole number for k, 0 or more.",
    out_of_reach: "Too hard",
    not_counted: |piece, k| format!("to count the ways to place {}", pieces(piece, k)),
    too_hard: |piece, reachable| {
        let reason = match piece {
            Piece::Rook => {
                "no shortcut fits this board, and it is more than 32 on its shorter side"
            }
            Piece::Queen => "queens have no shortcut, and the search would take too long",
        };
        format!(
            "There is no exact count: {reason}. Up to {} would work, and so would a smaller or simpler board.",
            pieces(piece, reachable)
        )
    },
    at_most: |most| match most {
        0 => "No rook fits, because the board has no tiles.".to_owned(),
        1 => "Only 1 rook fits on this board.".to_owned(),
        _ => format!("At most {most} rooks fit on this board."),
    },
    no_room_for_queens: |k| {
        format!("ways: this board has no room for {}.", pieces(Piece::Queen, k))
    },
    walks_found_nothing: "No random walk has found a placement, so there is no estimate. Placements are rare here, if there are any.",
    use_k: |k| format!("Use k = {k}"),
    copy: "Copy the count",
};

pub const CHART: Chart = Chart {
    title: "Ways for every k",
    bar: |k, count| format!("k = {k}: {count}"),
    more: "More",
    log_scale: "Log scale",
    table: "Table",
    count: "Ways",
    export: "Export",
    download_csv: "Download as CSV",
    copy_csv: "Copy as CSV",
    copy_polynomial: |piece| match piece {
        Piece::Rook => "Copy the rook polynomial",
        Piece::Queen => "Copy the polynomial",
    },
    estimated_title: "Estimates for every k",
    formula: "Formula",
    formula_hint: |piece| match piece {
        Piece::Rook => {
            "This is the rook polynomial. The number before xᵏ is the count for k rooks."
        }
        Piece::Queen => "The number before xᵏ is the count for k queens.",
    },
    parts: |parts| {
        format!(
            "The board falls into {parts} parts that share no row or column, so their polynomials multiply."
        )
    },
    part: |letter| format!("Part {letter}"),
};

pub const HEAT: Heat = Heat {
    switch: "Heat map",
    legend: "Darker tiles are in more of the placements. The numbers are percentages.",
    share: |percent| format!("In {percent}% of the placements"),
    working: "Working out each tile’s share…",
    nothing: "No placement uses any tile, so there is nothing to shade.",
    too_hard: "A heat map takes one count for each tile, which is too slow on this board.",
};

pub const GALLERY: Gallery = Gallery {
    title: "Placements",
    range: |first, last, total| {
        let range = if first == last {
            format!("Placement {first}")
        } else {
            format!("Placements {first}–{last}")
        };
        total.map_or(range.clone(), |total| format!("{range} of {total}"))
    },
    placement: |number| format!("Placement {number}"),
    no_rooks: "no pieces",
    none: "There are no placements to show.",
    too_hard: "That placement is too hard to find on this board.",
    some: "Some placements",
    no_order: "These are in no order. Finding the first ones in reading order would take too long.",
    gave_up: "The search stopped after a few seconds. There may be placements that it did not reach.",
    finding: "Finding it…",
    listing: "Listing them…",
    jumps_need_count: "“Go to” needs the count first.",
    jumps_too_slow: "“Go to” takes many counts, which is too slow on this board.",
    go_to: "Go to",
    number: "Placement number",
    go: "Go",
    first: "First",
    last: "Last",
    random: "Random one",
    watch: "Watch the search find it",
    hide: "Hide",
    show: "Show",
};

fn roughly(seconds: u64) -> String {
    let (count, unit) = rounded_wait(seconds, ["second", "minute", "hour"]);
    format!("about {}", many(count, unit))
}

fn how(method: Method, ms: u64) -> String {
    let time = if ms == 0 { "under 1 ms".to_owned() } else { duration(ms) };
    let engine = match method.engine {
        Engine::None if method.uses_holes => {
            return format!("Counted in {time} by the formula for a full board.");
        }
        Engine::None => return format!("Counted in {time}, with nothing to search."),
        Engine::Dfs => "the memoised search",
        Engine::Flat => "the memoised search, a row at a time",
        Engine::Sweep => "the memoised search, merging columns",
        Engine::PlainDfs => "the plain search",
        Engine::Queens => "the pruned search, on bit sets",
        Engine::FewestFirst => "deciding the line with the fewest open tiles first",
        Engine::Dense => "Glynn’s formula",
    };
    let holes = if method.uses_holes { ", from the holes" } else { "" };
    let parts =
        if method.parts > 1 { format!(", in {} parts", method.parts) } else { String::new() };
    format!("Counted in {time} by {engine}{holes}{parts}.")
}
