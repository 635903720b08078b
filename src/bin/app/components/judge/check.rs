//! The box for the output of the person's own program.

use std::rc::Rc;

use rookery::state::{Action, JudgeEdit};
use rookery::teach::judge::{Output, diagnose};

use super::ruling::Ruling;
use super::text_box::{TextBox, use_text_box};
use super::verdict::{causes, verdict};
use crate::components::buttons::button;
use crate::components::fields::OpenFile;
use crate::markup::*;
use crate::shell::{Target, use_shell};
use crate::task::{Same, sliced, use_task};
use crate::text::text;

#[derive(PartialEq)]
pub struct Check {
    pub printed: Rc<str>,
    pub ruling: Option<Same<Ruling>>,
}
part!(Check, use_check);

#[hook]
fn use_check(props: &Check) -> Tag {
    let (words, shell) = (&text().judge, use_shell());
    let is_blank = props.printed.trim().is_empty();
    let is_sound = |ruling: &Same<Ruling>| ruling.0.fault.is_none() && ruling.0.output.is_some();
    let ruling = props.ruling.clone().filter(|ruling| !is_blank && is_sound(ruling));
    let pair = use_memo((ruling, props.printed.clone()), |(ruling, printed)| {
        ruling.clone().map(|Same(ruling)| (Output::read(printed, &ruling.answers), ruling))
    });
    let diagnosis = use_task(Same(pair.clone()), |Same(pair)| {
        sliced(async move |pace| {
            let (output, ruling) = pair.as_ref().as_ref()?;
            Some(diagnose(&ruling.questions, &ruling.answers, output, pace).await)
        })
    });
    let diagnosis = diagnosis.as_deref().and_then(Option::as_ref);
    let findings = match &*pair {
        Some((output, ruling)) => {
            fragment(verdict(output, ruling, &shell), causes(output, ruling, diagnosis, &shell))
        }
        None if is_blank => hint(words.check_hint).into_html(),
        None if props.ruling.is_none() => hint(text().answer.counting).class("late").into_html(),
        None => tag("p").child(words.mend_input).into_html(),
    };

    let TextBox { area, note, .. } =
        use_text_box(&props.printed, Target::Printed, words.printed, 1);
    let area = area.test_id("own-output").attr("placeholder", words.printed_placeholder);
    let clear = shell.on_action(Action::EditJudge(JudgeEdit::SetPrinted("".into())));
    let heading = div("row quiet")
        .child(tag("h2").child(words.printed))
        .child(span("gap"))
        .child(OpenFile(shell.on_open(Target::Printed)))
        .child(button(text().editor.clear, (!is_blank).then_some(clear)));
    section("card check-output", words.printed)
        .child(heading)
        .child(area)
        .child(note)
        .child(div("stack").test_id("verdict").attr("aria-live", "polite").child(findings))
}
