//! The latest placements that the search has found.

use std::rc::Rc;

use rookery::teach::search::{Moment, Search};
use yew::prelude::*;

use crate::context::use_text;
use crate::panels::search::{Scene, use_seek};
use crate::text::numbers::grouped;
use crate::ui::button::Button;
use crate::ui::thumbnail::Thumbnail;

const SHOWN: usize = 12;

#[derive(Properties, PartialEq)]
pub struct FoundSoFarProps {
    pub scene: Scene,
}

#[component]
pub fn FoundSoFar(FoundSoFarProps { scene }: &FoundSoFarProps) -> Html {
    let words = &use_text().watch;
    // Most steps find nothing, and leave the thumbnails as they are.
    let finds = use_memo((scene.search.clone(), scene.moment.tally.found), |(search, _)| {
        search.finds(&scene.moment).take(SHOWN).collect::<Vec<Moment>>()
    });
    let earlier = finds.last().map_or(0, |oldest| oldest.frame.entered.found);
    html! {
        <section class="card gallery found-so-far" aria-label={words.found}>
            <div><h2>{ words.found }</h2></div>
            if finds.is_empty() {
                <p class="empty">{ words.none_found }</p>
            } else {
                <Thumbnails search={&scene.search} {finds} />
            }
            if earlier > 0 {
                <p class="hint">{ (words.earlier)(&grouped(&earlier)) }</p>
            }
        </section>
    }
}

#[derive(Properties, PartialEq)]
struct ThumbnailsProps {
    search: Rc<Search>,
    finds: Rc<Vec<Moment>>,
}

#[component]
fn Thumbnails(ThumbnailsProps { search, finds }: &ThumbnailsProps) -> Html {
    let text = use_text();
    let seek = use_seek();
    let board = Rc::new(search.board().clone());
    let thumbnails = finds.iter().enumerate().map(|(index, find)| {
        let step = find.tally.step;
        let is_from_memo = find.placement().is_none();
        let caption = if is_from_memo {
            (text.watch.from_memo)(&grouped(&find.frame.ways))
        } else {
            grouped(&find.tally.found)
        };
        html! {
            <Button
                key={index}
                class="choice"
                test_id={(!is_from_memo).then_some("placement")}
                on_click={seek.reform(move |()| step)}
            >
                <Thumbnail board={&board} rooks={find.rooks().collect::<Vec<_>>()} />
                <small>{ caption }</small>
            </Button>
        }
    });
    html! { <div class="thumbnails">{ for thumbnails }</div> }
}
