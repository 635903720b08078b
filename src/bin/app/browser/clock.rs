//! The time and chance, of which the core has neither, and work that must not take too long at once.

use std::future::poll_fn;

use gloo::timers::future::TimeoutFuture;
use rookery::job::{Job, Pace};
use time::{Date, UtcDateTime};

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

/// The date where the person is.
pub fn today() -> Date {
    let now = js_sys::Date::new_0();
    let local_ms = now.get_time() - now.get_timezone_offset() * 60_000.0;
    let local = UtcDateTime::from_unix_timestamp((local_ms / 1000.0) as i64);
    local.unwrap_or(UtcDateTime::UNIX_EPOCH).date()
}

/// Rounded up. A day on which the clocks change has its true length.
pub fn minutes_to_midnight() -> u64 {
    let now = js_sys::Date::new_0();
    // JavaScript carries a day past the month's end over into the next.
    let midnight = js_sys::Date::new_with_year_month_day(
        now.get_full_year(),
        now.get_month() as i32,
        now.get_date() as i32 + 1,
    );
    ((midnight.get_time() - now.get_time()) / 60_000.0).ceil() as u64
}
