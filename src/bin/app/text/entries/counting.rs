//! The entries for the Count view.

use rookery::Method;

pub struct Answer {
    pub region: &'static str,
    pub rooks: &'static str,
    /// From whether there is exactly one way, and k.
    pub ways: fn(bool, usize) -> String,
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
    pub not_counted: fn(usize) -> String,
    /// From the largest k that would work.
    pub too_hard: fn(usize) -> String,
    pub at_most: fn(usize) -> String,
    pub use_k: fn(usize) -> String,
    pub copy: &'static str,
}

pub struct Chart {
    pub title: &'static str,
    pub bar: fn(usize, &str) -> String,
    pub log_scale: &'static str,
    pub table: &'static str,
    pub count: &'static str,
    pub export: &'static str,
    pub download_csv: &'static str,
    pub copy_csv: &'static str,
    pub copy_polynomial: &'static str,
    pub too_hard: &'static str,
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
