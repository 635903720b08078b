//! The Worksheet view: a handout to print, or one for each of a list of names.

mod key;
mod pictures;
mod sheet;

use std::rc::Rc;

use rookery::job::Pace;
use rookery::state::link::{DisplayOptions, Link, View};
use rookery::state::{Action, Handout};
use rookery::teach::class_list::{self, MAX_NAMES};
use rookery::teach::worksheet::Worksheet;
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use self::key::Key;
use self::sheet::{NamedSheet, Sheet};
use crate::browser::clock::fresh_seed;
use crate::browser::clock::in_slices;
use crate::browser::{address, files};
use crate::context::{use_hides_answer, use_store, use_text};
use crate::hooks::use_task;
use crate::panels::reveal::RevealButton;
use crate::text::Text;
use crate::ui::button::Button;
use crate::ui::fields::typed;
use crate::ui::notice::Notice;

/// About that of making one sheet.
const EFFORT_PER_SHEET: usize = 3_000_000;

#[derive(Properties, PartialEq)]
pub struct WorksheetViewProps {
    pub handout: Handout,
}

#[component]
pub fn WorksheetView(WorksheetViewProps { handout }: &WorksheetViewProps) -> Html {
    let text = use_text();
    let words = &text.worksheet;
    let store = use_store();
    let hides_answer = use_hides_answer();
    let sheets = use_task(handout.clone(), |handout| {
        in_slices(async move |pace| make_sheets(&handout, pace).await)
    });
    let names = class_list::names(&handout.names).count();

    let set_seed = store.callback(|event: InputEvent| Action::SetSheetSeed(typed(&event).into()));
    let new_seed =
        store.callback(|()| Action::SetSheetSeed((fresh_seed() % 10_000).to_string().into()));
    let set_names = store.callback(|event: InputEvent| {
        Action::SetNames(event.target_unchecked_into::<HtmlTextAreaElement>().value().into())
    });
    let print = |()| _ = gloo::utils::window().print();
    let to_save = sheets.clone().unwrap_or_default();

    html! {
        <div class="worksheet-view">
            <section class="sheet-tools stack" aria-label={(text.page.view)(View::Worksheet)}>
                <h2 class="title">{ words.title }</h2>
                <p>{ words.purpose }</p>
                <div class="row">
                    <Button class="primary" disabled={sheets.is_none()} on_click={print}>{ words.print }</Button>
                    if hides_answer {
                        <RevealButton />
                    } else {
                        <Button on_click={new_seed}>{ words.another }</Button>
                    }
                </div>
                if !hides_answer {
                    <label class="stack">
                        { words.names }
                        <textarea rows="6" spellcheck="false" value={handout.names.clone()} oninput={set_names} />
                    </label>
                    <p class="hint">{ words.names_hint }</p>
                    if names > MAX_NAMES {
                        <Notice message={(words.too_many_names)(MAX_NAMES)} />
                    }
                    <div class="row">
                        <Button disabled={names == 0 || sheets.is_none()} on_click={move |()| save_table(&to_save, text)}>
                            { words.save_table }
                        </Button>
                    </div>
                    <label class="row entry">
                        { words.seed }
                        <input type="text" autocomplete="off" maxlength="40" value={handout.seed.clone()} oninput={set_seed} />
                    </label>
                }
            </section>
            <div class="papers" aria-busy={sheets.is_none().to_string()}>
                if let Some(sheets) = sheets {
                    for (index, sheet) in sheets.iter().enumerate() {
                        <Sheet key={index} {sheet} />
                    }
                    if !hides_answer {
                        <Key {sheets} />
                    }
                } else {
                    <p class="empty" role="status">{ words.making }</p>
                }
            </div>
        </div>
    }
}

async fn make_sheets(handout: &Handout, pace: &Pace) -> Vec<Rc<NamedSheet>> {
    let seed = handout.seed.trim();
    let names: Vec<String> = class_list::names(&handout.names).take(MAX_NAMES).collect();
    if names.is_empty() {
        return vec![Rc::new(NamedSheet { name: String::new(), sheet: Worksheet::new(seed) })];
    }
    let mut sheets = Vec::new();
    for (seed, name) in class_list::seeds(seed, &names).into_iter().zip(names) {
        sheets.push(Rc::new(NamedSheet { name, sheet: Worksheet::new(&seed) }));
        pace.spend(EFFORT_PER_SHEET).await;
    }
    sheets
}

fn save_table(sheets: &[Rc<NamedSheet>], text: &Text) {
    let mut rows = vec![text.worksheet.table_columns.map(String::from).to_vec()];
    for NamedSheet { name, sheet } in sheets.iter().map(Rc::as_ref) {
        let display = DisplayOptions { hides_answer: true, ..DisplayOptions::default() };
        let link = Link {
            view: View::Worksheet,
            sheet: Some(sheet.seed.clone()),
            display,
            ..Link::default()
        };
        rows.push(
            [vec![name.clone(), address::to_pass_on(&link.fragment())], sheet.answers()].concat(),
        );
    }
    // Writing to memory cannot fail.
    let table = class_list::csv(&rows).unwrap_or_default();
    files::download("rookery-worksheets.csv", "text/csv", &String::from_utf8_lossy(&table));
}
