//! A long count's progress, or the question of whether to start it.

use yew::prelude::*;

use super::counting::{SECOND, Wait};
use crate::components::buttons::button;
use crate::text::text;

/// Before this, a bar would only flash, and its estimate would be wild.
const SETTLING_MS: f64 = 300.0;

pub fn waiting(wait: Wait, allow: &Callback<Option<u64>>) -> Html {
    let words = &text().answer;
    match wait {
        Wait::Working { share, elapsed } if elapsed > SETTLING_MS => {
            let left = (share > 0.0)
                .then(|| (words.time_left)((elapsed * (1.0 - share) / share / 1000.0) as u64));
            html! {
                <div class="row waiting quiet">
                    <progress max="1000" value={((share * 1000.0) as u32).to_string()} aria-label={words.counting} />
                    <span>{for left}</span>
                    {button(words.cancel, Some(allow.reform(|_| None)))}
                </div>
            }
        }
        Wait::Held(wait) => html! {
            <div class="row waiting quiet">
                <span role="status">{(words.would_take)(wait / SECOND)}</span>
                <button type="button" class="primary" onclick={allow.reform(move |_| Some(wait))}>{words.start}</button>
            </div>
        },
        Wait::Working { .. } | Wait::TooHard(_) => html! { <span /> },
    }
}
