//! One cell of a region puzzle.

use rookery::Square;
use rookery::teach::puzzle::RegionPicture;
use rookery::teach::puzzle::regions::RegionMap;
use yew::prelude::*;

use crate::text::CellState;
use crate::text::Text;
use crate::text::numbers::letter;
use crate::ui::icon::{Icon, rook};

pub fn view_cell(
    square: Square,
    is_cursor: bool,
    map: &RegionMap,
    picture: &RegionPicture,
    crosses_attacks: bool,
    text: &Text,
) -> Html {
    let overlay = &picture.overlay;
    let region = map.region_of(square);
    let has_rook = picture.rooks.contains(square);
    let is_out = overlay.out.contains(square);
    // A hint counts on the attacks, so it shows them.
    let is_hinting = !overlay.focus.is_empty();
    let is_attacked = (crosses_attacks || is_hinting) && picture.attacked.contains(square);
    let is_crossed = picture.crosses.contains(square);
    let is_provisional = picture.provisional.contains(square);
    let ghost = overlay.ghosts.iter().position(|&ghost| ghost == square);
    let guess = picture.guesses.iter().position(|&guess| guess == square);

    let state = match (has_rook, is_crossed, is_attacked) {
        (true, _, _) => CellState::Rook,
        (_, true, _) => CellState::Crossed,
        (_, _, true) => CellState::Attacked,
        _ => CellState::Free,
    };
    let description = match region {
        Some(region) => (text.regions.cell)(letter(region.index), state, is_provisional),
        None => text.editor.hole_here.to_owned(),
    };
    let class = classes!(
        (state == CellState::Attacked).then_some("is-attacked"),
        is_provisional.then_some("provisional"),
        is_out.then_some("out"),
        (ghost.is_some() && !has_rook).then_some("ghost"),
        overlay.candidates.contains(square).then_some("candidate"),
        (is_hinting && !overlay.involves(square)).then_some("dimmed"),
    );
    html! {
        <div key={square.column} role="gridcell">
            <button
                type="button"
                {class}
                style={format!("--row:{}", square.row)}
                tabindex={if is_cursor { "0" } else { "-1" }}
                aria-label={format!("{}: {description}", (text.editor.cell)(square.row + 1, square.column + 1))}
                aria-pressed={has_rook.to_string()}
                data-tile={region.is_some().to_string()}
                data-region={region.map(|region| (region.index + 1).to_string())}
                data-letter={region.filter(|region| region.squares.first() == Some(square)).map(|region| letter(region.index).to_string())}
                data-piece={(has_rook && !picture.is_solution).then_some("true")}
                data-crossed={is_crossed.then_some("true")}
                data-square={square.to_string()}
                data-testid={format!("cell-{}-{}", square.row + 1, square.column + 1)}
            >
                if has_rook || ghost.is_some() {
                    { rook() }
                } else if is_crossed || is_attacked || is_out {
                    { Icon::CLOSE.view() }
                }
                if let Some(index) = ghost.or(guess) {
                    <b class="badge-number" aria-hidden="true">{ index + 1 }</b>
                }
            </button>
        </div>
    }
}
