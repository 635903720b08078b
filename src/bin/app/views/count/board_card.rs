//! The board, with its two tools: one edits the tiles, and one pins rooks.

use std::rc::Rc;

use rookery::state::work::Counted;
use rookery::state::{Action, Edit, Editor, Setup};
use rookery::teach::examples::Example;
use rookery::teach::marks::{CellMark, Marks};
use rookery::{BigUint, Piece, Placement, Refusal};
use yew::prelude::*;

use super::board_menu::BoardMenu;
use super::formula::part_notes;
use super::heat::{HeatMap, use_heat_map};
use super::pin_line::PinLine;
use super::pin_notes::use_pin_notes;
use super::text_panel::TextPanel;
use crate::browser::dom;
use crate::context::{use_hides_answer, use_locale, use_store, use_text};
use crate::hooks::{use_is_late, use_toggle};
use crate::panels::count::Wait;
use crate::panels::editor::TopTools;
use crate::text::Text;
use crate::ui::board::Grid;
use crate::ui::button::Button;
use crate::ui::icon;

#[derive(Properties, PartialEq)]
pub struct BoardCardProps {
    pub editor: Editor,
    pub is_pinning: bool,
    pub typing: Option<Rc<str>>,
    /// What the pins leave.
    pub remainder: Setup,
    /// The placement that is chosen in the gallery.
    pub shown: Option<Placement>,
    pub total: Option<BigUint>,
    /// The placements that contain the pins, if there are pins.
    pub completions: Option<Result<Counted, Wait>>,
    pub shows_parts: bool,
    pub shows_heat: bool,
    pub toggle_heat: Callback<()>,
}

#[component]
pub fn BoardCard(props: &BoardCardProps) -> Html {
    let text = use_text();
    let store = use_store();
    let locale = use_locale();
    let shows_answer = !use_hides_answer();
    let BoardCardProps { editor, remainder, .. } = props;
    let &BoardCardProps { is_pinning, shows_heat, .. } = props;
    let setup = editor.setup();
    let board = &setup.board;
    let pins = editor.pins().squares();
    let is_about_pins = is_pinning || !pins.is_empty();

    let (shows_text, toggle_text) = use_toggle(false);
    let close_text = toggle_text.reform(|()| dom::focus(dom::find("[role=grid] [tabindex='0']")));
    let heat_map = use_heat_map(setup, shows_heat);
    let heat_is_late = use_is_late(shows_heat && matches!(*heat_map, HeatMap::Pending));
    let pin_notes = use_pin_notes(remainder, is_pinning && shows_answer);
    let parts = use_memo((board.clone(), props.shows_parts, locale), |(board, is_on, _)| {
        is_on.then(|| part_notes(board, text))
    });

    let shown = props.shown.as_ref().filter(|_| !is_pinning);
    let rooks = shown.map_or(pins, Placement::squares).to_vec();
    let mut marks = Marks { shows_attacks: is_pinning, ..Marks::default() };
    if let Some(Refusal::Attacked { tile, by }) = editor.refusal() {
        marks.cells = vec![(tile, CellMark::Blocked), (by, CellMark::Holder)];
    }
    let pin = use_callback(store.clone(), |square, store| store.dispatch(Edit::Pin(square)));
    let toggle_pinning = use_callback(store, |(), store| store.dispatch(Action::TogglePinning));
    // The first board was not chosen, so the first screen does without its explanation.
    let example = Example::with_board(board, setup.piece)
        .filter(|&one| one != Example::Starter || editor.can_undo());
    // What is said of an example may give its count away.
    let example = example.filter(|_| shows_answer);

    let tool = (text.pins.tool)(setup.piece);

    html! {
        <section class="card editor" aria-label={text.editor.board}>
            <TopTools editor={editor.clone()}>
                <BoardMenu {board} pieces={rooks.clone()} {shows_text} {toggle_text} />
                <Button class="pin-tool" test_id="tool-pin" label={tool} title={tool} pressed={is_pinning} on_click={toggle_pinning}>
                    { icon::piece(setup.piece) }<span>{ tool }</span>
                </Button>
            </TopTools>
            <Grid
                {board}
                {rooks}
                own_rooks={pins.to_vec()}
                {marks}
                heat={heat_map.cells()}
                notes={pin_notes.or(Option::clone(&parts))}
                on_press={is_pinning.then_some(pin)}
            />
            if is_about_pins {
                <PinLine
                    editor={editor.clone()}
                    {is_pinning}
                    remainder={remainder.clone()}
                    total={props.total.clone()}
                    completions={props.completions.clone()}
                />
            }
            if !is_pinning {
                <div class="row spread under-board">
                    if shows_heat {
                        <p class="hint beside" role="status">{ heat_map.legend(text) }</p>
                    } else {
                        { view_hint(example, setup.piece, text) }
                    }
                    if heat_is_late {
                        <Button on_click={&props.toggle_heat}>{ text.answer.cancel }</Button>
                    }
                </div>
            }
            if shows_text {
                <TextPanel setup={setup.clone()} typing={&props.typing} on_close={close_text} />
            }
        </section>
    }
}

fn view_hint(example: Option<Example>, piece: Piece, text: &Text) -> Html {
    html! {
        <>
            <p class="hint beside for-pointer">
                if let Some((name, explanation)) = example.map(text.editor.example) {
                    <strong>{ name }</strong>{ " · " }{ explanation }
                } else {
                    <span class="for-mouse">{ text.editor.hint }</span>
                    <span class="for-touch">{ text.editor.touch_hint }</span>
                    <span class="rule">{ (text.editor.rule)(piece) }</span>
                }
            </p>
            <p class="hint beside for-keys">{ text.editor.keys_hint }</p>
        </>
    }
}
