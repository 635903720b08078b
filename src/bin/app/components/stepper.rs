//! A whole number, set with − and +, with the arrow keys, or by typing.

use std::ops::RangeInclusive;

use crate::markup::*;
use rookery::formats::reader::parse_k;

use super::buttons::icon_button;
use super::fields::{field_error, number_field, select_all, typed};
use super::icon::Icon;
use crate::callbacks::Pick;
use crate::hooks::use_keyed;
use crate::numbers::{digits, grouped};
use crate::text::text;

#[derive(PartialEq)]
pub struct Stepper {
    pub label: &'static str,
    pub value: usize,
    /// Where the buttons stop.
    pub range: RangeInclusive<usize>,
    /// The most that may be typed, if that is more.
    pub most_typed: usize,
    pub on_step: Callback<usize>,
    /// For each keystroke that leaves a good number.
    pub on_type: Callback<usize>,
    /// Whether the field now shows something that is not the value.
    pub on_invalid: Option<Callback<bool>>,
    pub test_id: Option<&'static str>,
}
part!(Stepper, use_stepper);

impl Stepper {
    /// One where typing does the same as stepping.
    pub fn new(
        label: &'static str,
        value: usize,
        range: RangeInclusive<usize>,
        on_step: Callback<usize>,
    ) -> Self {
        let on_type = on_step.clone();
        Self {
            label,
            value,
            range,
            most_typed: 0,
            on_step,
            on_type,
            on_invalid: None,
            test_id: None,
        }
    }
}

#[hook]
fn use_stepper(props: &Stepper) -> Tag {
    let Stepper { label, value, .. } = *props;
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
            let typed = typed(&event);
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
    let field = number_field(label)
        .role("spinbutton")
        .attr("maxlength", "9")
        .attr("aria-valuenow", value)
        .attr("aria-valuemin", least)
        .attr("aria-invalid", is_invalid)
        .test_id(props.test_id)
        .value(draft.unwrap_or_else(|| value.to_string()))
        .onfocus(Callback::from(select_all))
        .onblur(set_draft.reform(|_| None))
        .oninput(Callback::from(oninput))
        .onkeydown(onkeydown);
    let words = &text().page;
    div("stepper")
        .child(span("").attr("aria-hidden", "true").child(label))
        .child(icon_button(Icon::MINUS, (words.fewer)(label), step(down)))
        .child(field)
        .child(icon_button(Icon::PLUS, (words.more)(label), step(up)))
        .child(
            (is_invalid && props.on_invalid.is_none()).then(|| {
                field_error((words.number_from_to)(&grouped(&least), &grouped(&most_typed)))
            }),
        )
}
