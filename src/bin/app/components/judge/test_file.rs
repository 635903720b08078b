//! The way to a test file.

use std::rc::Rc;

use rookery::state::{Action, JudgeEdit};
use rookery::teach::judge::test_file;

use crate::browser::files::download;
use crate::components::buttons::button;
use crate::components::fields::{text_field, typed};
use crate::markup::*;
use crate::shell::Shell;
use crate::text::text;

pub fn test_file_card(seed: &Rc<str>, shell: &Shell) -> Tag {
    let (words, edit) = (&text().judge, shell.act.reform(Action::EditJudge));
    // Whichever is pressed, the file becomes the input, so that an output is checked against it.
    let take = |label, file: Option<&'static str>| {
        let seed = seed.clone();
        let onclick = edit.reform(move |_| {
            let test = test_file(&seed);
            let contents = if file == Some("test.in") { &test.input } else { &test.output };
            file.map(|name| download(name, "text/plain", contents));
            JudgeEdit::LoadInput(test.input.into())
        });
        button(label, onclick)
    };
    let field = text_field(words.seed)
        .attr("maxlength", "100")
        .value(AttrValue::Rc(seed.clone()))
        .oninput(edit.reform(|event: InputEvent| JudgeEdit::SetSeed(typed(&event).into())));
    let buttons = div("row quiet")
        .child(take(words.download_test, Some("test.in")).class("primary"))
        .child(take(words.download_expected, Some("test.out")))
        .child(take(words.use_test, None))
        .child(tag("label").class("row seed").child(words.seed).child(field));
    section("card test-file", words.test_file)
        .child(
            div("")
                .child(tag("h2").class("title").child(words.test_file))
                .child(tag("p").child(words.test_file_hint)),
        )
        .child(buttons)
}
