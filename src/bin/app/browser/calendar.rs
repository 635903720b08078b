//! Dates, where the person is.

use js_sys::Date;
use rookery::teach::puzzle::PuzzleId;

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
