//! The Learn view: a lesson in ten steps.

use rookery::state::link::Link;
use rookery::teach::lesson::Step;
use strum::IntoEnumIterator;

use crate::components::lesson::exhibit::Exhibit;
use crate::components::lesson::question::Question;
use crate::markup::*;
use crate::text::text;

#[derive(PartialEq)]
pub struct LearnView {
    /// The link to this view, which names the step.
    pub link: Link,
    pub passed: Vec<Step>,
}
part!(LearnView, use_learn_view);

#[hook]
fn use_learn_view(props: &LearnView) -> Tag {
    let (words, step) = (&text().lesson, props.link.lesson.unwrap_or_default());
    let key = use_memo(step, |step| step.key());
    let (page, is_passed) = ((words.page)(step, &key), props.passed.contains(&step));

    // A new step is read from its top, by eye or by ear.
    let (title, shown) = (use_node_ref(), use_mut_ref(|| step));
    use_effect_with((step, title.clone()), move |(step, title)| {
        if shown.replace(*step) != *step {
            title.cast::<web_sys::HtmlElement>().map(|title| title.focus());
            gloo::utils::window().scroll_to_with_x_and_y(0.0, 0.0);
        }
    });

    let link_to = |step| {
        tag("a").attr(
            "href",
            format!("#{}", Link { lesson: Some(step), ..props.link.clone() }.fragment()),
        )
    };
    let steps = Step::iter().map(|other| {
        let is_passed = props.passed.contains(&other);
        link_to(other)
            .class_if(is_passed, "passed")
            .attr("aria-current", (other == step).then_some("step"))
            .label((words.step)(other.number(), is_passed))
            .child(other.number())
    });
    let reading = div("card reading")
        .child(tag("nav").class("steps").label(words.steps).children(steps))
        .child(tag("h2").class("title").node(&title).attr("tabindex", "-1").child(page.title))
        .children(page.body.split('\n').map(|paragraph| tag("p").child(paragraph.to_owned())));

    let is_finished = props.passed.len() == Step::iter().len();
    let first_open = Step::iter().find(|other| !props.passed.contains(other) && *other != step);
    let turn = |step: Option<Step>, label: &'static str| {
        step.map(|step| link_to(step).class("button").child(label))
    };
    let next = turn(Step::numbered(step.number() + 1), words.next)
        .or_else(|| turn(first_open, words.catch_up));
    let turns = div("row spread")
        .child(span("").child(turn(Step::numbered(step.number() - 1), words.previous)))
        .child(next.map(|next| next.class_if(is_passed, "primary")));
    let name = step.number().to_string();
    let task = div("card task")
        .child(keyed(&name, Question { step, key: key.clone(), is_passed }.into_html()))
        .child(
            (is_finished && step == Step::Write)
                .then(|| tag("p").class("good").test_id("solved").child(words.finished)),
        )
        .child(turns);
    div("learn-view")
        .child(reading)
        .child(keyed(&name, Exhibit { step, is_passed }.into_html()))
        .child(task)
}
