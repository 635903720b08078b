//! A whole number, set with − and +, with the arrow keys, or by typing.

use std::ops::RangeInclusive;

use rookery::formats::reader::parse_k;
use yew::prelude::*;

use super::button::IconButton;
use super::fields::{FieldError, select_all, typed};
use super::icon::Icon;
use crate::context::use_text;
use crate::hooks::{use_keyed_state, use_latest};
use crate::text::numbers::{digits, grouped};

#[derive(Properties, PartialEq)]
pub struct StepperProps {
    pub label: &'static str,
    pub value: usize,
    /// Where the buttons stop.
    pub range: RangeInclusive<usize>,
    /// The most that may be typed, if that is more.
    #[prop_or_default]
    pub most_typed: usize,
    pub on_step: Callback<usize>,
    /// For each keystroke, where typing is not to do the same as stepping.
    #[prop_or_default]
    pub on_type: Option<Callback<usize>>,
    /// Hears whether the field shows something that is not the value, and takes over saying so.
    #[prop_or_default]
    pub on_invalid: Option<Callback<bool>>,
    #[prop_or_default]
    pub test_id: Option<AttrValue>,
}

#[derive(Clone, Copy)]
enum Direction {
    Down,
    Up,
}

#[component]
pub fn Stepper(props: &StepperProps) -> Html {
    let words = &use_text().page;
    let value = props.value;
    let least = *props.range.start();
    let most = *props.range.end();
    let most_typed = most.max(props.most_typed);

    let draft = use_keyed_state::<usize, String>(value);
    let is_invalid = draft.get().is_some_and(|draft| read(&draft, least..=most_typed).is_none());
    let on_invalid = props.on_invalid.clone().unwrap_or_default();
    use_effect_with(is_invalid, move |&is_invalid| on_invalid.emit(is_invalid));

    let before_typing = use_mut_ref(|| value);
    if draft.get().is_none() {
        *before_typing.borrow_mut() = value;
    }
    let oninput = {
        let draft = draft.clone();
        let on_type = props.on_type.clone().unwrap_or(props.on_step.clone());
        move |event: InputEvent| {
            let typed = typed(&event);
            // On the way to “70” came “7”, which should not be what is left when 70 is refused.
            let number = read(&typed, least..=most_typed).unwrap_or(*before_typing.borrow());
            on_type.emit(number);
            draft.set_for(number, typed);
        }
    };
    let onblur = {
        let draft = draft.clone();
        move |_| draft.clear()
    };

    // A held key can step again before the last step is drawn.
    let latest = use_latest(value);
    let on_step = props.on_step.clone();
    let step = Callback::from(move |direction| {
        let from = *latest.borrow();
        let to = match direction {
            Direction::Down if from > least => most.min(from - 1),
            Direction::Up if from < most => from + 1,
            Direction::Down | Direction::Up => return,
        };
        *latest.borrow_mut() = to;
        on_step.emit(to);
    });
    let onkeydown = {
        let step = step.clone();
        move |event: KeyboardEvent| {
            match event.key().as_str() {
                "ArrowDown" => step.emit(Direction::Down),
                "ArrowUp" => step.emit(Direction::Up),
                _ => return,
            }
            event.prevent_default();
        }
    };

    html! {
        <div class="stepper">
            <span aria-hidden="true">{ props.label }</span>
            <IconButton
                icon={Icon::MINUS}
                label={(words.fewer)(props.label)}
                disabled={value <= least}
                on_click={step.reform(|()| Direction::Down)}
            />
            <input
                type="text"
                inputmode="numeric"
                autocomplete="off"
                maxlength="9"
                role="spinbutton"
                value={draft.get().unwrap_or(value.to_string())}
                aria-label={props.label}
                aria-valuenow={value.to_string()}
                aria-valuemin={least.to_string()}
                aria-invalid={is_invalid.to_string()}
                data-testid={&props.test_id}
                onfocus={select_all}
                {onblur}
                {oninput}
                {onkeydown}
            />
            <IconButton
                icon={Icon::PLUS}
                label={(words.more)(props.label)}
                disabled={value >= most}
                on_click={step.reform(|()| Direction::Up)}
            />
            if is_invalid && props.on_invalid.is_none() {
                <FieldError
                    message={(words.number_from_to)(&grouped(&least), &grouped(&most_typed))}
                />
            }
        </div>
    }
}

fn read(typed: &str, allowed: RangeInclusive<usize>) -> Option<usize> {
    parse_k(&digits(typed)?).filter(|number| allowed.contains(number))
}
