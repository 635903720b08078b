//! The latest placements that the search has found.

use yew::prelude::*;

use super::{Scene, SceneProps, use_seek};
use crate::components::thumbnail::Picture;
use crate::numbers::grouped;
use crate::text::text;

const SHOWN: usize = 12;

#[component]
pub fn Found(props: &SceneProps) -> Html {
    let (words, seek, Scene { search, moment }) = (&text().search, use_seek(), &props.scene);
    // Most steps find nothing, and leave this as it is.
    let list = use_memo((search.clone(), moment.tally.found), |_| {
        let picture = Picture::new(search.board());
        let finds: Vec<_> = search.finds(moment).take(SHOWN).collect();
        let earlier = finds.last().map_or(0, |oldest| oldest.frame.entered.found);
        let thumbnails = finds.iter().enumerate().map(|(index, find)| {
            let (step, is_visited) = (find.tally.step, find.placement().is_some());
            let caption = if is_visited { grouped(&find.tally.found) } else { (words.from_memo)(&grouped(&find.frame.ways)) };
            html! {
                <button key={index} type="button" class="choice" data-testid={is_visited.then_some("placement")} onclick={seek.reform(move |_| step)}>
                    {picture.with_rooks(&find.rooks().collect::<Vec<_>>())}
                    <small>{caption}</small>
                </button>
            }
        });
        html! {
            <>
                <div class="thumbnails">{for thumbnails}</div>
                if earlier > 0 {
                    <p class="hint">{(words.earlier)(&grouped(&earlier))}</p>
                }
            </>
        }
    });
    html! {
        <section class="card gallery found-so-far" aria-label={words.found}>
            <div><h2>{words.found}</h2></div>
            if moment.tally.found == 0 {
                <p class="empty">{words.none_found}</p>
            } else {
                {(*list).clone()}
            }
        </section>
    }
}
