//! The Puzzles view. A region puzzle has a layout of its own, and the other kinds share one.

mod chooser;
mod classic;
mod daily;
mod found;
mod next;
mod parts;
mod regions;
mod scores;

use rookery::state::Kept;
use rookery::teach::puzzle::{Play, PuzzleId};
use yew::prelude::*;

use self::chooser::Chooser;
use self::classic::ClassicPuzzle;
use self::regions::RegionPuzzle;
use crate::context::use_text;

#[derive(Properties, PartialEq)]
pub struct PuzzlesViewProps {
    pub id: PuzzleId,
    pub play: Play,
    pub kept: Kept,
}

#[component]
pub fn PuzzlesView(PuzzlesViewProps { id, play, kept }: &PuzzlesViewProps) -> Html {
    let text = use_text();
    let title = match id.day() {
        Some(day) => (text.regions.daily_title)(day),
        None => (text.puzzle.kind)(id.kind).to_owned(),
    };
    html! {
        <div class="puzzles-view">
            <div class="heading">
                <h2 class="tagline">{ title }</h2>
                <Chooser chosen={id.clone()} kept={kept.clone()} />
            </div>
            if let Some(map) = play.puzzle.regions() {
                <RegionPuzzle id={id.clone()} play={play.clone()} {map} kept={kept.clone()} />
            } else {
                <ClassicPuzzle play={play.clone()} />
            }
        </div>
    }
}
