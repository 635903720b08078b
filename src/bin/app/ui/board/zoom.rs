//! Enlarging a board whose cells are too small for a finger.

use web_sys::Element;
use yew::prelude::*;

use crate::context::use_text;
use crate::hooks::use_keyed_state;
use crate::ui::button::IconButton;
use crate::ui::icon::Icon;

/// Zooming stops when about this many cells fill the frame.
const FEWEST_IN_VIEW: usize = 6;
/// A board up to this side needs none.
const COMFORTABLE_SIDE: usize = 12;

#[derive(Clone, PartialEq)]
pub struct Zoom {
    pub factor: usize,
    pub greatest_factor: usize,
    set_factor: Callback<usize>,
}

/// The zoom of a board with this longer `side`, which scrolls inside `frame`.
#[hook]
pub fn use_zoom(side: usize, frame: &NodeRef) -> Zoom {
    let chosen = use_keyed_state::<usize, usize>(side);
    let factor = chosen.get().unwrap_or(1);

    // What was in the middle of the frame stays there.
    let next_scroll = use_mut_ref(|| (0.0, 0.0));
    let set_factor = use_callback((side, factor), {
        let frame = frame.clone();
        let next_scroll = next_scroll.clone();
        move |next: usize, _| {
            if let Some(frame) = frame.cast::<Element>() {
                let growth = next as f64 / factor as f64;
                let left = scaled_offset(frame.scroll_left(), frame.client_width(), growth);
                let top = scaled_offset(frame.scroll_top(), frame.client_height(), growth);
                *next_scroll.borrow_mut() = (left, top);
            }
            chosen.set(next);
        }
    });
    use_effect_with((factor, frame.clone()), move |(_, frame)| {
        let (left, top) = next_scroll.take();
        if let Some(frame) = frame.cast::<Element>() {
            frame.scroll_to_with_x_and_y(left, top);
        }
    });

    let greatest_factor =
        if side > COMFORTABLE_SIDE { 2_usize.pow((side / FEWEST_IN_VIEW).ilog2()) } else { 1 };
    Zoom { factor, greatest_factor, set_factor }
}

/// The scroll offset that keeps the middle of a frame of this `length` in place.
fn scaled_offset(offset: i32, length: i32, growth: f64) -> f64 {
    let half = f64::from(length) / 2.0;
    (f64::from(offset) + half) * growth - half
}

#[derive(Properties, PartialEq)]
pub struct ZoomToolsProps {
    pub zoom: Zoom,
}

#[component]
pub fn ZoomTools(ZoomToolsProps { zoom }: &ZoomToolsProps) -> Html {
    let words = &use_text().editor;
    let factor = zoom.factor;
    html! {
        <div class="row quiet zoom-tools">
            <IconButton
                icon={Icon::MINUS}
                label={words.zoom_out}
                disabled={factor == 1}
                on_click={zoom.set_factor.reform(move |()| factor / 2)}
            />
            <IconButton
                icon={Icon::PLUS}
                label={words.zoom_in}
                disabled={factor == zoom.greatest_factor}
                on_click={zoom.set_factor.reform(move |()| factor * 2)}
            />
        </div>
    }
}
