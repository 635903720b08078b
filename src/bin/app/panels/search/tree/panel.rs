//! The tree's panel: its menu and its picture.

use std::rc::Rc;

use rookery::state::Action;
use yew::prelude::*;

use super::camera::Camera;
use super::cursor::use_cursor;
use super::drawing::{Drawing, node_id};
use super::export;
use super::layout::{Layout, Secrets};
use super::viewport::{Viewport, use_viewport};
use crate::browser::files;
use crate::context::{use_hides_answer, use_is_presenting, use_locale, use_store, use_text};
use crate::panels::search::memo_hit::MemoHit;
use crate::panels::search::playhead::Playhead;
use crate::panels::search::playhead::use_seek;
use crate::ui::button::Button;
use crate::ui::fields::CheckBox;
use crate::ui::icon::Icon;
use crate::ui::menu::{Menu, MenuItem};

/// A tree of up to this many calls is drawn whole unless the person folds it.
const SMALL: u64 = 64;
/// And up to this many, it can be.
const MAX_WHOLE: u64 = 1000;
/// A folded tree is scaled to show this many levels below the first call.
const FOLDED_LEVELS: usize = 4;
const ZOOM_STEP: f64 = 0.75;

#[derive(Properties, PartialEq)]
pub struct TreeProps {
    pub playhead: Playhead,
    pub shows_future: bool,
    /// Changes when the panel's neighbours do, and so perhaps its size.
    #[prop_or_default]
    pub neighbours: usize,
}

#[component]
pub fn Tree(TreeProps { playhead, shows_future, neighbours }: &TreeProps) -> Html {
    let text = use_text();
    let words = &text.tree;
    let step = playhead.tally().step;
    let calls = playhead.recording().total().calls;
    let scene = playhead.scene();
    let wants_whole = use_state(|| None);
    let is_whole = calls <= MAX_WHOLE && wants_whole.unwrap_or(calls <= SMALL);
    let toggle_whole = move |()| wants_whole.set(Some(!is_whole));

    let toggle_future = use_store().callback(|()| Action::ToggleFuture);

    let layout = use_layout(playhead, is_whole, *shows_future);
    let is_presenting = use_is_presenting();
    let has_memo = scene.is_some_and(|scene| scene.search.program().memo);
    let viewport = use_viewport((*neighbours + usize::from(has_memo), is_presenting));
    use_following(&viewport, playhead, &layout, is_whole);
    let picture = use_node_ref();
    let (is_saving, save) = use_export(&picture, &layout);

    let (cursor, on_key, on_leave) = use_cursor(&viewport, playhead, &layout, is_whole);
    let on_pointer = viewport.on_pointer(use_seek());
    let zoom_by = |factor: f64| {
        let viewport = viewport.clone();
        let layout = layout.clone();
        move |()| {
            viewport.move_camera(|camera| camera.zoom_on(factor, &layout, layout.current(step)))
        }
    };
    let fit = {
        let viewport = viewport.clone();
        let layout = layout.clone();
        move |()| viewport.move_camera(|camera| camera.fit(&layout))
    };

    let camera = *viewport.camera.borrow();
    let drawing = Drawing {
        layout: &layout,
        step,
        remembered: scene
            .and_then(|scene| scene.search.remembered_call(&scene.moment))
            .map(|earlier| earlier.tally.step),
        cursor,
        names_rows: scene.is_some_and(|scene| scene.search.program().tries_several_rows()),
        // The leaves that are still to come could be counted.
        outlines_future: calls <= SMALL
            && is_whole
            && scene.is_some()
            && !layout.secrets.hides_totals,
        camera: (calls > SMALL && !is_saving).then_some(camera),
        text,
    };
    let is_overview = camera.is_overview() && !is_saving;
    let area_class = classes!(
        "tree-area",
        viewport.is_dragging().then_some("dragging"),
        viewport.is_held().then_some("held"),
    );
    html! {
        <section class="card tree" aria-label={words.title}>
            <div class="row quiet">
                <h2>{ words.title }</h2>
                <span class="gap" />
                <Menu caption={words.menu} icon={Icon::DOTS}>
                    <CheckBox label={words.future} checked={*shows_future} on_change={toggle_future} />
                    if calls <= MAX_WHOLE {
                        <CheckBox label={words.whole} checked={is_whole} on_change={toggle_whole} />
                    }
                    // These leave the menu open, since they are pressed several times.
                    <Button class="menu-item starts-group" on_click={zoom_by(1.0 / ZOOM_STEP)}>{ words.zoom_in }</Button>
                    <Button class="menu-item" on_click={zoom_by(ZOOM_STEP)}>{ words.zoom_out }</Button>
                    <MenuItem on_click={fit}>{ words.fit }</MenuItem>
                    <MenuItem starts_group=true on_click={save}>{ words.save }</MenuItem>
                </Menu>
            </div>
            <div
                ref={&viewport.area}
                class={area_class}
                tabindex="0"
                role="tree"
                aria-label={words.title}
                aria-description={words.keys_hint}
                aria-activedescendant={cursor.map(node_id)}
                onkeydown={on_key}
                onblur={on_leave}
                onpointerdown={&on_pointer}
                onpointermove={&on_pointer}
                onpointerup={&on_pointer}
                onpointercancel={&on_pointer}
            >
                // With its own size as its frame, it shrinks to fit a printed page.
                <svg role="none" viewBox={format!("0 0 {} {}", viewport.width, viewport.height)}>
                    if viewport.width > 0.0 {
                        <g
                            ref={picture}
                            class={classes!("picture", is_overview.then_some("overview"))}
                            style={camera.style(&layout)}
                        >
                            { drawing.view() }
                        </g>
                    }
                </svg>
            </div>
            <p class="hint for-keys">{ words.keys_hint }</p>
            // It has room of its own, so that the tree is neither covered nor moved.
            if let Some(scene) = scene.filter(|_| has_memo).cloned() {
                <div class="memo-strip">
                    if drawing.remembered.is_some() {
                        <MemoHit {scene} />
                    } else {
                        <p class="hint">{ text.watch.memo_is_idle }</p>
                    }
                </div>
            }
        </section>
    }
}

