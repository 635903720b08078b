//! The parts of the Judge view.

pub mod check;
pub mod input;
pub mod output;
pub mod ruling;
pub mod test_file;
mod text_box;
mod verdict;

use std::rc::Rc;

use super::buttons::icon_button;
use super::icon::Icon;
use crate::browser::files;
use crate::markup::*;
use crate::shell::Shell;
use crate::text::text;

/// Buttons that copy and download `contents`, if there are any.
fn take_away(
    contents: Option<Rc<str>>,
    file: &'static str,
    labels: [&'static str; 2],
    shell: &Shell,
) -> Html {
    let copy = contents
        .clone()
        .map(|contents| shell.on_copy(text().page.copied, move || contents.to_string()));
    let save = contents.map(|contents| {
        Callback::from(move |_| _ = files::download(file, "text/plain", &contents))
    });
    list([icon_button(Icon::COPY, labels[0], copy), icon_button(Icon::SAVE, labels[1], save)])
}
