//! Thumbnails of what a broken program misses, repeats or should not count.

use std::rc::Rc;

use rookery::Board;
use rookery::teach::search::audit::{Group, MAX_EXAMINED};
use yew::prelude::*;

use super::trial::SharedTrial;
use crate::context::{use_first_number, use_text};
use crate::text::Text;
use crate::text::numbers::grouped;
use crate::ui::thumbnail::{Thumbnail, spelled_from};

#[derive(Properties, PartialEq)]
pub struct MistakesProps {
    pub trial: SharedTrial,
}

#[component]
pub fn Mistakes(MistakesProps { trial }: &MistakesProps) -> Html {
    let text = use_text();
    let first_number = use_first_number();
    let words = &text.lab;
    let audit = &trial.audit;
    let board = Rc::new(trial.broken.board().clone());
    let groups = [&audit.missed, &audit.repeated, &audit.invalid];
    html! {
        <section class="card gallery audit" aria-label={words.mistakes}>
            <div><h2>{ words.mistakes }</h2></div>
            if audit.is_partial {
                <p>{ (words.partial)(&grouped(&MAX_EXAMINED)) }</p>
            } else if groups.iter().all(|group| group.size == 0) {
                <p>{ words.no_mistakes }</p>
            }
            { view_group(&audit.missed, &board, first_number, text) }
            { view_group(&audit.repeated, &board, first_number, text) }
            { view_group(&audit.invalid, &board, first_number, text) }
        </section>
    }
}

fn view_group(group: &Group, board: &Rc<Board>, first_number: usize, text: &Text) -> Html {
    let Some(&(_, first_fault)) = group.examples.first() else { return Html::default() };
    let not_shown = group.size - group.examples.len() as u64;
    html! {
        <div class="stack">
            <h3>{ (text.lab.group)(first_fault, group.size) }</h3>
            <div class="thumbnails">
                for (index, (rooks, fault)) in group.examples.iter().enumerate() {
                    <figure key={index} data-testid="placement">
                        <div class="choice" role="img" aria-label={spelled_from(first_number, rooks, text)}>
                            <Thumbnail {board} rooks={rooks.clone()} />
                        </div>
                        if let Some(caption) = (text.lab.fault)(*fault) {
                            <figcaption>{ caption }</figcaption>
                        }
                    </figure>
                }
            </div>
            if not_shown > 0 {
                <p class="hint">{ (text.lab.and_more)(&grouped(&not_shown)) }</p>
            }
        </div>
    }
}
