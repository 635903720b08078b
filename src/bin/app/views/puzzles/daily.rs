//! The daily puzzle, and the record of the days solved.

use gloo::timers::callback::Interval;
use rookery::state::{Action, Kept};
use rookery::teach::puzzle::PuzzleId;
use time::Date;
use yew::prelude::*;

use crate::browser::clock;
use crate::context::{use_store, use_text};
use crate::hooks::use_window_event;
use crate::text::DayState;
use crate::ui::button::Button;

/// How often the clock is looked at. A timer set for midnight would be late after a sleep.
const CHECK_MS: u32 = 20_000;

#[derive(Properties, PartialEq)]
pub struct DailyProps {
    pub chosen: PuzzleId,
    pub kept: Kept,
}

/// What `read` makes of the clock. The component is drawn again when that changes.
#[hook]
fn use_clock<T>(read: fn() -> T) -> T
where
    T: Copy + PartialEq + 'static,
{
    let reading = use_state_eq(read);
    let check = use_callback(reading.setter(), move |(), reading| reading.set(read()));
    use_window_event("visibilitychange", check.reform(|_: Event| ()));
    use_effect_with((), move |()| {
        let timer = Interval::new(CHECK_MS, move || check.emit(()));
        move || drop(timer)
    });
    *reading
}

#[hook]
pub fn use_today() -> Date {
    use_clock(clock::today)
}

/// The date is read at the click, since it may have changed a moment ago.
#[hook]
fn use_opening_of_today() -> Callback<()> {
    use_store().callback(|()| Action::SetPuzzle(PuzzleId::of_day(clock::today())))
}

#[component]
pub fn TodayButton(DailyProps { chosen, kept }: &DailyProps) -> Html {
    let words = &use_text().regions;
    let on_click = use_opening_of_today();
    let today = PuzzleId::of_day(use_today());
    let class = classes!(kept.is_half_done(&today).then_some("half-done"));
    html! { <Button {class} pressed={*chosen == today} {on_click}>{ words.today }</Button> }
}

/// Says that a daily puzzle is not today's, and leads to the one that is.
#[component]
pub fn OtherDay(DailyProps { chosen, .. }: &DailyProps) -> Html {
    let words = &use_text().regions;
    let on_click = use_opening_of_today();
    let today = use_today();
    html! {
        if chosen.day().is_some_and(|day| day != today) {
            <div class="row quiet" data-testid="other-day">
                <p class="hint beside" role="status">{ words.other_day }</p>
                <Button {on_click}>{ words.open_today }</Button>
            </div>
        }
    }
}

#[component]
pub fn Countdown() -> Html {
    let words = &use_text().regions;
    let minutes = use_clock(clock::minutes_to_midnight);
    html! { <p data-testid="countdown">{ (words.next_in)(minutes / 60, minutes % 60) }</p> }
}

/// The last seven days. A missed one can still be played.
#[component]
pub fn Week(DailyProps { chosen, kept }: &DailyProps) -> Html {
    let words = &use_text().regions;
    let store = use_store();
    let today = use_today();
    let days: Vec<Date> =
        std::iter::successors(Some(today), |day| day.previous_day()).take(7).collect();
    let buttons = days.into_iter().rev().map(|day| {
        let id = PuzzleId::of_day(day);
        let state = state_of(&id, kept);
        html! {
            <Button
                key={day.to_julian_day()}
                class={classes!((state == DayState::HalfDone).then_some("half-done"))}
                title={(words.day)(day, state)}
                pressed={id == *chosen}
                on_click={store.callback(move |()| Action::SetPuzzle(id.clone()))}
            >
                <small>{ words.weekdays[usize::from(day.weekday().number_days_from_sunday())] }</small>
                { match state {
                    DayState::Solved => html! { <b class="good">{ "✓" }</b> },
                    DayState::Hinted => html! { <small>{ words.hinted }</small> },
                    DayState::HalfDone | DayState::Open => html! { <span>{ day.day() }</span> },
                } }
            </Button>
        }
    });
    html! {
        <section class="stack" aria-label={words.week}>
            <div class="week">{ buttons.collect::<Html>() }</div>
            <p class="hint">{ (words.days_solved)(kept.progress.days_solved(today)) }</p>
        </section>
    }
}

fn state_of(id: &PuzzleId, kept: &Kept) -> DayState {
    if kept.progress.hinted.contains(id) {
        DayState::Hinted
    } else if kept.progress.solved.contains(id) {
        DayState::Solved
    } else if kept.is_half_done(id) {
        DayState::HalfDone
    } else {
        DayState::Open
    }
}
