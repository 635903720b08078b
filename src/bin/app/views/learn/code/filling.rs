//! Filling in the lines that `dfs` lacks.

use rookery::teach::course::{Exercise, Function, Gap, Piece};
use rookery::teach::search::listing::Language;
use strum::IntoEnumIterator;
use yew::prelude::*;

use super::{Bench, to_run, view_function};
use crate::context::use_text;
use crate::panels::workshop::session::use_session;
use crate::ui::fields::typed;
use crate::views::learn::desk::use_work;
use crate::views::learn::parts::view_line;

#[derive(Properties, PartialEq)]
pub struct FillingProps {
    pub language: Language,
    pub on_done: Callback<()>,
}

#[component]
pub fn Filling(&FillingProps { language, ref on_done }: &FillingProps) -> Html {
    let words = &use_text().course;
    let session = use_session();
    let work = use_work((Exercise::Fill, language), <[String; 3]>::default);
    let lines = work.get();
    let mut function = Function::whole(language);
    for gap in Gap::iter() {
        function.fill(gap, &lines[gap as usize]);
    }
    use_effect_with(function.clone(), {
        let session = session.clone();
        move |function| session.set_exercise(to_run(language), function.program())
    });

    let view_piece = |piece: &Piece| {
        let given = piece.lines.iter().skip(usize::from(piece.gap.is_some()));
        html! {
            <div>
                if let Some(gap) = piece.gap {
                    <label style={format!("--indent:{}", piece.depth)}>
                        <span class="tok-comment">{ (words.gap)(gap, language) }</span>
                        <input
                            type="text"
                            autocomplete="off"
                            autocapitalize="off"
                            autocorrect="off"
                            spellcheck="false"
                            maxlength="200"
                            value={lines[gap as usize].clone()}
                            oninput={work.callback(move |lines, event: InputEvent| lines[gap as usize] = typed(&event))}
                        />
                    </label>
                }
                { for given.map(|line| view_line(line, language)) }
            </div>
        }
    };
    let picture = view_function(&function, &session, view_piece);
    // In C++ a bare test would swallow the next line, and the crash would be far from its cause.
    let lacks_return = language == Language::Cpp && !lines[Gap::Found as usize].contains("return");
    let objection = if function.has_empty_gap() {
        Some(words.empty_gap.to_owned())
    } else {
        lacks_return.then(|| words.no_return.to_owned())
    };
    html! { <Bench exercise={Exercise::Fill} {picture} {objection} {on_done} /> }
}
