//! Small drawings, on a 20 × 20 grid.

use rookery::Piece;
use yew::prelude::*;

/// A rook, in relative steps so that one path can hold many.
const ROOK: &str =
    "m4.5 2.8h2.4v2h1.9v-2h2.4v2h1.9v-2h2.4v4.2l-2 1.6.5 5.2 2 1.5v2h-12v-2l2-1.5.5-5.2-2-1.6z";

const QUEEN: &str = "m10 1.8 1.4 6.4 2.7-5.2.1 5.8 3.8-3.6-3.6 8.2 1.6 1.9v2h-12v-2l1.6-1.9-3.6-8.2 3.8 3.6.1-5.8 2.7 5.2z";

pub fn shape_of(piece: Piece) -> &'static str {
    match piece {
        Piece::Rook => ROOK,
        Piece::Queen => QUEEN,
    }
}

/// The outline of an icon.
#[derive(Clone, Copy, PartialEq)]
pub struct Icon(&'static str);

impl Icon {
    pub const BOARDS: Self =
        Self("M3.5 3.5h5v5h-5zM11.5 3.5h5v5h-5zM3.5 11.5h5v5h-5zM11.5 11.5h5v5h-5z");
    pub const BULB: Self =
        Self("M7.5 13.5c0-2-2.5-2.7-2.5-5.5a5 5 0 0 1 10 0c0 2.8-2.5 3.5-2.5 5.5zM8 16.5h4");
    pub const CLOSE: Self = Self("M5 5l10 10M15 5L5 15");
    pub const COPY: Self = Self("M7.5 7.5h9v9h-9zM12.5 4.5v-1h-9v9h1");
    pub const DELETE: Self = Self("M4 6h12M8 6V3.5h4V6M5.5 6l.8 10.5h7.4L14.5 6");
    pub const DOWN: Self = Self("M6 8.5l4 4 4-4");
    pub const DOTS: Self =
        Self("M4 9.3a.7.7 0 1 0 .1 0zM10 9.3a.7.7 0 1 0 .1 0zM16 9.3a.7.7 0 1 0 .1 0z");
    pub const END: Self = Self("M5.5 5l5 5-5 5M14.5 5v10");
    pub const FORK: Self = Self("M10 17v-6M10 11L5 5.5M10 11l5-5.5M5 9V5.5h3.5M15 9V5.5h-3.5");
    pub const HELP: Self = Self("M7 7.5a3 3 0 1 1 4.5 2.6c-1 .6-1.5 1-1.5 2.2M10 15.5v.1");
    pub const SAVE: Self = Self("M10 3.5v9M6 9l4 4 4-4M4 16.5h12");
    pub const START: Self = Self("M14.5 5l-5 5 5 5M5.5 5v10");
    pub const LEFT: Self = Self("M12 5l-5 5 5 5");
    pub const MENU: Self = Self("M3.5 5.5h13M3.5 10h13M3.5 14.5h13");
    pub const MINUS: Self = Self("M5 10h10");
    pub const PLUS: Self = Self("M5 10h10M10 5v10");
    pub const REDO: Self = Self("M12.5 4l4 4-4 4M16 8H8a4 4 0 0 0 0 8h2");
    pub const RIGHT: Self = Self("M8 5l5 5-5 5");
    pub const UNDO: Self = Self("M7.5 4l-4 4 4 4M4 8h8a4 4 0 0 1 0 8h-2");

    pub fn view(self) -> Html {
        html! {
            <svg class="icon" viewBox="0 0 20 20" aria-hidden="true">
                <path d={self.0} />
            </svg>
        }
    }
}

pub fn rook() -> Html {
    piece(Piece::Rook)
}

pub fn piece(piece: Piece) -> Html {
    html! {
        <svg class="rook" viewBox="0 0 20 20" aria-hidden="true">
            <path d={shape_of(piece)} />
        </svg>
    }
}
