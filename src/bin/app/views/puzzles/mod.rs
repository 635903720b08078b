//! The Puzzles view. It works the same for every kind of puzzle.

mod chooser;
mod scores;

use rookery::state::{Action, Progress};
use rookery::teach::puzzle::{Play, PuzzleId, Solution, Turn};
use yew::prelude::*;

use self::chooser::Chooser;
use self::scores::Scores;
use crate::context::{use_store, use_text};
use crate::panels::puzzle::{FoundPlacements, PuzzleBoard, PuzzleMessage, PuzzleTools};
use crate::ui::button::Button;
use crate::ui::fields::typed;

#[derive(Properties, PartialEq)]
pub struct PuzzlesViewProps {
    pub id: PuzzleId,
    pub play: Play,
    pub progress: Progress,
}

#[component]
pub fn PuzzlesView(PuzzlesViewProps { id, play, progress }: &PuzzlesViewProps) -> Html {
    let text = use_text();
    let words = &text.puzzle;
    let store = use_store();
    let choices = play.puzzle.choices();

    let next = progress.unsolved_from(id.next());
    let open_next = store.callback(move |()| Action::SetPuzzle(next.clone()));
    let &PuzzleId { kind, level, .. } = id;
    let open_seed = store.callback(move |event: Event| {
        Action::SetPuzzle(PuzzleId { kind, level, seed: typed(&event).trim().to_owned() })
    });

    // On a phone, what goes on beside the board comes right under it.
    let lists_solution = matches!(play.shown_solution(), Some(Solution::Moves(_)));
    let only_collects = play.puzzle.empty_places(&play.attempt).is_some() && choices.is_empty();
    html! {
        <div class={classes!("puzzles-view", (only_collects || lists_solution).then_some("collects"))}>
            <Chooser chosen={id.clone()} progress={progress.clone()} />
            <section class="card table" aria-label={text.editor.board}>
                <Scores scores={play.scores()} />
                <PuzzleBoard play={play.clone()} />
            </section>
            <div class="column">
                <div class="card brief">
                    <h2 class="title">{ (words.kind)(kind) }</h2>
                    <p>{ (words.goal)(play.puzzle.goal(), play.puzzle.k()) }</p>
                </div>
                <div class="card puzzle-controls">
                    <PuzzleMessage play={play.clone()} />
                    if !choices.is_empty() {
                        <div class="row moves">
                            for (index, choice) in choices.into_iter().enumerate() {
                                <Button
                                    key={index}
                                    disabled={play.is_solved()}
                                    on_click={store.callback(move |()| Turn::Choose(choice))}
                                >
                                    { (words.choice)(choice) }
                                </Button>
                            }
                        </div>
                    }
                    <PuzzleTools play={play.clone()} />
                    <div class="row spread">
                        <Button class={classes!(play.is_solved().then_some("primary"))} on_click={open_next}>
                            { words.next }
                        </Button>
                        <label class="row seed quiet">
                            { text.judge.seed }
                            <input
                                type="text"
                                autocomplete="off"
                                value={id.seed.clone()}
                                aria-label={text.judge.seed}
                                onchange={open_seed}
                            />
                        </label>
                    </div>
                </div>
                <FoundPlacements play={play.clone()} />
            </div>
        </div>
    }
}
