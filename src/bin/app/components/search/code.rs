//! A program's code, with the line that is running and the lines that a bug changes.

use std::rc::Rc;

use rookery::state::Action;
use rookery::teach::search::listing::{self, Change, Language};
use rookery::teach::search::{Moment, Program};
use strum::IntoEnumIterator;

use crate::components::buttons::{icon_button, toggle};
use crate::components::icon::Icon;
use crate::markup::*;
use crate::shell::use_shell;
use crate::text::text;

#[derive(PartialEq)]
pub struct Code {
    pub program: Program,
    pub is_square: bool,
    pub moment: Option<Rc<Moment>>,
    pub language: Language,
}
part!(Code, use_code);

#[hook]
fn use_code(props: &Code) -> Tag {
    let (words, &Code { program, is_square, language, .. }) = (&text().search, props);
    let shell = use_shell();
    let lines = use_memo((language, program, is_square), |_| {
        listing::function(language, program, is_square)
    });
    let lines = lines.iter().map(|line| {
        let runs = props.moment.as_ref().is_some_and(|moment| line.runs(moment));
        let waits = props.moment.as_ref().is_some_and(|moment| line.waits(moment));
        // The indent is a margin, so that a wrapped line keeps it.
        let code = line.code.trim_start();
        let content = match line.change {
            None => span(""),
            Some(Change::Removed) => tag("del"),
            Some(Change::Added) => tag("ins"),
        };
        tag("code")
            .attr("style", format!("--indent:{}", (line.code.len() - code.len()) / 4))
            .attr("aria-current", runs.then_some("step"))
            .class_if(waits, "waits")
            .child(content.child(code.to_owned()))
    });
    let languages = Language::iter().map(|choice| {
        toggle(
            <&str>::from(choice),
            choice == language,
            shell.on_action(Action::SetListing(choice)),
        )
    });
    let copy = shell.on_copy(text().page.copied, move || listing::source(language, program));
    let heading = div("row quiet")
        .child(tag("h2").child(words.code))
        .child(span("gap"))
        .child(div("row").role("group").label(words.language).children(languages))
        .child(icon_button(Icon::COPY, words.copy_program, copy));
    section("card code", words.code)
        .child(heading)
        .child(div("listing").children(lines))
        .child(program.bug.map(|_| hint(words.diff_note)))
        .child(hint(if is_square { words.code_note } else { words.code_note_rectangle }))
}
