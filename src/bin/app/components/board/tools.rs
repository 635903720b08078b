//! The buttons above and below the board.

use crate::markup::*;
use rookery::Board;
use rookery::state::{Action, Edit, Editor, Setup};
use rookery::teach::examples::Example;
use strum::IntoEnumIterator;

use super::text_panel::TextPanel;
use crate::browser;
use crate::callbacks::setter;
use crate::components::buttons::{button, icon_button, toggle};
use crate::components::fields::OpenFile;
use crate::components::icon::Icon;
use crate::components::menu::{Menu, item};
use crate::components::stepper::Stepper;
use crate::components::thumbnail::Picture;
use crate::shell::{Target, use_shell};
use crate::text::text;

const SQUARE_SIZES: [usize; 8] = [3, 4, 5, 6, 8, 12, 16, 64];

/// Examples, size, undo and redo.
#[derive(Clone, Copy, PartialEq)]
pub struct TopTools {
    rows: usize,
    columns: usize,
    can_undo: bool,
    can_redo: bool,
}
part!(TopTools, use_top_tools);

impl TopTools {
    pub fn new(editor: &Editor) -> Self {
        let (board, can_undo, can_redo) =
            (&editor.setup().board, editor.can_undo(), editor.can_redo());
        Self { rows: board.rows(), columns: board.columns(), can_undo, can_redo }
    }
}

#[hook]
fn use_top_tools(props: &TopTools) -> Tag {
    let (shell, words) = (use_shell(), &text().editor);
    let TopTools { rows, columns, can_undo, can_redo } = *props;
    let resize = shell.act.reform(|(rows, columns)| Action::Edit(Edit::Resize { rows, columns }));
    let side = |label, value, on_step| Stepper::new(label, value, 1..=Board::MAX_SIDE, on_step);
    let sides = [
        side(words.rows, rows, resize.reform(move |rows| (rows, columns))),
        side(words.columns, columns, resize.reform(move |columns| (rows, columns))),
    ];
    let squares = SQUARE_SIZES.into_iter().map(|side| {
        button(format!("{side} × {side}"), resize.reform(move |_| (side, side)))
            .attr("data-closes", "")
    });
    let squares = div("squares").role("group").label(words.both_sides).children(squares);
    let size = Menu::new(format!("{rows} × {columns}"), "size", fragment(list(sides), squares));
    div("row top-tools")
        .child(Menu::new(words.examples, "examples", Examples))
        .child(Menu { name: Some((words.size)(rows, columns).into()), ..size })
        .child(span("gap"))
        .child(icon_button(Icon::UNDO, words.undo, can_undo.then(|| shell.on(Edit::Undo))))
        .child(icon_button(Icon::REDO, words.redo, can_redo.then(|| shell.on(Edit::Redo))))
}

#[derive(PartialEq)]
struct Examples;
part!(Examples, use_examples);

#[hook]
fn use_examples(_props: &Examples) -> Html {
    let shell = use_shell();
    list(Example::iter().map(|example| {
        let (name, reason) = (text().editor.example)(example);
        let setup = Setup::from(example.setup());
        item(Picture::new(&setup.board).with_rooks(&[]), shell.on(Edit::Load(setup)))
            .child(span("").child(tag("strong").child(name)).child(tag("small").child(reason)))
    }))
}

/// Changes to the whole board, and the ways in for text.
#[derive(PartialEq)]
pub struct BottomTools(pub Setup);
part!(BottomTools, use_bottom_tools);

#[hook]
fn use_bottom_tools(props: &BottomTools) -> Html {
    let (shell, words) = (use_shell(), &text().editor);
    let shows_text = use_state(|| false);
    let random = shell.act.reform(|_| Action::Edit(Edit::Random { seed: browser::seed() }));
    let tools = div("row board-tools")
        .child(button(words.fill, shell.on(Edit::Fill)))
        .child(button(words.clear, shell.on(Edit::Clear)))
        .child(button(words.invert, shell.on(Edit::Invert)))
        .child(button(words.random, random))
        .child(span("gap"))
        .child(toggle(words.as_text, *shows_text, setter(&shows_text, !*shows_text)))
        .child(OpenFile(shell.on_open(Target::Board)));
    fragment(tools, shows_text.then(|| TextPanel(props.0.clone())))
}
