//! The daily puzzle, and the record of the days solved.

use gloo::timers::callback::Interval;
use rookery::state::{Action, Kept};
use rookery::teach::puzzle::PuzzleId;
use yew::prelude::*;

use crate::browser::clock::days_ago;
use crate::context::{use_store, use_text};
use crate::hooks::use_window_event;
use crate::ui::button::Button;

/// How often the date is looked at. A timer set for midnight would be late after a sleep.
const DATE_CHECK_MS: u32 = 20_000;

#[derive(Properties, PartialEq)]
pub struct DailyProps {
    pub chosen: PuzzleId,
    pub kept: Kept,
}

/// Today's puzzle. The component is drawn again when the date changes.
#[hook]
fn use_today() -> PuzzleId {
    let today = use_state_eq(|| days_ago(0).puzzle());
    let check = use_callback(today.setter(), |(), today| today.set(days_ago(0).puzzle()));
    use_window_event("visibilitychange", check.reform(|_: Event| ()));
    use_effect_with((), move |()| {
        let timer = Interval::new(DATE_CHECK_MS, move || check.emit(()));
        move || drop(timer)
    });
    PuzzleId::clone(&today)
}

/// The date is read at the click, since it may have changed a moment ago.
#[hook]
fn use_opening_of_today() -> Callback<()> {
    use_store().callback(|()| Action::SetPuzzle(days_ago(0).puzzle()))
}

#[component]
pub fn TodayButton(DailyProps { chosen, kept }: &DailyProps) -> Html {
    let words = &use_text().regions;
    let on_click = use_opening_of_today();
    let today = use_today();
    let class = classes!("today", kept.is_half_done(&today).then_some("half-done"));
    html! {
        <Button {class} pressed={*chosen == today} {on_click}>
            <span>{ words.daily }</span>
            if kept.progress.solved.contains(&today) {
                <small>{ "✓" }</small>
            }
        </Button>
    }
}

/// Says that a daily puzzle is not today's, and leads to the one that is.
#[component]
pub fn OtherDay(DailyProps { chosen, .. }: &DailyProps) -> Html {
    let words = &use_text().regions;
    let on_click = use_opening_of_today();
    let today = use_today();
    html! {
        if chosen.date().is_some() && *chosen != today {
            <div class="row quiet" data-testid="other-day">
                <p class="hint beside" role="status">{ words.other_day }</p>
                <Button {on_click}>{ words.open_today }</Button>
            </div>
        }
    }
}

/// The last seven days. A missed one can still be played.
#[component]
pub fn Week(DailyProps { chosen, kept }: &DailyProps) -> Html {
    let words = &use_text().regions;
    let store = use_store();
    let today = use_today();
    let days_solved = kept.progress.days_solved(today.date().unwrap_or_default());
    let days = (0..7).rev().map(days_ago).map(|day| {
        let id = day.puzzle();
        let is_solved = kept.progress.solved.contains(&id);
        let is_half_done = kept.is_half_done(&id);
        let name = words.weekdays[day.weekday];
        html! {
            <Button
                key={day.date.as_str()}
                class={classes!(is_half_done.then_some("half-done"))}
                label={(words.day)(name, &day.date, is_solved, is_half_done)}
                pressed={id == *chosen}
                on_click={store.callback(move |()| Action::SetPuzzle(id.clone()))}
            >
                <small>{ name }</small>
                <span class="good">{ if is_solved { "✓" } else { "\u{a0}" } }</span>
            </Button>
        }
    });
    html! {
        <section class="stack" aria-label={words.daily}>
            <div class="week">{ days.collect::<Html>() }</div>
            <p class="hint">{ (words.days_solved)(days_solved) }</p>
        </section>
    }
}
