//! A whole number, set with − and +, with the arrow keys, or by typing.

use std::ops::RangeInclusive;

use rookery::internal::formats::reader::parse_k;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::buttons::icon_button;
use super::icon::Icon;
use crate::callbacks::Pick;
use crate::hooks::use_keyed;
use crate::numbers::{digits, grouped};
use crate::text::text;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub label: &'static str,
    pub value: usize,
    /// Where the buttons stop.
    pub range: RangeInclusive<usize>,
    /// The most that may be typed, if that is more.
    #[prop_or_default]
    pub most_typed: usize,
    pub on_step: Callback<usize>,
    /// For each keystroke that leaves a good number.
    pub on_type: Callback<usize>,
    /// Whether the field now shows something that is not the value.
    #[prop_or_default]
    pub on_invalid: Option<Callback<bool>>,
    #[prop_or_default]
    pub test_id: Option<&'static str>,
}

#[component]
pub fn Stepper(props: &Props) -> Html {
    let Props { label, value, .. } = *props;
    let (least, most) = (*props.range.start(), *props.range.end());
    let most_typed = most.max(props.most_typed);
    let read = move |typed: &str| {
        parse_k(&digits(typed)?).filter(|number| (least..=most_typed).contains(number))
    };
    let (draft, set_draft) = use_keyed::<usize, String>(&value);
    let is_invalid = draft.as_deref().is_some_and(|typed| read(typed).is_none());
    let on_invalid = props.on_invalid.clone().unwrap_or_default();
    use_effect_with(is_invalid, move |&is_invalid| on_invalid.emit(is_invalid));

    let before_typing = use_mut_ref(|| value);
    if draft.is_none() {
        *before_typing.borrow_mut() = value;
    }
    let oninput = {
        let (set_draft, on_type) = (set_draft.clone(), props.on_type.clone());
        move |event: InputEvent| {
            let typed = event.target_unchecked_into::<HtmlInputElement>().value();
            // On the way to “70” came “7”, which should not be what is left when 70 is refused.
            let number = read(&typed).unwrap_or(*before_typing.borrow());
            on_type.emit(number);
            set_draft.emit(Some((number, typed)));
        }
    };
    let down = (value > least).then(|| (value - 1).min(most));
    let up = (value < most).then_some(value + 1);
    let onkeydown = props.on_step.pick(move |event: KeyboardEvent| {
        let next = match event.key().as_str() {
            "ArrowUp" => up,
            "ArrowDown" => down,
            _ => return None,
        };
        event.prevent_default();
        next
    });
    let step = |to: Option<usize>| to.map(|to| props.on_step.reform(move |_| to));
    html! {
        <div class="stepper">
            <span aria-hidden="true">{label}</span>
            {icon_button(Icon::MINUS, (text().page.fewer)(label), step(down))}
            <input type="text" inputmode="numeric" role="spinbutton" autocomplete="off" maxlength="9"
                aria-label={label} aria-valuenow={value.to_string()} aria-valuemin={least.to_string()}
                aria-invalid={is_invalid.to_string()} data-testid={props.test_id}
                value={draft.unwrap_or_else(|| value.to_string())}
                onfocus={|event: FocusEvent| event.target_unchecked_into::<HtmlInputElement>().select()}
                onblur={set_draft.reform(|_| None)} {oninput} {onkeydown} />
            {icon_button(Icon::PLUS, (text().page.more)(label), step(up))}
            if is_invalid && props.on_invalid.is_none() {
                <p class="field-error" role="alert">{(text().page.number_from_to)(&grouped(&least), &grouped(&most_typed))}</p>
            }
        </div>
    }
}
