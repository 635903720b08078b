//! A memo hit beside the earlier call whose answer it takes.

use std::rc::Rc;

use rookery::teach::search::Moment;
use yew::prelude::*;

use super::playhead::{Scene, use_seek};
use crate::context::use_text;
use crate::text::numbers::grouped;
use crate::ui::button::Button;
use crate::ui::thumbnail::{Thumbnail, spelled_from};

#[derive(Properties, PartialEq)]
pub struct MemoHitProps {
    pub scene: Scene,
}

/// Nothing, unless the step is a memo hit.
#[component]
pub fn MemoHit(MemoHitProps { scene }: &MemoHitProps) -> Html {
    let text = use_text();
    let words = &text.watch;
    let seek = use_seek();
    let Some(earlier) = scene.search.remembered_call(&scene.moment) else { return Html::default() };
    let board = Rc::new(scene.search.board().clone());
    let view_call = |moment: &Moment, caption: String| {
        let rooks: Vec<_> = moment.rooks().collect();
        html! {
            <figure>
                <div role="img" aria-label={spelled_from(0, &rooks, text)}><Thumbnail board={&board} {rooks} /></div>
                <figcaption>{ caption }</figcaption>
            </figure>
        }
    };
    let step = earlier.tally.step;
    html! {
        <div class="memo-hit" data-testid="memo-hit">
            { view_call(&earlier, (words.earlier_call)(&grouped(&step))) }
            <span aria-hidden="true">{ "=" }</span>
            { view_call(&scene.moment, words.this_call.to_owned()) }
            <Button on_click={seek.reform(move |()| step)}>{ words.go_to_earlier_call }</Button>
        </div>
    }
}
