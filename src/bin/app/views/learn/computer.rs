//! Being the computer: making each move of the search, while its calls stack up.

use std::rc::Rc;

use rookery::teach::course::{Task, computer_puzzle};
use rookery::teach::puzzle::{Feedback, Picture, Play, Puzzle, Turn};
use yew::prelude::*;

use super::desk::use_work;
use super::parts::{Panel, Reply};
use crate::context::use_text;
use crate::panels::search::PaperTree;
use crate::ui::board::Grid;
use crate::ui::button::Button;

#[derive(Properties, PartialEq)]
pub struct BeTheComputerProps {
    pub on_done: Callback<()>,
}

#[component]
pub fn BeTheComputer(BeTheComputerProps { on_done }: &BeTheComputerProps) -> Html {
    let text = use_text();
    let words = &text.course;
    let puzzle = use_memo((), |()| computer_puzzle());
    let work = use_work(Task::BeTheComputer, || Play::new(puzzle.clone() as Rc<dyn Puzzle>));
    let play = work.get();
    let take = work.callback(|play, turn| play.take(turn));
    let Picture { board, rooks, marks } = play.picture();
    let k = puzzle.k();

    let moves = play.attempt.moves_made;
    let stack = puzzle.stack(moves);
    // A call whose last branch has ended returns by itself.
    let before = puzzle.stack(moves.saturating_sub(1));
    let returns = stack
        .last()
        .filter(|_| before.len() > stack.len() + 1)
        .map(|caller| (words.returns)(caller.row + 1, caller.ways - before[stack.len() - 1].ways));
    let reply = match (&play.feedback, puzzle.last_move(&play.attempt)) {
        _ if play.is_solved() => Reply::Right,
        (Some(hint @ Feedback::Hint(_)), _) => Reply::Note((text.puzzle.feedback)(hint)),
        (Some(refusal), _) => Reply::Wrong((text.puzzle.feedback)(refusal)),
        (None, Some(last_move)) => {
            Reply::Note((text.puzzle.right_move)(last_move) + &returns.unwrap_or_default())
        }
        (None, None) => Reply::Nothing,
    };
    let picture = html! {
        if play.is_solved() {
            <PaperTree board={(*board).clone()} {k} is_filled_in=true />
        } else {
            <div class="abreast">
                <Grid board={&board} rooks={rooks.clone()} own_rooks={rooks} {marks} on_press={take.reform(Turn::Press)} />
                <ol class="calls" aria-label={text.watch.stack}>
                    for (depth, frame) in stack.iter().enumerate() {
                        <li key={depth} aria-current={(depth + 1 == stack.len()).then_some("step")}>
                            <b>{ (words.call_row)((frame.row < board.rows()).then_some(frame.row)) }</b>
                            <span>{ (words.call_state)(k - frame.placed, frame.ways) }</span>
                        </li>
                    }
                </ol>
            </div>
        }
    };
    html! {
        <Panel task={Task::BeTheComputer} {picture} {reply} {on_done}>
            if !play.is_solved() {
                <div class="row">
                    for (index, choice) in puzzle.choices().into_iter().enumerate() {
                        <Button key={index} on_click={take.reform(move |()| Turn::Choose(choice))}>{ (text.puzzle.choice)(choice) }</Button>
                    }
                </div>
            }
        </Panel>
    }
}
