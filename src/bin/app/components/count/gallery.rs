//! The placements, a page of thumbnails at a time.

use std::rc::Rc;

use rookery::internal::random::Random;
use rookery::internal::work::Answer;
use rookery::{BigUint, Board, Placement};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::browse::{Browser, Position};
use crate::browser::{self, address};
use crate::callbacks::Pick;
use crate::components::buttons::{button, icon_button};
use crate::components::icon::Icon;
use crate::components::menu::Menu;
use crate::components::notice::Notice;
use crate::components::thumbnail::Picture;
use crate::numbers::{brief, digits, elided, grouped};
use crate::shell::use_shell;
use crate::text::text;
use rookery::internal::search;
use rookery::internal::state::Action;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub board: Rc<Board>,
    pub browser: Browser,
    pub total: Option<BigUint>,
    /// Jumping needs a quick count. Turning pages needs none.
    pub can_jump: bool,
    pub is_shown: bool,
    pub on_toggle: Callback<MouseEvent>,
}

#[component]
pub fn Gallery(props: &Props) -> Html {
    let (browser, words) = (&props.browser, &text().gallery);
    let picture = std::cell::LazyCell::new(|| Picture::new(&props.board));
    let total = props.total.clone().filter(|total| *total != BigUint::ZERO);
    let number = |offset: usize| &browser.position.first + offset + 1_u8;
    let placements = browser.page().map_or(&[][..], |page| &page.placements);
    let title = match placements.len() {
        0 => words.title.to_owned(),
        length => (words.range)(
            &elided(&number(0)),
            &elided(&number(length - 1)),
            total.as_ref().map(brief).as_deref(),
        ),
    };

    let total = total.filter(|_| props.can_jump);
    let go = |position: Option<Position>| {
        position.map(|position| browser.go.reform(move |_| position.clone()))
    };
    let jump = {
        let browser = browser.clone();
        Callback::from(move |index: BigUint| browser.go.emit(browser.at(&index)))
    };
    let random = total
        .clone()
        .map(|total| jump.pick(move |_| Random::new(browser::seed()).big_below(&total)));
    let thumbnails = placements.iter().enumerate().map(|(offset, placement)| {
        html! {
            <button key={offset} type="button" class="choice" data-testid="placement" onclick={go(Some(browser.choosing(offset)))}
                aria-pressed={(offset == browser.position.chosen).to_string()}
                aria-label={format!("{}: {}", (words.placement)(&grouped(&number(offset))), spelled(placement))}>
                {picture.with_rooks(placement.squares())}
            </button>
        }
    });
    let blanks = (0..browser.size).map(|offset| html! { <div key={offset} class="choice" /> });
    let shell = use_shell();
    let watch =
        browser.chosen().filter(|_| props.board.longer_side() <= search::MAX_SIDE).cloned().map(
            |placement| {
                shell.act.reform(move |_| {
                    address::remember();
                    gloo::utils::window().scroll_to_with_x_and_y(0.0, 0.0);
                    Action::Watch(placement.clone())
                })
            },
        );
    let layout = classes!("thumbnails", (browser.size < 12).then_some("large"));
    let body = match browser.answer.as_deref() {
        None => html! { <div class={layout} aria-busy="true">{for blanks}</div> },
        Some(Answer::TooHard(_)) => html! { <Notice message={words.too_hard} /> },
        _ if placements.is_empty() => html! { <p class="empty">{words.none}</p> },
        _ => {
            html! { <div class={layout} onclick={|_| _ = browser::reveal(".editor")}>{for thumbnails}</div> }
        }
    };
    html! {
        <section class="card gallery" aria-label={words.title}>
            <div class="row quiet">
                <h2>{title}</h2>
                if props.is_shown {
                    <div class="row">
                        {icon_button(Icon::LEFT, text().page.previous_page, go(browser.previous()))}
                        {icon_button(Icon::RIGHT, text().page.next_page, go(browser.next()))}
                        <Menu label={words.go_to} disabled={total.is_none()}>
                            <GoTo total={total.unwrap_or_default()} on_go={jump} />
                        </Menu>
                        {button(words.random, random)}
                    </div>
                }
                {button(if props.is_shown { words.hide } else { words.show }, Some(props.on_toggle.clone()))}
            </div>
            if props.is_shown {
                {body}
                <div class="row quiet">
                    if browser.is_jumping() {
                        <div class="row waiting late jumping">
                            <progress aria-label={words.finding} />
                            <span>{words.finding}</span>
                            {button(text().answer.cancel, go(Some(Position::default())))}
                        </div>
                    }
                    <p class="chosen">
                        if let Some(placement) = browser.chosen() {
                            <strong>{(words.placement)(&grouped(&number(browser.position.chosen)))}</strong>
                            {" "}<span>{spelled(placement)}</span>
                        }
                    </p>
                    if let Some(onclick) = watch {
                        <button type="button" class="primary" {onclick}>{words.watch}</button>
                    }
                </div>
            }
        </section>
    }
}

fn spelled(placement: &Placement) -> String {
    let rooks: Vec<_> = placement.squares().iter().map(|rook| format!("({rook})")).collect();
    if rooks.is_empty() { text().gallery.no_rooks.to_owned() } else { rooks.join(" ") }
}

#[derive(Properties, PartialEq)]
struct GoToProps {
    total: BigUint,
    /// Given an index, which counts from 0.
    on_go: Callback<BigUint>,
}

#[component]
fn GoTo(props: &GoToProps) -> Html {
    let words = &text().gallery;
    let (field, is_refused) = (use_node_ref(), use_state(|| false));
    let onsubmit = {
        let (field, is_refused, total) = (field.clone(), is_refused.setter(), props.total.clone());
        props.on_go.pick(move |event: SubmitEvent| {
            event.prevent_default();
            let number = digits(&field.cast::<HtmlInputElement>()?.value())
                .and_then(|digits| digits.parse().ok());
            let number =
                number.filter(|number: &BigUint| *number != BigUint::ZERO && *number <= total);
            if number.is_none() {
                event.stop_propagation();
                is_refused.set(true);
            }
            Some(number? - 1_u8)
        })
    };
    let total = props.total.clone();
    html! {
        <form class="go-to stack" {onsubmit}>
            <div class="row">
                <input ref={field} type="text" inputmode="numeric" autocomplete="off" maxlength="200" aria-label={words.number}
                    placeholder={words.number} aria-invalid={is_refused.to_string()} />
                <button class="primary">{words.go}</button>
            </div>
            if *is_refused {
                <p class="field-error" role="alert">{(text().page.number_from_to)("1", &grouped(&total))}</p>
            }
            <div class="row">
                <button type="button" data-closes="" onclick={props.on_go.reform(|_| BigUint::ZERO)}>{words.first}</button>
                <button type="button" data-closes="" onclick={props.on_go.reform(move |_| &total - 1_u8)}>{words.last}</button>
            </div>
        </form>
    }
}
