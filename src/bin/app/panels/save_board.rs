//! Saving a board with its pieces as a picture, for slides.

use std::rc::Rc;

use rookery::{Board, Piece, Square};
use yew::platform::spawn_local;
use yew::prelude::*;

use crate::browser::files;
use crate::context::{use_piece, use_text};
use crate::ui::icon::shape_of;
use crate::ui::menu::MenuItem;
use crate::ui::thumbnail::outlines;

/// The longer side of the picture is about this many pixels.
const SIZE: usize = 1280;

#[derive(Properties, PartialEq)]
pub struct SaveBoardProps {
    pub board: Rc<Board>,
    pub pieces: Vec<Square>,
}

/// Two items of a menu.
#[component]
pub fn SaveBoard(SaveBoardProps { board, pieces }: &SaveBoardProps) -> Html {
    let words = &use_text().editor;
    let piece = use_piece();
    let svg = picture(board, piece, pieces);
    let save_svg = {
        let svg = svg.clone();
        move |()| files::download("rookery-board.svg", "image/svg+xml", &svg)
    };
    let save_png = move |()| spawn_local(files::download_as_png("rookery-board.png", svg.clone()));
    html! {
        <>
            <MenuItem starts_group=true on_click={save_svg}>{ (words.save_as)("SVG") }</MenuItem>
            <MenuItem on_click={save_png}>{ (words.save_as)("PNG") }</MenuItem>
        </>
    }
}

/// It has the light theme's colours and no background, which suits a slide of any colour.
fn picture(board: &Board, piece: Piece, pieces: &[Square]) -> String {
    let cell = SIZE / board.longer_side();
    let [columns, rows] = [board.columns(), board.rows()];
    let squares = |board: &Board| outlines(&board.tiles().collect::<Vec<_>>(), "m1 1h18v18h-18z");
    format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="{}" height="{}" viewBox="0 0 {} {}">
<path fill="#e8ca96" d="{}"/>
<path fill="none" stroke="#a9a49a" stroke-width="0.25" stroke-dasharray="1" d="{}"/>
<path fill="#20242c" d="{}"/>
</svg>
"##,
        cell * columns,
        cell * rows,
        20 * columns,
        20 * rows,
        squares(board),
        squares(&board.inverted()),
        outlines(pieces, shape_of(piece)),
    )
}
