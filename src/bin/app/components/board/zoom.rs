//! Enlarging a board whose cells are too small for a finger.

use web_sys::Element;

use crate::callbacks::setter;
use crate::components::buttons::{icon_button, toggle};
use crate::components::icon::Icon;
use crate::hooks::use_keyed;
use crate::markup::*;
use crate::text::text;

/// Zooming stops when about this many cells fill the frame.
const FEWEST_IN_VIEW: usize = 6;
/// A board up to this side needs none.
const COMFORTABLE_SIDE: usize = 12;

pub struct Zoom {
    /// Whether a drag scrolls the board, rather than painting it.
    pub pans: bool,
    pub factor: usize,
    frame: Tag,
    tools: Option<Tag>,
}

#[hook]
pub fn use_zoom(side: usize) -> Zoom {
    let (words, node) = (&text().editor, use_node_ref());
    let ((wanted, set_wanted), wants_pan) = (use_keyed::<usize, usize>(&side), use_state(|| false));
    let most = if side > COMFORTABLE_SIDE { 1 << (side / FEWEST_IN_VIEW).ilog2() } else { 1 };
    let factor = wanted.unwrap_or(1);
    let pans = *wants_pan && factor > 1;

    // What was in the middle of the frame stays there.
    let middle = use_mut_ref(|| (0, 0));
    let zoom_to = |next: usize| {
        let (node, middle) = (node.clone(), middle.clone());
        set_wanted.reform(move |_| {
            let frame: Element = node.cast()?;
            let scaled = |offset: i32, length: i32| {
                (offset + length / 2) * next as i32 / factor as i32 - length / 2
            };
            middle.replace((
                scaled(frame.scroll_left(), frame.client_width()),
                scaled(frame.scroll_top(), frame.client_height()),
            ));
            Some((side, next))
        })
    };
    let tools = (most > 1).then(|| {
        div("row quiet zoom-tools")
            .child((factor > 1).then(|| toggle(words.pan, pans, setter(&wants_pan, !pans))))
            .child(icon_button(
                Icon::MINUS,
                words.zoom_out,
                (factor > 1).then(|| zoom_to(factor / 2)),
            ))
            .child(icon_button(
                Icon::PLUS,
                words.zoom_in,
                (factor < most).then(|| zoom_to(factor * 2)),
            ))
    });
    let frame = div("board-frame")
        .node(&node)
        .class_if(factor > 1, "zoomed")
        .attr("style", format!("--zoom:{factor}"));
    use_effect_with(factor, move |_| {
        let (left, top) = middle.take();
        node.cast::<Element>()
            .iter()
            .for_each(|frame| frame.scroll_to_with_x_and_y(left.into(), top.into()));
    });
    Zoom { pans, factor, frame, tools }
}

impl Zoom {
    pub fn around(self, board: Tag) -> Html {
        fragment(self.frame.child(board), self.tools)
    }
}
