//! What a bug is, how it fares on the judge's sample, and the least board that shows it.

use rookery::state::{Edit, Setup};
use rookery::teach::lab::Profile;
use rookery::teach::search::Bug;

use crate::components::buttons::button;
use crate::components::thumbnail::Picture;
use crate::markup::*;
use crate::shell::use_shell;
use crate::task::{sliced, use_task};
use crate::text::text;

#[derive(PartialEq)]
pub struct Story(pub Bug);
part!(Story, use_story);

#[hook]
fn use_story(props: &Story) -> Tag {
    let (words, shell) = (&text().lab, use_shell());
    let (name, explanation) = (words.bug)(props.0);
    let profile = use_task(props.0, |bug| sliced(async move |pace| Profile::of(bug, pace).await));
    let sample = profile.as_ref().map(|profile| {
        let (verdict, detail) = (words.sample)(profile);
        let badge = tag("strong").class("badge").class_if(profile.passes_sample(), "sly");
        tag("p").child(badge.child(verdict)).child(" ").child(detail)
    });
    let smallest = profile.and_then(|profile| profile.smallest.clone()).map(|smallest| {
        let setup = Setup::from(smallest);
        let size = format!("{0} × {0}, k = {1}", setup.board.rows(), setup.k);
        button(Picture::new(&setup.board).with_rooks(&[]), shell.on(Edit::Load(setup)))
            .class("pictured")
            .child(span("").child(words.smallest).child(tag("small").child(size)))
    });
    section("card story", name)
        .child(tag("h2").class("title").child(name))
        .child(tag("p").child(explanation))
        .child(sample)
        .child(div("row").child(smallest))
}
