//! Thumbnails of what a broken program misses, repeats or should not count.

use rookery::teach::lab::Trial;
use rookery::teach::search::audit::MAX_EXAMINED;

use crate::components::thumbnail::{Picture, spelled};
use crate::markup::*;
use crate::numbers::grouped;
use crate::text::text;

pub fn audit(trial: &Trial) -> Tag {
    let (words, audit) = (&text().lab, &trial.audit);
    let picture = Picture::new(trial.broken.board());
    let groups = [&audit.missed, &audit.repeated, &audit.invalid];
    let shown = groups.into_iter().filter_map(|group| {
        let heading = (words.group)(group.examples.first()?.1, group.size);
        let examples = group.examples.iter().map(|(rooks, fault)| {
            let drawing =
                div("choice").role("img").label(spelled(rooks)).child(picture.with_rooks(rooks));
            let caption = (words.fault)(*fault).map(|caption| tag("figcaption").child(caption));
            tag("figure").test_id("placement").child(drawing).child(caption)
        });
        let rest = group.size - group.examples.len() as u64;
        Some(
            div("stack")
                .child(tag("h3").child(heading))
                .child(div("thumbnails").children(examples))
                .child((rest > 0).then(|| hint((words.and_more)(&grouped(&rest))))),
        )
    });
    let remark = if audit.is_partial {
        Some((words.partial)(&grouped(&MAX_EXAMINED)))
    } else {
        groups.iter().all(|group| group.size == 0).then(|| words.no_mistakes.to_owned())
    };
    section("card gallery audit", words.mistakes)
        .child(div("").child(tag("h2").child(words.mistakes)))
        .child(remark.map(|remark| tag("p").child(remark)))
        .children(shown)
}
