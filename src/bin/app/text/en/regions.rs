//! English for the region puzzle.

use rookery::Square;
use rookery::teach::puzzle::Effort;
use rookery::teach::puzzle::regions::{Advice, Deduction, Stage, Technique, Trail, Unit, UnitKind};
use rookery::teach::search::Rung;

use super::plural::{listed, many, rooks};
use crate::text::entries::{CellState, DayState, Regions};
use crate::text::numbers::letter;

pub const REGIONS: Regions = Regions {
    daily_title: |day| format!("Puzzle for {}, {} {}", day.weekday(), day.day(), day.month()),
    short_date: |day| format!("{} {}", day.day(), day.month()),
    rules: ["Place ", " rooks, one per row, column and region."],
    how_to: "Click a tile to place a rook. To cross tiles out, drag over them, or right-click one. A dot is a hole.",
    how_to_by_touch: "Tap a tile to place a rook. To cross tiles out, drag over them, or hold one. A dot is a hole.",
    tip: |level| match level {
        1 => "Look for a row, column or region with only one tile left.",
        2 => {
            "If a tile attacks all that is left of some row, column or region, no rook can go there. Cross it out."
        }
        3 => {
            "If two regions fit into two rows, no other region can use those rows. The same goes for three, and for columns."
        }
        _ => {
            "Sooner or later no rule will help. Then guess, follow what is forced, and undo it at the dead end."
        }
    },
    cell: |region, state, is_provisional| {
        let state = match state {
            CellState::Free => "free",
            CellState::Rook => "rook",
            CellState::Crossed => "crossed out",
            CellState::Attacked => "attacked",
        };
        format!("region {region}, {state}{}", if is_provisional { ", under a guess" } else { "" })
    },
    options: "Options for the puzzle",
    crosses_attacks: "Cross out attacked tiles",
    shows_time: "Show my time",
    guess: "Guess",
    place_guess: "Place the rook that you want to try.",
    under_guess: "Hollow rooks and dotted crosses rest on your guess. Place what it forces, or lift its rook to drop it.",
    undo_guess: "Undo the guess",
    dead_end: |unit, blames_guess| {
        let way_out = if blames_guess { "Undo the guess." } else { "A rook or a cross is wrong." };
        format!("Dead end: {} has no tile left. {way_out}", named(&[unit]))
    },
    guesses: "Open guesses",
    frame: |tile, followers| match followers {
        0 => format!("Try {}", place(tile)),
        _ => format!("Try {}, then {}", place(tile), rooks(followers)),
    },
    like_dfs: "This is the call stack of dfs: place, go deeper, undo.",
    solved: "Solved!",
    finished_by_hints: "Finished on hints.",
    effort: |Effort { hints, backtracks, .. }| {
        let hints = if hints == 0 { "No hints".to_owned() } else { many(hints as u64, "hint") };
        match backtracks {
            0 => format!("{hints}."),
            1 => format!("{hints}, and 1 guess undone."),
            _ => format!("{hints}, and {backtracks} guesses undone."),
        }
    },
    first_result: "Your first result stands: ",
    no_credit: "You had seen the solution, so it earns no credit.",
    time: "Time",
    streak: "Streak",
    days: |days| many(days as u64, "day"),
    next_in: |hours, minutes| match hours {
        0 => format!("Tomorrow’s puzzle comes in {minutes} min."),
        _ => format!("Tomorrow’s puzzle comes in {hours} h {minutes} min."),
    },
    copy_result: "Copy the result",
    outcome: |hints, is_hinted| match hints {
        _ if is_hinted => "💡 Finished on hints".to_owned(),
        0 => "✅ No hints".to_owned(),
        _ => format!("✅ {}", many(hints as u64, "hint")),
    },
    techniques: "The steps that solve it",
    technique: |technique| match technique {
        Technique::LastTile => "Take the last tile",
        Technique::Smothering => "Rule out an attacker",
        Technique::Confinement => "Spot a pair or triple",
        Technique::Trial => "Try and undo",
    },
    searches: "The calls that a search makes to solve it",
    watch: "Watch the computer solve it",
    order: |rung| match rung {
        Rung::Prune => "Row by row",
        _ => "Fewest first",
    },
    today: "Today",
    other_day: "This is another day’s puzzle.",
    open_today: "Play today’s",
    week: "The last seven days",
    weekdays: ["Sun", "Mon", "Tue", "Wed", "Thu", "Fri", "Sat"],
    hinted: "hints",
    day: |day, state| {
        let state = match state {
            DayState::Open => "",
            DayState::HalfDone => ", half done",
            DayState::Hinted => ", finished on hints",
            DayState::Solved => ", solved",
        };
        format!("{} {day}{state}", day.weekday())
    },
    days_solved: |days| match days {
        0 => "Everyone gets the same puzzle on the same date.".to_owned(),
        _ => format!("{} solved so far.", many(days as u64, "day")),
    },
};

