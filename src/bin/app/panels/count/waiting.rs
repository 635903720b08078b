//! A long count's progress, or the question of whether to start it.

use yew::prelude::*;

use super::counting::{Permission, SECOND, Wait};
use crate::context::use_text;
use crate::ui::button::Button;

/// Before this, a bar would only flash, and its estimate would be wild.
const SETTLING_MS: f64 = 300.0;

#[derive(Properties, PartialEq)]
pub struct WaitingProps {
    pub wait: Wait,
    pub permit: Callback<Permission>,
}

#[component]
pub fn Waiting(WaitingProps { wait, permit }: &WaitingProps) -> Html {
    let words = &use_text().answer;
    match *wait {
        Wait::Working { share, elapsed } if elapsed > SETTLING_MS => {
            let seconds_left = elapsed / 1000.0 * (1.0 - share) / share;
            html! {
                <div class="row waiting quiet">
                    <progress max="1000" value={format!("{:.0}", share * 1000.0)} aria-label={words.counting} />
                    <span>
                        if share > 0.0 {
                            { (words.time_left)(seconds_left as u64) }
                        }
                    </span>
                    <Button on_click={permit.reform(|()| Permission::Cancel)}>{ words.cancel }</Button>
                </div>
            }
        }
        Wait::Held(effort) => html! {
            <div class="row waiting quiet">
                <span role="status">{ (words.would_take)(effort / SECOND) }</span>
                <Button class="primary" on_click={permit.reform(move |()| Permission::Allow(effort))}>
                    { words.start }
                </Button>
            </div>
        },
        Wait::Working { .. } | Wait::TooHard(_) => Html::default(),
    }
}
