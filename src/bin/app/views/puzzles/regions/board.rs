//! A region puzzle's board: a grid of buttons with one tab stop, and the borders drawn over it.

use std::rc::Rc;

use rookery::Square;
use rookery::teach::puzzle::RegionPicture;
use rookery::teach::puzzle::regions::{RegionMap, Tiles, UnitKind};
use yew::prelude::*;

use super::cell::view_cell;
use super::pencil::Pencil;
use crate::browser::dom;
use crate::context::{use_store, use_text};
use crate::hooks::use_window_event;
use crate::ui::board::{destination, selector_of, square_of};
use crate::ui::outline::outline;

#[derive(Properties, PartialEq)]
pub struct RegionBoardProps {
    pub map: Rc<RegionMap>,
    pub picture: RegionPicture,
    pub is_solved: bool,
    pub crosses_attacks: bool,
}

#[component]
pub fn RegionBoard(props: &RegionBoardProps) -> Html {
    let text = use_text();
    let store = use_store();
    let area = use_node_ref();
    let pencil = use_memo((store.clone(), props.crosses_attacks), |(store, crosses_attacks)| {
        Pencil::new(store.clone(), *crosses_attacks)
    });
    let side = props.map.side();

    let onpointerdown = {
        let pencil = pencil.clone();
        let area = area.clone();
        move |event: PointerEvent| {
            if let Some(area) = area.cast() {
                pencil.press(&area, &event);
            }
        }
    };
    // A drag may leave the board.
    let on_pointer = {
        let pencil = pencil.clone();
        let area = area.clone();
        Callback::from(move |event: PointerEvent| match (event.type_().as_str(), area.cast()) {
            ("pointermove", Some(area)) => pencil.drag(&area, &event),
            ("pointerup", _) => pencil.release(),
            _ => pencil.end(),
        })
    };
    use_window_event("pointermove", on_pointer.clone());
    use_window_event("pointerup", on_pointer.clone());
    use_window_event("pointercancel", on_pointer);
    let onclick = {
        let pencil = pencil.clone();
        move |event: MouseEvent| match square_of(&event) {
            // A click that no pointer made comes from a key or a screen reader.
            Some(_) if event.detail() > 0 && pencil.has_acted.get() => {}
            Some(square) => pencil.tap(square),
            None => {}
        }
    };
    // The menu key comes here with no stroke before it.
    let oncontextmenu = {
        let pencil = pencil.clone();
        move |event: MouseEvent| {
            event.prevent_default();
            if let Some(square) = square_of(&event).filter(|_| !pencil.has_acted.get()) {
                pencil.toggle(square);
            }
        }
    };
    let onkeydown = {
        let area = area.clone();
        move |event: KeyboardEvent| {
            let Some(from) = square_of(&event) else { return };
            pencil.has_acted.set(false);
            if event.key().eq_ignore_ascii_case("x") && !event.ctrl_key() && !event.meta_key() {
                pencil.toggle(from);
            } else if let Some(to) = destination(store.latest().play.puzzle.board(), from, &event) {
                event.prevent_default();
                dom::focus(dom::find_in(&area, &selector_of(to)));
            }
        }
    };
    let focused = use_state_eq(Square::default);
    let cursor = Square { row: focused.row.min(side - 1), column: focused.column.min(side - 1) };
    let onfocusin = move |event: FocusEvent| {
        if let Some(square) = square_of(&event) {
            focused.set(square);
        }
    };

    let class = classes!("region-board", props.is_solved.then_some("is-solved"));
    html! {
        <div {class} style={format!("--side:{side}")}>
            <div
                ref={area}
                role="grid"
                aria-label={text.editor.board}
                {onpointerdown}
                {onclick}
                {oncontextmenu}
                {onkeydown}
                {onfocusin}
            >
                for row in 0..side {
                    <div key={row} role="row">
                        for square in (0..side).map(|column| Square { row, column }) {
                            { view_cell(square, square == cursor, &props.map, &props.picture, props.crosses_attacks, text) }
                        }
                    </div>
                }
            </div>
            for class in ["top", "side"] {
                <div key={class} class={classes!("numbers", class)} aria-hidden="true">
                    for number in 1..=side {
                        <span key={number}>{ number }</span>
                    }
                </div>
            }
            { view_borders(&props.map, &props.picture) }
        </div>
    }
}

fn view_borders(map: &RegionMap, picture: &RegionPicture) -> Html {
    let regions = map.units_of(UnitKind::Region).iter();
    let borders: String = regions.map(|region| outline(region.squares)).collect();
    let focus = AttrValue::from(outline(picture.overlay.focus));
    let dead_end = picture.overlay.dead_end.or(picture.dead_end);
    let dead_end = AttrValue::from(outline(dead_end.map_or(Tiles::NONE, |unit| unit.squares)));
    html! {
        <svg viewBox={format!("0 0 {0} {0}", map.side())} aria-hidden="true">
            <path class="borders" d={borders} />
            <path class="backing" d={format!("{focus}{dead_end}")} />
            <path class="focus" d={focus} />
            <path class="dead-end" d={dead_end} />
        </svg>
    }
}
