//! The field that jumps to a placement by its number.

use rookery::BigUint;
use rookery::random::Random;
use web_sys::{HtmlElement, HtmlInputElement};
use yew::prelude::*;

use crate::browser::clock::fresh_seed;
use crate::context::use_text;
use crate::text::numbers::{grouped, parse_whole};
use crate::ui::button::Button;
use crate::ui::fields::{FieldError, on_enter};

#[derive(Properties, PartialEq)]
pub struct GoToProps {
    /// At least 1.
    pub total: BigUint,
    /// Given an index, which counts from 0.
    pub on_go: Callback<BigUint>,
}

#[component]
pub fn GoTo(GoToProps { total, on_go }: &GoToProps) -> Html {
    let text = use_text();
    let words = &text.gallery;
    let field = use_node_ref();
    let is_refused = use_state(|| false);
    let go = {
        let field = field.clone();
        let is_refused = is_refused.clone();
        let total = total.clone();
        let on_go = on_go.clone();
        move |event: MouseEvent| {
            let Some(field) = field.cast::<HtmlInputElement>() else { return };
            match parse_whole::<BigUint>(&field.value()) {
                Some(number) if number != BigUint::ZERO && number <= total => {
                    on_go.emit(number - 1_u8);
                }
                _ => {
                    // That keeps the menu open.
                    event.stop_propagation();
                    is_refused.set(true);
                }
            }
        }
    };
    // Enter clicks the button, since a click is what closes the menu.
    let go_button = use_node_ref();
    let click_go = use_callback(go_button.clone(), |(), go_button| {
        if let Some(go_button) = go_button.cast::<HtmlElement>() {
            go_button.click();
        }
    });
    let last = total - 1_u8;
    let go_at_random = {
        let total = total.clone();
        on_go.reform(move |()| Random::new(fresh_seed()).big_below(&total).unwrap_or_default())
    };

    html! {
        <div class="entry go-to stack">
            <div class="row">
                <input
                    ref={field}
                    type="text"
                    inputmode="numeric"
                    autocomplete="off"
                    enterkeyhint="go"
                    maxlength="200"
                    placeholder={words.number}
                    aria-label={words.number}
                    aria-invalid={is_refused.to_string()}
                    onkeydown={on_enter(click_go)}
                />
                <button ref={go_button} type="button" class="primary" data-closes="" onclick={go}>
                    { words.go }
                </button>
            </div>
            if *is_refused {
                <FieldError message={(text.page.number_from_to)("1", &grouped(total))} />
            }
            <div class="row">
                <Button closes=true on_click={on_go.reform(|()| BigUint::ZERO)}>{ words.first }</Button>
                <Button closes=true on_click={on_go.reform(move |()| last.clone())}>{ words.last }</Button>
                <Button closes=true on_click={go_at_random}>{ words.random }</Button>
            </div>
        </div>
    }
}
