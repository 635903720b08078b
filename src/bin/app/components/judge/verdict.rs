//! What is wrong with an output, and what is likely to have caused it.

use rookery::state::link::View;
use rookery::state::{Action, Setup};
use rookery::teach::judge::{Cause, Diagnosis, Output};

use super::output::opening;
use super::ruling::Ruling;
use crate::components::buttons::button;
use crate::components::thumbnail::Picture;
use crate::markup::*;
use crate::numbers::grouped;
use crate::shell::Shell;
use crate::text::text;

pub fn verdict(output: &Output, ruling: &Ruling, shell: &Shell) -> Html {
    let (words, expected) = (&text().judge, &ruling.answers);
    let heading = |class, message| tag("h3").class("title").class(class).child(message);
    if output.is_accepted(expected) {
        return fragment(
            heading("good", words.accepted),
            tag("p").child((words.all_right)(expected.len())),
        );
    }
    let (given, wanted) = (output.answers.len(), expected.len());
    let first_wrong = output.first_difference(expected);
    let remarks = [
        first_wrong.map(|_| (words.wrong_count)(output.differences(expected).count(), wanted)),
        first_wrong
            .is_none()
            .then_some(given.min(wanted))
            .filter(|&right| right > 0)
            .map(words.right_so_far),
        (given != wanted).then(|| (words.wrong_length)(given, wanted)),
        output.stray.as_ref().map(|(line, text)| (words.stray)(*line, text)),
        output.crowded.map(words.crowded),
    ];
    let case = first_wrong.or((given < wanted).then_some(given)).map(|index| {
        let setup = Setup::from(ruling.questions[index].clone());
        let printed = output
            .answers
            .get(index)
            .map(|(answer, _)| answer.chars().take(100).collect::<String>());
        let name = format!("{}, k = {}", (text().import.case)(&grouped(&(index + 1))), setup.k);
        let about = span("")
            .child(tag("strong").child(name))
            .child(span("").child((words.difference)(&expected[index], printed.as_deref())))
            .child(tag("small").child(words.open_case));
        let picture = Picture::new(&setup.board).with_rooks(&[]);
        button(picture, shell.on_visit(opening(setup, View::Count)))
            .class("pictured large")
            .child(about)
    });
    let remarks = remarks.into_iter().flatten().map(|remark| tag("p").child(remark));
    list([heading("bad", words.rejected).into_html(), list(remarks), case.into_html()])
}

/// `None` if no answer is wrong. The `diagnosis` is `None` while it is being made.
pub fn causes(
    output: &Output,
    ruling: &Ruling,
    diagnosis: Option<&Diagnosis>,
    shell: &Shell,
) -> Option<Tag> {
    let words = &text().judge;
    let first_wrong = &ruling.questions[output.first_difference(&ruling.answers)?];
    let card = div("stack causes").test_id("causes").attr("aria-busy", diagnosis.is_none());
    let Some(Diagnosis { causes, is_out_of_reach }) = diagnosis else {
        return Some(card.child(hint(words.diagnosing).class("late")));
    };
    if causes.is_empty() {
        return Some(card.child(tag("p").child(if *is_out_of_reach {
            words.out_of_reach
        } else {
            words.no_cause
        })));
    }
    let entries = causes.iter().map(|&(cause, cases)| {
        let (bug, habit) = match cause {
            Cause::Bug(bug) => (Some(bug), None),
            Cause::BugAndNotReset(bug) => (Some(bug), Some(words.not_reset)),
            Cause::NotReset => (None, Some(words.not_reset)),
            Cause::LeftBehind => (None, Some(words.left_behind)),
        };
        let parts = bug.map(text().lab.bug).into_iter().chain(habit);
        let parts = parts.map(|(name, explanation)| {
            fragment(tag("h4").child(name), tag("p").child(explanation))
        });
        let to_lab = bug.map(|bug| {
            let mut actions = opening(first_wrong.clone().into(), View::Bugs);
            actions.push(Action::SetBug(bug));
            button(words.to_lab, shell.on_visit(actions))
        });
        let foot = div("row spread quiet").child(hint((words.evidence)(cases)).class("beside"));
        div("cause").children(parts).child(foot.child(to_lab))
    });
    let several = (causes.len() > 1).then(|| tag("p").child(words.several_causes));
    Some(card.child(tag("h3").child(words.likely_cause)).child(several).children(entries))
}
