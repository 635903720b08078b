//! The time and chance, of which the core has neither, and work that must not take too long at once.

use js_sys::Date;
use rookery::teach::puzzle::PuzzleId;
use std::future::poll_fn;

use gloo::timers::future::TimeoutFuture;
use rookery::job::{Job, Pace};

const SLICE_MS: f64 = 8.0;
/// The effort between two looks at the clock.
const BUDGET: u64 = 100_000;

/// Milliseconds, on a clock that only goes forward.
pub fn now() -> f64 {
    gloo::utils::window().performance().map_or_else(js_sys::Date::now, |clock| clock.now())
}

/// Does `work` on this thread, and lets the browser draw and hear input between its slices.
pub async fn in_slices<T>(work: impl AsyncFnOnce(&Pace) -> T) -> T {
    let mut job = Job::new(work);
    let mut deadline = now() + SLICE_MS;
    loop {
        if let Some(result) = poll_fn(|context| job.poll_slice(BUDGET, context)).await {
            return result;
        }
        if now() > deadline {
            TimeoutFuture::new(0).await;
            deadline = now() + SLICE_MS;
        }
    }
}

pub fn fresh_seed() -> u64 {
    // A JavaScript number holds 53 bits.
    (js_sys::Math::random() * (1_u64 << 53) as f64) as u64
}

pub struct Day {
    /// Such as `2026-12-25`.
    pub date: String,
    /// 0 is Sunday.
    pub weekday: usize,
}

impl Day {
    pub fn puzzle(&self) -> PuzzleId {
        PuzzleId::daily(&self.date).unwrap_or_default()
    }
}

pub fn days_ago(days: i32) -> Day {
    let now = Date::new_0();
    // `Date` carries a day below 1 over into the month before.
    let day = now.get_date() as i32 - days;
    let then = Date::new_with_year_month_day(now.get_full_year(), now.get_month() as i32, day);
    let date =
        format!("{}-{:02}-{:02}", then.get_full_year(), then.get_month() + 1, then.get_date());
    Day { date, weekday: then.get_day() as usize }
}
