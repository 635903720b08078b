//! The buttons above and below the board.

use rookery::Board;
use rookery::internal::examples::Example;
use rookery::internal::state::{Action, Edit, Setup};
use web_sys::{HtmlElement, HtmlInputElement};
use yew::prelude::*;

use super::text_panel::TextPanel;
use crate::browser;
use crate::callbacks::{Pick, setter};
use crate::components::buttons::{button, icon_button, toggle};
use crate::components::icon::Icon;
use crate::components::menu::{Menu, item};
use crate::components::stepper::Stepper;
use crate::components::thumbnail::Picture;
use crate::shell::{Source, use_shell};
use crate::text::text;

const SQUARE_SIZES: [usize; 8] = [3, 4, 5, 6, 8, 12, 16, 64];

#[derive(Properties, PartialEq)]
pub struct TopProps {
    pub rows: usize,
    pub columns: usize,
    pub can_undo: bool,
    pub can_redo: bool,
}

/// Examples, size, undo and redo.
#[component]
pub fn TopTools(&TopProps { rows, columns, can_undo, can_redo }: &TopProps) -> Html {
    let (shell, words) = (use_shell(), &text().editor);
    let resize = shell.act.reform(|(rows, columns)| Action::Edit(Edit::Resize { rows, columns }));
    let (set_rows, set_columns) =
        (resize.reform(move |rows| (rows, columns)), resize.reform(move |columns| (rows, columns)));
    let squares = SQUARE_SIZES.map(|side| {
        html! {
            <button key={side} type="button" data-closes="" onclick={resize.reform(move |_| (side, side))}>{format!("{side} × {side}")}</button>
        }
    });
    html! {
        <div class="row top-tools">
            <Menu label={words.examples} class="examples"><Examples /></Menu>
            <Menu label={format!("{rows} × {columns}")} name={(words.size)(rows, columns)} class="size">
                <Stepper label={words.rows} value={rows} range={1..=Board::MAX_SIDE} on_step={&set_rows} on_type={&set_rows} />
                <Stepper label={words.columns} value={columns} range={1..=Board::MAX_SIDE} on_step={&set_columns} on_type={&set_columns} />
                <div class="squares" role="group" aria-label={words.both_sides}>{for squares}</div>
            </Menu>
            <span class="gap" />
            {icon_button(Icon::UNDO, words.undo, can_undo.then(|| shell.on(Edit::Undo)))}
            {icon_button(Icon::REDO, words.redo, can_redo.then(|| shell.on(Edit::Redo)))}
        </div>
    }
}

#[component]
fn Examples() -> Html {
    let shell = use_shell();
    let entries = Example::ALL.map(|example| {
        let (name, reason) = (text().editor.example)(example);
        let setup = Setup::from(example.setup());
        let content = html! {
            <>{Picture::new(&setup.board).with_rooks(&[])}<span><strong>{name}</strong><small>{reason}</small></span></>
        };
        item(content, shell.on(Edit::Load(setup)))
    });
    entries.into_iter().collect()
}

#[derive(Properties, PartialEq)]
pub struct BottomProps {
    pub setup: Setup,
}

/// Changes to the whole board, and the ways in for text.
#[component]
pub fn BottomTools(props: &BottomProps) -> Html {
    let (shell, words) = (use_shell(), &text().editor);
    let shows_text = use_state(|| false);
    let chooser = use_node_ref();
    let choose = {
        let chooser = chooser.clone();
        Callback::from(move |_| chooser.cast::<HtmlElement>().iter().for_each(HtmlElement::click))
    };
    let chosen = shell.import.pick(|event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        let file = input.files()?.get(0);
        // Otherwise choosing the same file again, after mending it, would do nothing.
        input.set_value("");
        file.map(Source::File)
    });
    html! {
        <>
            <div class="row board-tools">
                {button(words.fill, Some(shell.on(Edit::Fill)))}
                {button(words.clear, Some(shell.on(Edit::Clear)))}
                {button(words.invert, Some(shell.on(Edit::Invert)))}
                {button(words.random, Some(shell.act.reform(|_| Action::Edit(Edit::Random { seed: browser::seed() }))))}
                <span class="gap" />
                {toggle(words.as_text, *shows_text, setter(&shows_text, !*shows_text))}
                {button(text().import.open, Some(choose))}
                <input type="file" hidden=true ref={chooser} onchange={chosen} />
            </div>
            if *shows_text {
                <TextPanel setup={props.setup.clone()} />
            }
        </>
    }
}
