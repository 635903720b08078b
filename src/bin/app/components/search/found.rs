//! The latest placements that the search has found.

use crate::markup::*;

use super::{Scene, use_seek};
use crate::components::buttons::button;
use crate::components::thumbnail::Picture;
use crate::numbers::grouped;
use crate::text::{locale, text};

const SHOWN: usize = 12;

#[derive(PartialEq)]
pub struct Found(pub Scene);
part!(Found, use_found);

#[hook]
fn use_found(props: &Found) -> Tag {
    let (words, seek, Scene { search, moment }) = (&text().search, use_seek(), &props.0);
    // Most steps find nothing, and leave this as it is.
    let shown = use_memo((search.clone(), moment.tally.found, locale()), |_| {
        let picture = Picture::new(search.board());
        let finds: Vec<_> = search.finds(moment).take(SHOWN).collect();
        let earlier = finds.last().map_or(0, |oldest| oldest.frame.entered.found);
        let thumbnails = finds.iter().map(|find| {
            let (step, is_visited) = (find.tally.step, find.placement().is_some());
            let caption = if is_visited {
                grouped(&find.tally.found)
            } else {
                (words.from_memo)(&grouped(&find.frame.ways))
            };
            button(
                picture.with_rooks(&find.rooks().collect::<Vec<_>>()),
                seek.reform(move |_| step),
            )
            .class("choice")
            .test_id(is_visited.then_some("placement"))
            .child(tag("small").child(caption))
        });
        if finds.is_empty() {
            return tag("p").class("empty").child(words.none_found).into_html();
        }
        let more = (earlier > 0).then(|| hint((words.earlier)(&grouped(&earlier))));
        fragment(div("thumbnails").children(thumbnails), more)
    });
    section("card gallery found-so-far", words.found)
        .child(div("").child(tag("h2").child(words.found)))
        .child((*shown).clone())
}
