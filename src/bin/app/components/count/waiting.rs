//! A long count's progress, or the question of whether to start it.

use crate::markup::*;

use super::counting::{SECOND, Wait};
use crate::components::buttons::button;
use crate::text::text;

/// Before this, a bar would only flash, and its estimate would be wild.
const SETTLING_MS: f64 = 300.0;

pub fn waiting(wait: Wait, allow: &Callback<Option<u64>>) -> Option<Tag> {
    let words = &text().answer;
    match wait {
        Wait::Working { share, elapsed } if elapsed > SETTLING_MS => {
            let left = (share > 0.0)
                .then(|| (words.time_left)((elapsed * (1.0 - share) / share / 1000.0) as u64));
            let bar = tag("progress").attr("max", "1000").attr("value", (share * 1000.0) as usize);
            Some(
                div("row waiting quiet")
                    .child(bar.label(words.counting))
                    .child(span("").child(left))
                    .child(button(words.cancel, allow.reform(|_| None))),
            )
        }
        Wait::Held(wait) => Some(
            div("row waiting quiet")
                .child(span("").role("status").child((words.would_take)(wait / SECOND)))
                .child(button(words.start, allow.reform(move |_| Some(wait))).class("primary")),
        ),
        Wait::Working { .. } | Wait::TooHard(_) => None,
    }
}
