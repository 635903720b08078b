//! Random walks down the search for queens, and the size that each one guesses.

use std::rc::Rc;

use rookery::Board;
use rookery::random::Random;
use rookery::teach::examples::full;
use rookery::teach::guess::{Walk, true_size};
use rookery::teach::marks::Marks;
use yew::prelude::*;

use crate::browser::clock::fresh_seed;
use crate::context::use_text;
use crate::text::numbers::grouped;
use crate::ui::board::Grid;
use crate::ui::button::Button;

const MANY: u64 = 100;

#[derive(Clone, Default)]
struct Taken {
    latest: Walk,
    walks: u64,
    sum_of_guesses: u64,
}

impl Taken {
    fn with_more(&self, walks: u64, board: &Board) -> Self {
        let mut random = Random::new(fresh_seed());
        let mut taken = self.clone();
        for _ in 0..walks {
            taken.latest = Walk::new(board, &mut random);
            taken.walks += 1;
            taken.sum_of_guesses += taken.latest.guess();
        }
        taken
    }
}

#[component]
pub fn Walks() -> Html {
    let words = &use_text().course;
    let board: &Rc<Board> = &use_memo((), |()| full(8));
    let truth = use_memo(board.clone(), |board| true_size(board));
    let taken = use_state(|| Taken::default().with_more(1, board));
    let take = |walks| {
        let taken = taken.clone();
        let board = board.clone();
        move |()| taken.set(taken.with_more(walks, &board))
    };
    let walk = &taken.latest;
    let mean = (taken.sum_of_guesses + taken.walks / 2) / taken.walks;
    let marks = Marks { shows_attacks: true, ..Marks::default() };
    html! {
        <>
            <Grid {board} rooks={walk.queens.clone()} {marks} on_press={Callback::noop()} />
            <div class="row">
                <Button on_click={take(1)}>{ (words.take_walks)(1) }</Button>
                <Button on_click={take(MANY)}>{ (words.take_walks)(MANY) }</Button>
            </div>
            <p aria-live="polite" data-testid="guess">
                { (words.guesses)(&grouped(&walk.guess()), taken.walks, &grouped(&mean), &grouped(&*truth)) }
            </p>
        </>
    }
}