#[hook]
fn use_layout(playhead: &Playhead, is_whole: bool, shows_future: bool) -> Rc<Layout> {
    let secrets = Secrets { hides_totals: use_hides_answer(), hides_future: !shows_future };
    // A whole tree is the same at every step.
    let folded_at = (!is_whole).then_some(playhead.tally().step);
    let text = use_text();
    let inputs = (playhead.recording(), folded_at, secrets, use_locale());
    use_memo(inputs, |(recording, ..)| match folded_at {
        None => Layout::whole(recording.tree(None), secrets, text),
        Some(_) => Layout::stacked(recording.tree(folded_at), secrets, text),
    })
}

/// Keeps the current call in view. An effect would do so only after a frame without it.
#[hook]
fn use_following(viewport: &Viewport, playhead: &Playhead, layout: &Layout, is_whole: bool) {
    let is_presenting = use_is_presenting();
    let which_tree = (playhead.recording(), is_whole, is_presenting);
    use_memo(which_tree.clone(), |_| *viewport.camera.borrow_mut() = Camera::default());

    let step = playhead.tally().step;
    let levels = playhead
        .scene()
        .map_or(FOLDED_LEVELS, |scene| scene.search.board().rows().min(FOLDED_LEVELS));
    let height = if is_whole { layout.height } else { Layout::height_of(levels) };
    use_memo((which_tree, step, viewport.width, viewport.height), |_| {
        let mut camera = viewport.camera.borrow_mut();
        camera.width = viewport.width;
        camera.height = viewport.height;
        camera.frame(layout, height, is_presenting);
        camera.follow(layout, layout.current(step));
    });
}

/// Whether the tree is being saved, and the way to save it. It is first drawn once in full.
#[hook]
fn use_export(picture: &NodeRef, layout: &Rc<Layout>) -> (bool, Callback<()>) {
    let is_saving = use_state(|| false);
    let save = use_callback(is_saving.setter(), |(), is_saving| is_saving.set(true));
    let picture = picture.clone();
    let layout = layout.clone();
    let setter = is_saving.setter();
    use_effect_with(*is_saving, move |&is_saving| {
        if is_saving {
            if let Some(picture) = picture.cast()
                && let Some(svg) = export::standalone(&picture, &layout)
            {
                files::download("rookery-tree.svg", "image/svg+xml", &svg);
            }
            setter.set(false);
        }
    });
    (*is_saving, save)
}
