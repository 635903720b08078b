//! The choice of a kind, a level and a seed.

use rookery::state::{Action, Progress};
use rookery::teach::puzzle::{Kind, LEVELS, PuzzleId};
use strum::IntoEnumIterator;

use crate::callbacks::Pick;
use crate::components::buttons::{button, toggle};
use crate::components::fields::{Select, option, text_field, typed};
use crate::markup::*;
use crate::shell::Shell;
use crate::text::text;

pub fn chooser(progress: &Progress, shell: &Shell) -> Tag {
    let (words, chosen) = (&text().puzzle, &progress.puzzle);
    let held = progress.clone();
    let open = shell.act.pick(move |(kind, level): (Kind, Option<usize>)| {
        // Another kind opens at the first level that has not been solved.
        let fresh = LEVELS.into_iter().find(|&level| held.solved_at(kind, level) == 0);
        let id = PuzzleId {
            kind,
            level: level.or(fresh).unwrap_or(*LEVELS.end()),
            ..PuzzleId::default()
        };
        let is_open =
            kind == held.puzzle.kind && level.is_none_or(|level| level == held.puzzle.level);
        (!is_open).then(|| Action::SetPuzzle(held.unsolved_from(id)))
    });
    let kinds = Kind::iter().map(|kind| {
        toggle((words.kind)(kind), kind == chosen.kind, open.reform(move |_| (kind, None)))
    });
    let select = Select {
        label: words.choose,
        value: <&str>::from(chosen.kind),
        options: list(Kind::iter().map(|kind| option(<&str>::from(kind), (words.kind)(kind)))),
        on_change: open.pick(|name: String| Some((name.parse::<Kind>().ok()?, None))),
    };
    let levels = LEVELS.map(|level| {
        let solved = progress.solved_at(chosen.kind, level);
        let kind = chosen.kind;
        button(span("wide-only").child(words.level), open.reform(move |_| (kind, Some(level))))
            .label((words.level_name)(level, solved))
            .attr("aria-pressed", level == chosen.level)
            .child(format!(" {level} "))
            .child(
                (solved > 0)
                    .then(|| tag("small").child("✓").child(span("wide-only").child(solved))),
            )
    });
    section("card chooser", words.choose)
        .child(div("row wide-only").children(kinds))
        .child(select)
        .child(div("row levels").children(levels))
}

pub fn seed_field(id: &PuzzleId, shell: &Shell) -> Tag {
    let (name, kind, level) = (text().judge.seed, id.kind, id.level);
    let onchange = shell.act.reform(move |event: Event| {
        Action::SetPuzzle(PuzzleId { kind, level, seed: typed(&event).trim().to_owned() })
    });
    tag("label")
        .class("row seed quiet")
        .child(name)
        .child(text_field(name).value(id.seed.clone()).onchange(onchange))
}
