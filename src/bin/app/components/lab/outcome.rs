//! A broken program's answer beside the right one, and the step where the two programs part.

use rookery::state::Action;
use rookery::state::link::View;
use rookery::teach::lab::Trial;
use rookery::teach::search::Position;

use crate::components::buttons::button;
use crate::components::notice::notice;
use crate::components::search::player::narration;
use crate::markup::*;
use crate::numbers::grouped;
use crate::shell::Shell;
use crate::text::text;

/// The two answers, which are pending until there is a `trial`.
pub fn answers(trial: Option<&Trial>) -> Tag {
    let words = &text().lab;
    let (wrong, right) = (
        trial.and_then(|trial| trial.broken.answer()),
        trial.and_then(|trial| trial.correct.answer()),
    );
    let figure = |label: &'static str, id: &'static str, answer: Option<u64>| {
        let absent = if trial.is_some() { words.no_answer } else { words.running };
        let shown = answer.map_or(absent.to_owned(), |answer| grouped(&answer));
        let output = tag("output")
            .test_id(id)
            .attr("aria-busy", answer.is_none())
            .attr("style", format!("--length:{}", shown.len()))
            .class_if(trial.is_none(), "late");
        tag("label").child(label).child(output.child(shown))
    };
    let remark = trial.map(|trial| match (wrong, right) {
        (Some(wrong), Some(right)) => tag("p").child((words.compared)(wrong, right)),
        _ => notice((words.over_budget)(trial.broken.total())),
    });
    let figures = div("two-answers")
        .class_if(wrong != right, "differ")
        .child(figure(words.prints, "bug-answer", wrong))
        .child(figure(words.right, "right-answer", right));
    section("card verdict", words.on_this_board).child(figures).child(div("remark").child(remark))
}

pub fn parting(trial: &Trial, shell: &Shell) -> Tag {
    let words = &text().lab;
    let watch = |step| {
        let (program, position) = (trial.broken.program(), Position::Step(step));
        shell.on_visit(vec![
            Action::SetProgram(program),
            Action::Seek(position),
            Action::Show(View::Search),
        ])
    };
    let card = section("card parting", words.parting);
    let from_start = button(words.watch, watch(0));
    let Some([broken, correct]) = &trial.first_divergence else {
        return card
            .child(tag("h2").child(words.parting))
            .child(tag("p").child(words.never_parts))
            .child(div("row").child(from_start));
    };
    let side =
        |label: &'static str, sentence| fragment(tag("dt").child(label), tag("dd").child(sentence));
    let sides = tag("dl")
        .child(side(words.correct, narration(&trial.correct, correct, shell.hides_answer)))
        .child(side(words.broken, narration(&trial.broken, broken, shell.hides_answer)));
    let step = broken.tally.step;
    card.child(tag("h2").child((words.parts_at)(&grouped(&step)))).child(sides).child(
        div("row")
            .child(button(words.go_to_parting, watch(step)).class("primary"))
            .child(from_start),
    )
}
