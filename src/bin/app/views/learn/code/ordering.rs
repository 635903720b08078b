//! Putting the lines of `dfs` in order.
//!
//! A line is picked up by a press, and put down by a press on another. The arrow keys move the
//! line that has the focus, once it is picked up, and a mouse can drag.

use rookery::teach::course::{Exercise, Function, Misfit, Piece};
use rookery::teach::search::listing::Language;
use yew::prelude::*;

use super::{Bench, to_run, view_function};
use crate::browser::dom;
use crate::context::use_text;
use crate::panels::workshop::session::use_session;
use crate::views::learn::desk::use_work;
use crate::views::learn::parts::view_line;

#[derive(Clone)]
struct Sorting {
    function: Function,
    /// The ids of the piece that is picked up, of the one under a pressed mouse, and of the last to move.
    held: Option<usize>,
    grabbed: Option<usize>,
    moved: Option<usize>,
    /// The click that ends a drag picks nothing up.
    has_dragged: bool,
}

impl Sorting {
    fn press(&mut self, id: usize) {
        if std::mem::take(&mut self.has_dragged) {
            return;
        }
        match self.held.take() {
            Some(held) => self.move_to(held, self.function.place_of(id)),
            None => self.held = Some(id),
        }
    }

    fn move_to(&mut self, id: usize, place: usize) {
        self.function.move_piece(id, place);
        self.moved = Some(id);
    }

    fn hear_pointer(&mut self, id: usize, event: &PointerEvent) {
        if event.type_() == "pointerdown" {
            self.has_dragged = false;
            self.grabbed = (event.pointer_type() == "mouse").then_some(id);
        } else if event.buttons() == 0 {
            self.grabbed = None;
        } else if let Some(grabbed) = self.grabbed.filter(|&grabbed| grabbed != id) {
            self.move_to(grabbed, self.function.place_of(id));
            (self.held, self.has_dragged) = (None, true);
        }
    }

    fn hear_key(&mut self, id: usize, event: &KeyboardEvent) {
        self.has_dragged = false;
        let place = self.function.place_of(id);
        let target = match event.key().as_str() {
            "ArrowUp" => place.saturating_sub(1),
            "ArrowDown" => (place + 1).min(self.function.pieces.len() - 1),
            "Escape" => return self.held = None,
            _ => return,
        };
        event.prevent_default();
        if self.held == Some(id) {
            self.move_to(id, target);
        } else {
            focus_piece(self.function.pieces[target].id);
        }
    }
}

fn focus_piece(id: usize) {
    dom::focus(dom::find(&format!("#piece-{id}")));
}

#[derive(Properties, PartialEq)]
pub struct OrderingProps {
    pub language: Language,
    pub is_passed: bool,
    pub on_done: Callback<()>,
}

#[component]
pub fn Ordering(&OrderingProps { language, is_passed, ref on_done }: &OrderingProps) -> Html {
    let words = &use_text().course;
    let session = use_session();
    let work = use_work((Exercise::Order, language), || Sorting {
        // Whoever comes back from a later step wants to read it.
        function: if is_passed { Function::whole(language) } else { Function::shuffled(language) },
        held: None,
        grabbed: None,
        moved: None,
        has_dragged: false,
    });
    let Sorting { function, held, moved, .. } = work.get();
    use_effect_with(function.clone(), {
        let session = session.clone();
        move |function| {
            session.set_exercise(to_run(language), function.program());
            // An element that is moved in the page loses the focus.
            if let Some(id) = moved {
                focus_piece(id);
            }
        }
    });

    let view_piece = |piece: &Piece| {
        let id = piece.id;
        let on_pointer = work.callback(move |sorting, event| sorting.hear_pointer(id, &event));
        html! {
            <button
                type="button"
                id={format!("piece-{id}")}
                aria-pressed={(held == Some(id)).to_string()}
                onclick={work.callback(move |sorting, _| sorting.press(id))}
                onkeydown={work.callback(move |sorting, event| sorting.hear_key(id, &event))}
                onpointerdown={&on_pointer}
                onpointerenter={on_pointer}
            >
                { for piece.lines.iter().map(|line| view_line(line, language)) }
            </button>
        }
    };
    let picture = view_function(&function, &session, view_piece);
    let objection = function.misfit().map(|misfit| {
        let (Misfit::Stray(place) | Misfit::Hollow(place)) = misfit;
        (words.misfit)(misfit, function.pieces[place].lines[0].trim())
    });
    html! { <Bench exercise={Exercise::Order} {picture} {objection} {on_done} /> }
}
