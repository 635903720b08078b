//! The placements, a page of thumbnails at a time.

use std::rc::Rc;

use rookery::state::Action;
use rookery::state::work::Answer;
use rookery::teach::search::Program;
use rookery::{BigUint, Board, Piece};
use yew::prelude::*;

use super::go_to::GoTo;
use super::pages::Pages;
use crate::browser::dom;
use crate::context::{Store, use_piece, use_store, use_text};
use crate::panels::count::WaitingFor;
use crate::text::Text;
use crate::text::numbers::{brief, elided, grouped};
use crate::ui::button::{Button, IconButton};
use crate::ui::icon::Icon;
use crate::ui::menu::Menu;
use crate::ui::notice::Notice;
use crate::ui::thumbnail::{Thumbnail, spelled};

/// Jumping to a placement needs a quick count. Turning pages needs none.
#[derive(Clone, Copy, PartialEq)]
pub enum Jumping {
    Possible,
    /// The count has only just been asked for, so a reason would flash.
    Soon,
    NeedsCount,
    TooSlow,
}

#[derive(Properties, PartialEq)]
pub struct GalleryProps {
    pub board: Rc<Board>,
    pub pages: Pages,
    pub total: Option<BigUint>,
    pub jumping: Jumping,
    pub is_shown: bool,
    /// Whether no page is being looked for just now.
    pub is_paused: bool,
    pub on_toggle: Callback<()>,
}

#[component]
pub fn Gallery(props: &GalleryProps) -> Html {
    let text = use_text();
    let words = &text.gallery;
    let store = use_store();
    let piece = use_piece();
    let pages = &props.pages;
    let title = match pages.placements().len() {
        0 => words.title.to_owned(),
        _ if pages.is_unordered() => words.some.to_owned(),
        length => {
            let first = elided(&pages.number(0));
            let last = elided(&pages.number(length - 1));
            let total = props.total.as_ref().map(brief);
            (words.range)(&first, &last, total.as_deref())
        }
    };
    let why_no_jumps = match props.jumping {
        Jumping::Possible | Jumping::Soon => None,
        Jumping::NeedsCount => Some(words.jumps_need_count),
        Jumping::TooSlow => Some(words.jumps_too_slow),
    };
    html! {
        <section class="card gallery" aria-label={words.title}>
            <div class="row quiet">
                <h2>{ title }</h2>
                if props.is_shown {
                    { view_paging(props, text) }
                }
            </div>
            if props.is_shown {
                if let Some(reason) = why_no_jumps.filter(|_| !pages.is_unordered()) {
                    <p class="hint">{ reason }</p>
                }
                { view_thumbnails(props, text) }
                if pages.is_unordered() {
                    <p class="hint">{ words.no_order }</p>
                } else if pages.is_cut_short() {
                    <Notice message={words.gave_up} />
                }
                { view_wait(props, text) }
            }
            <div class="row quiet">
                if props.is_shown {
                    { view_chosen(props, piece, &store, text) }
                }
                <Button on_click={&props.on_toggle}>
                    { if props.is_shown { words.hide } else { words.show } }
                </Button>
            </div>
        </section>
    }
}

fn view_paging(props: &GalleryProps, text: &Text) -> Html {
    let pages = &props.pages;
    let total = props.total.clone().unwrap_or_default();
    let can_jump =
        props.jumping == Jumping::Possible && !pages.is_unordered() && total != BigUint::ZERO;
    html! {
        <div class="row">
            <IconButton
                icon={Icon::LEFT}
                label={text.page.previous_page}
                disabled={!pages.has_previous()}
                on_click={pages.callback(|pages, ()| pages.turn_back())}
            />
            <IconButton
                icon={Icon::RIGHT}
                label={text.page.next_page}
                disabled={!pages.has_next()}
                on_click={pages.callback(|pages, ()| pages.turn_forward())}
            />
            <Menu caption={text.gallery.go_to} disabled={!can_jump}>
                <GoTo {total} on_go={pages.callback(Pages::jump_to)} />
            </Menu>
        </div>
    }
}

fn view_thumbnails(props: &GalleryProps, text: &Text) -> Html {
    let pages = &props.pages;
    let class = classes!("thumbnails", pages.are_large.then_some("large"));
    let thumbnails = pages.placements().into_iter().enumerate().map(|(offset, placement)| {
        let name = (text.gallery.placement)(&grouped(&pages.number(offset)));
        let choose = pages.callback(move |pages, ()| {
            pages.choose(offset);
            dom::scroll_back_to(".editor");
        });
        html! {
            <Button
                key={offset}
                class="choice"
                label={format!("{name}: {}", spelled(placement.squares(), text))}
                pressed={offset == pages.chosen_offset()}
                test_id="placement"
                on_click={choose}
            >
                <Thumbnail board={&props.board} rooks={placement.squares().to_vec()} />
            </Button>
        }
    });
    match pages.answer.as_deref() {
        None => html! {
            <div {class} aria-busy="true">
                for offset in 0..pages.size {
                    <div key={offset} class="choice" />
                }
            </div>
        },
        Some(Answer::TooHard(_)) => html! { <Notice message={text.gallery.too_hard} /> },
        Some(_) if pages.placements().is_empty() && !pages.is_cut_short() => {
            html! { <p class="empty">{ text.gallery.none }</p> }
        }
        Some(_) => html! { <div {class}>{ for thumbnails }</div> },
    }
}

/// Cancel takes a jump back to the first page, and otherwise hides the placements.
fn view_wait(props: &GalleryProps, text: &Text) -> Html {
    let pages = &props.pages;
    if pages.answer.is_some() || props.is_paused {
        Html::default()
    } else if pages.is_jumping() {
        let on_cancel = pages.callback(|pages, ()| pages.jump_to(BigUint::ZERO));
        html! { <WaitingFor key="jump" class="jumping" label={text.gallery.finding} {on_cancel} /> }
    } else {
        let on_cancel = &props.on_toggle;
        html! { <WaitingFor key="page" class="jumping" label={text.gallery.listing} {on_cancel} /> }
    }
}

fn view_chosen(props: &GalleryProps, piece: Piece, store: &Store, text: &Text) -> Html {
    let words = &text.gallery;
    let pages = &props.pages;
    let number = grouped(&pages.number(pages.chosen_offset()));
    let watchable =
        pages.chosen().filter(|_| Program::default().for_piece(piece).fits(&props.board));
    html! {
        <>
            <p class="chosen">
                if let Some(placement) = pages.chosen() {
                    <strong>{ (words.placement)(&number) }</strong>
                    { " " }{ spelled(placement.squares(), text) }
                }
            </p>
            if let Some(placement) = watchable {
                <Button on_click={store.visit_callback(vec![Action::Watch(placement)])}>
                    { words.watch }
                </Button>
            }
        </>
    }
}
