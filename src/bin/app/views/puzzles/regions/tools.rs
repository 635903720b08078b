//! The buttons of a region puzzle.

use rookery::teach::puzzle::regions::{Note, Stage};
use rookery::teach::puzzle::{Feedback, Hint, Play, Turn};
use yew::prelude::*;

use crate::context::{use_hides_answer, use_store, use_text};
use crate::ui::button::Button;
use crate::ui::icon::Icon;
use crate::ui::menu::{Menu, MenuItem};

#[derive(Properties, PartialEq)]
pub struct MainToolsProps {
    pub play: Play,
    pub needs_guesses: bool,
    /// Whether a guess has led to a dead end.
    pub is_stuck: bool,
    /// Goes at the end of the row.
    pub children: Html,
}

/// Those that are used on every few moves.
#[component]
pub fn MainTools(props: &MainToolsProps) -> Html {
    let text = use_text();
    let words = &text.regions;
    let store = use_store();
    let take = |turn: Turn| store.callback(move |()| turn);
    let &MainToolsProps { ref play, is_stuck, .. } = props;
    let is_guessing = play.attempt.notes.is_next_rook_a_guess;
    let stages_given = match play.feedback {
        Some(Feedback::Hint(Hint::Staged(_, Stage::WhereToLook))) => 1,
        Some(Feedback::Hint(Hint::Staged(_, Stage::Reason))) => 2,
        _ => 0,
    };
    // There is one way back. From a dead end it goes all the way to the guess that led there.
    let (back, back_name) = if is_stuck {
        (Turn::Note(Note::TakeBack), words.undo_guess)
    } else {
        (Turn::GoBack, text.editor.undo)
    };
    html! {
        <div class="main-tools">
            <Button class={classes!(is_stuck.then_some("primary"))} disabled={!play.can_undo()} is_once={is_stuck} on_click={take(back)}>
                { Icon::UNDO.view() }{ back_name }
            </Button>
            if props.needs_guesses || is_guessing {
                <Button pressed={is_guessing} on_click={take(Turn::Note(Note::ToggleGuess))}>
                    { Icon::FORK.view() }{ words.guess }
                </Button>
            }
            <Button on_click={take(Turn::Hint)}>
                if stages_given == 0 {
                    { Icon::BULB.view() }
                } else {
                    <span class="stages" aria-hidden="true">
                        for stage in 0..3 {
                            <i key={stage} class={classes!((stage < stages_given).then_some("given"))} />
                        }
                    </span>
                }
                { text.puzzle.hint }
            </Button>
            { props.children.clone() }
        </div>
    }
}

#[derive(Properties, PartialEq)]
pub struct OptionsProps {
    pub play: Play,
    /// The switches.
    pub children: Html,
}

#[component]
pub fn Options(OptionsProps { play, children }: &OptionsProps) -> Html {
    let text = use_text();
    let store = use_store();
    let hides_answer = use_hides_answer();
    html! {
        <Menu caption={text.regions.options} icon={Icon::DOTS}>
            <MenuItem disabled={!play.can_undo()} on_click={store.callback(|()| Turn::Restart)}>
                { text.puzzle.restart }
            </MenuItem>
            if !play.is_solved() && !hides_answer {
                <MenuItem pressed={play.shows_solution} on_click={store.callback(|()| Turn::ToggleSolution)}>
                    { text.puzzle.solution }
                </MenuItem>
            }
            { children.clone() }
        </Menu>
    }
}
