//! The tree of calls.

mod camera;
mod drawing;
mod export;
mod gestures;
mod layout;

use crate::markup::*;
use rookery::teach::search::{Shape, tree};
use web_sys::Element;

use self::camera::Camera;
use self::gestures::{Gestures, pan_by_key, use_wheel_zoom};
use self::layout::Layout;
use super::{Scene, use_seek};
use crate::browser::files;
use crate::callbacks::{Pick, setter};
use crate::components::buttons::{icon_button, toggle};
use crate::components::icon::Icon;
use crate::hooks::use_window_event;
use crate::shell::use_shell;
use crate::text::text;

/// A tree of up to this many calls is drawn whole unless the person folds it.
const SMALL: u64 = 64;
/// And up to this many, it can be.
const MAX_WHOLE: u64 = 1000;

#[derive(PartialEq)]
pub struct Tree {
    pub scene: Scene,
    /// Changes when the panel's neighbours do, and so perhaps its size.
    pub neighbours: usize,
}
part!(Tree, use_tree);

#[hook]
fn use_tree(props: &Tree) -> Tag {
    let (words, seek, Scene { search, moment }) = (&text().tree, use_seek(), &props.scene);
    let (step, calls) = (moment.tally.step, search.total().calls);
    let wants_whole = use_state(|| None);
    let is_whole = calls <= MAX_WHOLE && wants_whole.unwrap_or(calls <= SMALL);
    let hides_answer = use_shell().hides_answer;
    let layout = use_memo(
        (search.clone(), (!is_whole).then_some(step), hides_answer),
        |(search, step, _)| match step {
            None => Layout::branching(tree::whole(search), hides_answer),
            Some(step) => Layout::stacked(tree::folded(search, *step), hides_answer),
        },
    );

    let (area, picture, update) = (use_node_ref(), use_node_ref(), use_force_update());
    let (camera, gestures) = (use_mut_ref(Camera::default), use_mut_ref(Gestures::default));
    let size = use_size(area.clone(), props.neighbours);
    use_wheel_zoom(area.clone(), camera.clone());
    // A folded tree changes shape as it runs. Its scale only ever shrinks, so that it stays calm.
    let extent = use_memo((search.clone(), is_whole), |_| {
        *camera.borrow_mut() = Camera::default();
        std::cell::Cell::new((0, 0))
    });
    let deepest = Layout::height_of(search.board().rows().min(4));
    extent.set((
        extent.get().0.max(layout.half_width),
        if is_whole { layout.height } else { deepest },
    ));
    use_memo((search.clone(), is_whole, step, size), |_| {
        let mut camera = camera.borrow_mut();
        (camera.width, camera.height) = size;
        camera.frame(extent.get().0, extent.get().1);
        camera.follow(&layout, layout.current(step));
    });

    let pointer = {
        let (area, camera, gestures, update) =
            (area.clone(), camera.clone(), gestures.clone(), update.clone());
        seek.pick(move |event: PointerEvent| {
            let was_active = gestures.borrow().is_active();
            let step =
                gestures.borrow_mut().handle(&event, &area.cast()?, &mut camera.borrow_mut());
            was_active.then(|| update.force_update())?;
            step
        })
    };
    let onkeydown = {
        let (camera, update) = (camera.clone(), update.clone());
        Callback::from(move |event: KeyboardEvent| {
            if pan_by_key(&event, &mut camera.borrow_mut()) {
                update.force_update();
            }
        })
    };
    let adjust = |icon, label, change: fn(&mut Camera, &Layout, usize)| {
        let (camera, layout, update) = (camera.clone(), layout.clone(), update.clone());
        let onclick = Callback::from(move |_| {
            change(&mut camera.borrow_mut(), &layout, layout.current(step));
            update.force_update();
        });
        icon_button(icon, label, onclick)
    };
    // Saving first draws the parts that are out of view.
    let is_saving = use_state(|| false);
    let captured = (picture.clone(), layout.clone(), is_saving.setter());
    use_effect_with(*is_saving, move |&is_saving| {
        let (picture, layout, set_saving) = captured;
        if is_saving {
            let svg = picture.cast().and_then(|picture| export::standalone(&picture, &layout));
            svg.map(|svg| files::download("rookery-tree.svg", "image/svg+xml", &svg));
            set_saving.set(false);
        }
    });
    let in_view = Some(*camera.borrow()).filter(|_| !*is_saving && calls > SMALL);
    let (style, is_dragging) = (camera.borrow().style(&layout), gestures.borrow().is_active());
    let whole = toggle(words.whole, is_whole, setter(&wants_whole, Some(!is_whole)));
    let heading = div("row quiet")
        .child(tag("h2").child(words.title))
        .child(span("gap").child((calls <= MAX_WHOLE).then_some(whole)))
        .child(adjust(Icon::MINUS, words.zoom_out, |camera, layout, at| {
            camera.zoom_on(0.75, layout, at)
        }))
        .child(adjust(Icon::PLUS, words.zoom_in, |camera, layout, at| {
            camera.zoom_on(1.0 / 0.75, layout, at)
        }))
        .child(adjust(Icon::FIT, words.fit, |camera, layout, _| camera.fit(layout)))
        .child(icon_button(Icon::SAVE, words.save, setter(&is_saving, true)));
    let picture = (size.0 > 0.0).then(|| {
        let names_rows = search.program().shape == Shape::Next;
        tag("g")
            .node(&picture)
            .class("picture")
            .class_if(camera.borrow().is_overview() && !*is_saving, "overview")
            .attr("style", style)
            .child(drawing::draw(&layout, step, names_rows, in_view.as_ref()))
    });
    let area = div("tree-area")
        .node(&area)
        .class_if(is_dragging, "dragging")
        .attr("tabindex", "0")
        .role("group")
        .label(words.title)
        .onkeydown(onkeydown)
        .onpointerdown(pointer.clone())
        .onpointermove(pointer.clone())
        .onpointerup(pointer.clone())
        .onpointercancel(pointer)
        .child(tag("svg").role("img").label(words.legend).child(picture));
    let legend = hint(if is_whole { words.legend } else { words.folded_legend });
    section("card tree", words.title)
        .child(heading)
        .child(area)
        .child(legend.child(tag("br")).child(words.symbols))
}

/// The size of `area`, measured again when the window or `neighbours` changes.
#[hook]
fn use_size(area: NodeRef, neighbours: usize) -> (f64, f64) {
    let size = use_state_eq(|| (0.0, 0.0));
    let set = size.setter();
    let measure = Callback::from(move |()| {
        if let Some(area) = area.cast::<Element>() {
            set.set((area.client_width().into(), area.client_height().into()));
        }
    });
    use_window_event("resize", measure.reform(|_| ()));
    use_effect_with(neighbours, move |_| measure.emit(()));
    *size
}
