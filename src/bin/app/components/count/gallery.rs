//! The placements, a page of thumbnails at a time.

use std::rc::Rc;

use crate::markup::*;
use rookery::random::Random;
use rookery::state::Action;
use rookery::state::work::Answer;
use rookery::teach::search;
use rookery::{BigUint, Board};
use web_sys::HtmlInputElement;

use super::browse::{Browser, Position};
use crate::browser;
use crate::callbacks::Pick;
use crate::components::buttons::{button, icon_button};
use crate::components::fields::{field_error, number_field};
use crate::components::icon::Icon;
use crate::components::menu::Menu;
use crate::components::notice::notice;
use crate::components::thumbnail::{Picture, spelled};
use crate::numbers::{brief, digits, elided, grouped};
use crate::shell::use_shell;
use crate::text::text;

#[derive(PartialEq)]
pub struct Gallery {
    pub board: Rc<Board>,
    pub browser: Browser,
    pub total: Option<BigUint>,
    /// Jumping needs a quick count. Turning pages needs none.
    pub can_jump: bool,
    pub is_shown: bool,
    pub on_toggle: Callback<MouseEvent>,
}
part!(Gallery, use_gallery);

#[hook]
fn use_gallery(props: &Gallery) -> Tag {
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
        let name = (words.placement)(&grouped(&number(offset)));
        button(picture.with_rooks(placement.squares()), go(Some(browser.choosing(offset))))
            .class("choice")
            .test_id("placement")
            .attr("aria-pressed", offset == browser.position.chosen)
            .label(format!("{name}: {}", spelled(placement.squares())))
    });
    let layout = div("thumbnails").class_if(browser.size < 12, "large");
    let body = match browser.answer.as_deref() {
        None => layout.attr("aria-busy", true).children((0..browser.size).map(|_| div("choice"))),
        Some(Answer::TooHard(_)) => notice(words.too_hard),
        _ if placements.is_empty() => tag("p").class("empty").child(words.none),
        _ => {
            layout.onclick(Callback::from(|_| _ = browser::reveal(".editor"))).children(thumbnails)
        }
    };

    let form = GoTo { total: total.clone().unwrap_or_default(), on_go: jump };
    let paging = div("row")
        .child(icon_button(Icon::LEFT, text().page.previous_page, go(browser.previous())))
        .child(icon_button(Icon::RIGHT, text().page.next_page, go(browser.next())))
        .child(Menu { disabled: total.is_none(), ..Menu::new(words.go_to, "", form) })
        .child(button(words.random, random));
    let heading = div("row quiet")
        .child(tag("h2").child(title))
        .child(props.is_shown.then_some(paging))
        .child(button(
            if props.is_shown { words.hide } else { words.show },
            props.on_toggle.clone(),
        ));

    let shell = use_shell();
    let jumping = browser.is_jumping().then(|| {
        div("row waiting late jumping")
            .child(tag("progress").label(words.finding))
            .child(span("").child(words.finding))
            .child(button(text().answer.cancel, go(Some(Position::default()))))
    });
    let caption = browser.chosen().map(|placement| {
        let name = (words.placement)(&grouped(&number(browser.position.chosen)));
        fragment(tag("strong").child(name), format!(" {}", spelled(placement.squares())))
    });
    let watch = browser.chosen().filter(|_| props.board.longer_side() <= search::MAX_SIDE);
    let watch = watch.map(|placement| {
        button(words.watch, shell.on_visit(vec![Action::Watch(placement.clone())])).class("primary")
    });
    let foot = div("row quiet").child(jumping).child(tag("p").class("chosen").child(caption));
    section("card gallery", words.title)
        .child(heading)
        .child(props.is_shown.then(|| fragment(body, foot.child(watch))))
}

#[derive(PartialEq)]
struct GoTo {
    total: BigUint,
    /// Given an index, which counts from 0.
    on_go: Callback<BigUint>,
}
part!(GoTo, use_go_to);

#[hook]
fn use_go_to(props: &GoTo) -> Tag {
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
    let field = number_field(words.number)
        .node(&field)
        .attr("maxlength", "200")
        .attr("placeholder", words.number)
        .attr("aria-invalid", *is_refused);
    let refusal = is_refused.then(|| (text().page.number_from_to)("1", &grouped(&total)));
    let end = |label, index: BigUint| {
        button(label, props.on_go.reform(move |_| index.clone())).attr("data-closes", "")
    };
    let last = total.max(1_u8.into()) - 1_u8;
    tag("form")
        .class("go-to stack")
        .onsubmit(onsubmit)
        .child(div("row").child(field).child(tag("button").class("primary").child(words.go)))
        .child(refusal.map(field_error))
        .child(div("row").child(end(words.first, BigUint::ZERO)).child(end(words.last, last)))
}
