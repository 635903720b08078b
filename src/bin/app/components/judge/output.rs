//! The judge's answers, and the cases that they are for.

use rookery::state::link::View;
use rookery::state::{Action, Edit, Setup};

use super::ruling::Ruling;
use super::take_away;
use crate::components::cases::CasePicker;
use crate::markup::*;
use crate::shell::Shell;
use crate::task::Same;
use crate::text::text;

/// Lines in each block of a long output. The browser lays out only the blocks that are in view.
const BLOCK: usize = 10_000;

pub fn output(ruling: Option<&Ruling>, shell: &Shell) -> Tag {
    let words = &text().judge;
    let answers = ruling.map_or(&[][..], |ruling| &ruling.answers);
    let blocks = answers.chunks(BLOCK).map(|block| span("").child(block.join("\n") + "\n"));
    let lines = tag("pre")
        .test_id("judge-output")
        .attr("tabindex", "0")
        .role("group")
        .label(words.output)
        .attr("aria-busy", ruling.is_none())
        .children(blocks);
    let status = match ruling {
        Some(ruling) => span("").child((words.answered)(answers.len(), ruling.fault.is_some())),
        None => span("late").child(text().answer.counting),
    };
    let contents = ruling.and_then(|ruling| ruling.output.clone());
    let heading = div("row quiet")
        .child(tag("h2").child(words.output))
        .child(span("gap"))
        .child(take_away(contents, "rookery.out", words.take_output, shell));
    section("card judge-output", words.output)
        .child(heading)
        .child(lines)
        .child(hint(status).role("status"))
}

pub fn cases(ruling: &Ruling, shell: &Shell) -> Option<Tag> {
    let (title, shell) = (text().judge.cases, shell.clone());
    let on_pick = Callback::from(move |setup| shell.visit(&opening(setup, View::Count)));
    (!ruling.input.cases.is_empty()).then(|| {
        section("card judge-cases", title)
            .child(tag("h2").child(title))
            .child(CasePicker { input: Same(ruling.input.clone()), on_pick })
    })
}

/// The actions that open a case on the board.
pub fn opening(setup: Setup, view: View) -> Vec<Action> {
    vec![Action::Edit(Edit::Load(setup)), Action::Show(view)]
}