pub fn place(tile: Square) -> String {
    format!("row {}, column {}", tile.row + 1, tile.column + 1)
}

/// `region B`, or `rows 2 and 5`. The units are all of one kind.
fn named(units: &[Unit]) -> String {
    let noun = match units[0].kind {
        UnitKind::Region => "region",
        UnitKind::Row => "row",
        UnitKind::Column => "column",
    };
    let name = |unit: &Unit| match unit.kind {
        UnitKind::Region => letter(unit.index).to_string(),
        UnitKind::Row | UnitKind::Column => (unit.index + 1).to_string(),
    };
    listed(noun, &units.iter().map(name).collect::<Vec<_>>())
}

pub fn advice(advice: &Advice, stage: Stage) -> String {
    match stage {
        Stage::WhereToLook => format!("{} Press Hint again for the reason.", where_to_look(advice)),
        Stage::Reason => reason(advice),
        Stage::Move if advice.drops_guess() => {
            format!("{} Your guess was built on that, so it is dropped.", made_move(advice))
        }
        Stage::Move => made_move(advice),
    }
}

fn where_to_look(advice: &Advice) -> String {
    match advice {
        Advice::WrongRook { tile, .. } | Advice::WrongCross { tile, .. } => {
            format!("Something in row {} is wrong.", tile.row + 1)
        }
        Advice::TakeBack { dead_end: unit }
        | Advice::Deduce(Deduction::LastTile { unit, .. } | Deduction::Smothering { unit, .. }) => {
            format!("Look at {}.", named(&[*unit]))
        }
        Advice::Deduce(Deduction::Confinement { inner, .. }) => {
            format!("Look at {} together.", named(inner))
        }
        Advice::Deduce(Deduction::Trial(trail)) => {
            format!("No rule helps here, so guess: try {}.", place(trail.rooks[0]))
        }
    }
}

fn reason(advice: &Advice) -> String {
    match advice {
        Advice::WrongRook { trail: Some(trail), .. } | Advice::Deduce(Deduction::Trial(trail)) => {
            failure(trail)
        }
        Advice::WrongRook { tile, trail: None, .. } => {
            format!("The puzzle cannot be finished with the rook in {}.", place(*tile))
        }
        Advice::WrongCross { tile, .. } => {
            format!("The tile in {} should not be crossed out.", place(*tile))
        }
        Advice::TakeBack { dead_end } => {
            format!("Under your guess, {} needs a rook and has no tile left.", named(&[*dead_end]))
        }
        Advice::Deduce(Deduction::LastTile { unit, .. }) => {
            format!("Only one tile is left in {}, and it needs a rook.", named(&[*unit]))
        }
        Advice::Deduce(Deduction::Smothering { unit, .. }) => format!(
            "A rook on a red cross would attack every ringed tile, and those are all that {} has left.",
            named(&[*unit])
        ),
        Advice::Deduce(Deduction::Confinement { inner, outer, .. }) => format!(
            "All that is left of {} lies in {}. Their {} fill those, so the red crosses are out.",
            named(inner),
            named(outer),
            rooks(inner.len())
        ),
    }
}

fn failure(Trail { rooks, dead_end }: &Trail) -> String {
    let first = place(rooks[0]);
    let dead_end = named(&[*dead_end]);
    match rooks.len() {
        1 => format!("A rook in {first} leaves {dead_end} with no tile."),
        _ => format!(
            "A rook in {first} forces the others, in the order shown. Then {dead_end} has no tile left."
        ),
    }
}

fn made_move(advice: &Advice) -> String {
    match advice {
        Advice::WrongRook { tile, .. } => format!("So {} is crossed out instead.", place(*tile)),
        Advice::WrongCross { tile, .. } => {
            format!("So the cross in {} is rubbed out.", place(*tile))
        }
        Advice::TakeBack { .. } => "So the guess is undone, and crossed out.".to_owned(),
        Advice::Deduce(Deduction::LastTile { tile, .. }) => {
            format!("So a rook goes in {}.", place(*tile))
        }
        Advice::Deduce(Deduction::Trial(_)) => {
            "Here is that guess, played to its dead end. Now undo it.".to_owned()
        }
        Advice::Deduce(deduction) => {
            let tiles: Vec<String> =
                deduction.out().iter().map(|tile| format!("({tile})")).collect();
            format!("So {} can be crossed out.", listed("tile", &tiles))
        }
    }
}
