//! The results of a class: its table, and its mistakes by frequency.

use std::rc::Rc;

use rookery::teach::class_list::csv;
use rookery::teach::judge::class::{Group, Row, groups, table};
use yew::prelude::*;

use crate::browser::dom;
use crate::browser::files::download;
use crate::context::use_text;
use crate::panels::workshop::jobs::Job;
use crate::panels::workshop::loading::view_activity;
use crate::panels::workshop::program::{Class, Key};
use crate::panels::workshop::session::{Session, use_session};
use crate::text::Text;
use crate::ui::button::{Button, IconButton};
use crate::ui::icon::Icon;

/// The rest of the table is for a spreadsheet.
const COLUMNS: usize = 5;

#[derive(Properties, PartialEq)]
pub struct ClassCardProps {
    pub class: Rc<Class>,
}

#[component]
pub fn ClassCard(ClassCardProps { class }: &ClassCardProps) -> Html {
    let text = use_text();
    let words = &text.class;
    let session = use_session();
    let Class { handed_in, skipped, rows } = &**class;
    let accepted = rows.iter().filter(|row| row.is_accepted()).count();
    // After the last row, the search for each wrong line is still to come.
    let is_in_hand = matches!(session.results().job, Job::Mark) && !session.is_idle();
    let is_finished = rows.len() == handed_in.len() && !is_in_hand;
    let is_marking = is_in_hand && session.is_busy();
    let save = {
        let class = class.clone();
        move |()| {
            let bytes = csv(&table(&class.rows, &words.table)).unwrap_or_default();
            download("marks.csv", "text/csv", &String::from_utf8_lossy(&bytes));
        }
    };
    let groups = groups(rows);
    html! {
        <section class="card class-card" aria-label={words.title}>
            <div class="row spread">
                <div role="status"><h2 class="title">{ (words.summary)(accepted, rows.len(), handed_in.len()) }</h2></div>
                <div class="row">
                    if is_marking {
                        <Button on_click={session.callback(|session, ()| session.stop())}>{ text.code.stop }</Button>
                    } else if !is_finished {
                        <Button on_click={session.callback(|session, ()| session.start(Job::Mark))}>{ words.go_on }</Button>
                    }
                    <Button disabled={rows.is_empty()} on_click={save}>{ words.save }</Button>
                    <IconButton icon={Icon::CLOSE} label={words.close} on_click={session.callback(|session, ()| session.close_class())} />
                </div>
            </div>
            if is_in_hand {
                { view_activity(&session, text) }
            }
            <div class="class-parts">
                <div class="class-table" tabindex="0" role="group" aria-label={words.title}>
                    <table data-testid="class-table">
                        <thead>
                            <tr>for heading in &words.table.headings[..COLUMNS] { <th scope="col">{ *heading }</th> }</tr>
                        </thead>
                        <tbody>
                            for (index, row) in rows.iter().enumerate() {
                                <key={index}>{ view_row(index, row, &session, text) }</>
                            }
                        </tbody>
                    </table>
                </div>
                if !groups.is_empty() {
                    <div class="stack mistakes" tabindex="0" role="group" aria-label={words.mistakes}>
                        <h3>{ words.mistakes }</h3>
                        { for groups.iter().map(|group| view_group(group, text)) }
                    </div>
                }
            </div>
            <p class="hint">
                { words.is_private }
                if !skipped.is_empty() {
                    { " " }{ (words.skipped)(skipped) }
                }
            </p>
        </section>
    }
}

fn view_row(index: usize, row: &Row, session: &Session, text: &Text) -> Html {
    let [name, verdict, mistake, line, ..] = row.cells(&text.class.table);
    let warnings: Vec<&str> =
        row.warnings.iter().map(|&one| (text.verdict.warning)(one).0).collect();
    let is_open = session.program().key == Key::OfClass(index);
    let onclick = session.callback(move |session, _| {
        session.change(|results| {
            results.visitor = results.class.as_ref().map(|class| class.handed_in[index].1.clone());
        });
        if let Some(workbench) = dom::find(".workbench") {
            workbench.scroll_into_view();
        }
    });
    html! {
        <tr aria-current={is_open.then_some("true")} {onclick}>
            // The row takes the click. The button is there for the keyboard.
            <th scope="row"><button type="button">{ name }</button></th>
            <td class={if row.is_accepted() { "good" } else { "bad" }}>{ verdict }</td>
            <td>{ mistake }</td>
            <td>{ line }</td>
            <td>{ warnings.join("; ") }</td>
        </tr>
    }
}

fn view_group(Group { mistake, rows, smallest }: &Group, text: &Text) -> Html {
    let names: Vec<&str> = rows.iter().map(|row| row.name.as_str()).collect();
    html! {
        <div class="stack mistake">
            <h4>{ (text.class.group)(rows.len(), (text.class.table.mistake)(*mistake)) }</h4>
            <p class="hint">{ names.join(", ") }</p>
            if let Some((name, sample)) = smallest {
                <div class="side-by-side">
                    <h5>{ text.code.smallest_input }</h5>
                    <pre tabindex="0">{ &sample.input }</pre>
                    <h5>{ (text.class.output_of)(name) }</h5>
                    <pre tabindex="0">{ &sample.printed }</pre>
                    <h5>{ text.code.right_answer }</h5>
                    <pre tabindex="0">{ &sample.expected }</pre>
                </div>
            }
        </div>
    }
}
