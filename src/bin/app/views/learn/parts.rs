//! What every task is made of: a picture, a question with its controls, and the reply.

use std::rc::Rc;

use rookery::teach::course::{Smaller, Task};
use rookery::teach::search::listing::Language;
use rookery::{Board, Square};
use yew::prelude::*;

use crate::browser::dom;
use crate::context::{use_first_number, use_listing, use_text};
use crate::panels::search::coloured;
use crate::text::Text;
use crate::ui::thumbnail::{Thumbnail, spelled_from};

/// A text in which `code` stands between backticks, and a new term between two pairs of stars.
pub fn prose(text: &str) -> Html {
    let with_terms = |words: &str| {
        let pieces = words.split("**").enumerate();
        pieces
            .map(|(index, piece)| {
                if index % 2 == 1 {
                    html! { <b>{ piece }</b> }
                } else {
                    piece.into()
                }
            })
            .collect()
    };
    let pieces = text.split('`').enumerate();
    pieces
        .map(|(index, piece)| {
            if index % 2 == 1 {
                html! { <code>{ piece }</code> }
            } else {
                with_terms(piece)
            }
        })
        .collect()
}

/// One for each line.
pub fn paragraphs(text: &str) -> Html {
    text.lines().map(|line| html! { <p>{ prose(line) }</p> }).collect()
}

/// The language that code is shown in. The course has none in Rust, which the page cannot run.
#[hook]
pub fn use_language() -> Language {
    match use_listing().listing.language {
        Language::Rust => Language::Python,
        language => language,
    }
}

#[derive(Clone, Default, PartialEq)]
pub enum Reply {
    #[default]
    Nothing,
    /// Neither right nor wrong.
    Note(String),
    Wrong(String),
    /// The task is done, and what it teaches is said.
    Right,
}

#[derive(Properties, PartialEq)]
pub struct PanelProps {
    pub task: Task,
    pub picture: Html,
    #[prop_or_default]
    pub reply: Reply,
    /// Hears when the reply becomes [`Reply::Right`].
    #[prop_or_default]
    pub on_done: Callback<()>,
    /// Whether the question is held back until something is done in the picture.
    #[prop_or_default]
    pub is_waiting: bool,
    /// The controls.
    #[prop_or_default]
    pub children: Html,
    /// Goes under the reply.
    #[prop_or_default]
    pub after: Html,
}

#[component]
pub fn Panel(props: &PanelProps) -> Html {
    let words = &use_text().course;
    let screen = (words.screen)(props.task);
    let node = use_node_ref();
    use_effect_with(props.reply.clone(), {
        let (node, on_done) = (node.clone(), props.on_done.clone());
        move |reply| {
            if *reply == Reply::Right {
                on_done.emit(());
            }
            // A note follows each move, and the board must stay still under a finger.
            if matches!(reply, Reply::Right | Reply::Wrong(_)) {
                dom::bring_into_view(&node);
            }
        }
    });
    html! {
        <>
            <div class="card scene">{ props.picture.clone() }</div>
            <div class="task" hidden={props.is_waiting}>
                if !screen.ask.is_empty() && !matches!(props.task, Task::Code(_)) {
                    <h3>{ prose(screen.ask) }</h3>
                }
                { props.children.clone() }
                <div ref={node} class={classes!("reply", (props.reply == Reply::Right).then_some("right"))} aria-live="polite" data-testid="reply">
                    { match &props.reply {
                        Reply::Nothing => Html::default(),
                        Reply::Note(note) => paragraphs(note),
                        Reply::Wrong(why) => html! { <p><strong class="bad">{ words.not_yet }</strong>{ " " }{ prose(why) }</p> },
                        Reply::Right => html! { <p><strong class="good">{ words.right }</strong>{ " " }{ prose(screen.learnt) }</p> },
                    } }
                </div>
                { props.after.clone() }
            </div>
        </>
    }
}

#[derive(Properties, PartialEq)]
pub struct SmallBoardProps {
    pub board: Rc<Board>,
    #[prop_or_default]
    pub rooks: Vec<Square>,
    #[prop_or_default]
    pub class: Classes,
}

#[component]
pub fn SmallBoard(SmallBoardProps { board, rooks, class }: &SmallBoardProps) -> Html {
    let text = use_text();
    let first = use_first_number();
    let label = if rooks.is_empty() {
        board.spelled('#', '.', ' ')
    } else {
        spelled_from(first, rooks, text)
    };
    html! {
        <div class={classes!("small-board", class.clone())} style={format!("--columns:{};--rows:{}", board.columns(), board.rows())} role="img" aria-label={label}>
            <Thumbnail {board} rooks={rooks.clone()} />
        </div>
    }
}

/// A smaller question, under the choice that leaves it.
pub fn view_smaller(smaller: &Smaller, text: &Text) -> Html {
    html! {
        <figure>
            <figcaption>{ (text.course.top_row)(smaller.rook.map(|rook| rook.column)) }</figcaption>
            <SmallBoard board={Rc::new(smaller.board.clone())} />
            <b>{ (text.course.to_place)(smaller.k) }</b>
        </figure>
    }
}

/// A line whose indent is a margin, so that it keeps it when it wraps.
pub fn view_line(line: &str, language: Language) -> Html {
    let code = line.trim_start();
    let indent = (line.len() - code.len()) / 4;
    html! { <code style={format!("--indent:{indent}")}>{ coloured(code, language) }</code> }
}

pub fn view_snippet(lines: &[String], language: Language) -> Html {
    html! { <div class="snippet">{ for lines.iter().map(|line| view_line(line, language)) }</div> }
}
