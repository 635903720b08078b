//! The entries for the Count view.

use rookery::estimate::Estimate;
use rookery::{Method, Piece, Square};

pub struct Answer {
    pub region: &'static str,
    /// The label of k.
    pub pieces: fn(Piece) -> &'static str,
    /// From whether there is exactly one way, the piece and k.
    pub ways: fn(bool, Piece, usize) -> String,
    pub estimated_ways: fn(Piece, usize) -> String,
    /// It says that this is an estimate, and how good a one.
    pub margin: fn(&Estimate) -> String,
    pub counting: &'static str,
    pub hidden: &'static str,
    pub reveal: &'static str,
    /// From the method and the milliseconds that it took.
    pub how: fn(Method, u64) -> String,
    pub not_started: &'static str,
    /// From seconds, as is the next.
    pub would_take: fn(u64) -> String,
    pub time_left: fn(u64) -> String,
    pub start: &'static str,
    pub cancel: &'static str,
    pub cancelled: &'static str,
    pub waiting_for_k: &'static str,
    pub out_of_reach: &'static str,
    pub not_counted: fn(Piece, usize) -> String,
    /// From the largest k that would work.
    pub too_hard: fn(Piece, usize) -> String,
    pub at_most: fn(usize) -> String,
    /// From k.
    pub no_room_for_queens: fn(usize) -> String,
    pub walks_found_nothing: &'static str,
    pub use_k: fn(usize) -> String,
    pub copy: &'static str,
}

pub struct Chart {
    pub title: &'static str,
    pub bar: fn(usize, &str) -> String,
    pub more: &'static str,
    pub log_scale: &'static str,
    pub table: &'static str,
    pub count: &'static str,
    pub export: &'static str,
    pub download_csv: &'static str,
    pub copy_csv: &'static str,
    pub copy_polynomial: fn(Piece) -> &'static str,
    pub estimated_title: &'static str,
    pub formula: &'static str,
    pub formula_hint: fn(Piece) -> &'static str,
    /// From their number.
    pub parts: fn(usize) -> String,
    /// From its letter.
    pub part: fn(&str) -> String,
}

pub struct Pins {
    pub tool: fn(Piece) -> &'static str,
    pub hint: fn(Piece) -> String,
    pub hint_for_large: fn(Piece) -> String,
    pub click_to_lift: fn(Piece) -> String,
    pub lift_all: &'static str,
    /// What follows the number of placements with the pins. From the total, and the number of pins.
    pub of_total: fn(Option<&str>, Piece, usize) -> String,
    pub would_remain: fn(Piece, &str) -> String,
    pub leads_nowhere: &'static str,
    pub too_slow: &'static str,
    pub dead_end: fn(Piece) -> String,
    pub is_placement: &'static str,
    pub too_many: fn(Piece) -> String,
    pub hole: fn(Piece) -> String,
    /// From the attacker's square, and the tile's.
    pub attacked: fn(Piece, Square, Square) -> String,
    /// From k, as is the next.
    pub all_placed: fn(Piece, usize) -> String,
    pub collect: fn(Piece, usize) -> String,
    pub collected: fn(usize) -> String,
}

pub struct Heat {
    pub switch: &'static str,
    pub legend: &'static str,
    pub share: fn(&str) -> String,
    pub working: &'static str,
    pub nothing: &'static str,
    pub too_hard: &'static str,
}

pub struct Gallery {
    pub title: &'static str,
    /// From the first and last numbers on the page, and the total if it is known.
    pub range: fn(&str, &str, Option<&str>) -> String,
    pub placement: fn(&str) -> String,
    pub no_rooks: &'static str,
    pub none: &'static str,
    pub too_hard: &'static str,
    /// The title and the note for placements that are in no order.
    pub some: &'static str,
    pub no_order: &'static str,
    pub gave_up: &'static str,
    pub finding: &'static str,
    pub listing: &'static str,
    pub jumps_need_count: &'static str,
    pub jumps_too_slow: &'static str,
    pub go_to: &'static str,
    pub number: &'static str,
    pub go: &'static str,
    pub last: &'static str,
    pub first: &'static str,
    pub random: &'static str,
    pub watch: &'static str,
    pub hide: &'static str,
    pub show: &'static str,
}
