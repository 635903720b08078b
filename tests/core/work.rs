use proptest::prelude::*;
use rookery::state::work::{Anchor, Answer, Dispatcher, Effect, Page, Request, Runner};
use rookery::{Board, count_all, placements};

use crate::data;
use crate::testing::{boards, seeded};

fn page(board: &Board, k: usize, anchor: Anchor) -> Page {
    match (Request::Page { board: board.clone(), k, anchor, size: 5 }).job(1).advance(u64::MAX) {
        Some(Answer::Page(page)) => page,
        other => panic!("{other:?}"),
    }
}

/// The page and its workers, with messages passed by hand.
struct Pool {
    dispatcher: Dispatcher,
    runners: Vec<Runner>,
    /// The slices that each worker has run.
    slices: Vec<usize>,
    shares: Vec<f64>,
    answers: Vec<(u32, Answer)>,
}

impl Pool {
    fn new(workers: usize) -> Self {
        let runners = (0..workers).map(|_| Runner::new(|| 0.0)).collect();
        Self {
            dispatcher: Dispatcher::new(workers),
            runners,
            slices: vec![0; workers],
            shares: vec![],
            answers: vec![],
        }
    }

    fn count(&mut self, board: &Board, k: Option<usize>) -> u32 {
        self.dispatcher.start(Request::Count { board: board.clone(), k, patience: u64::MAX })
    }

    /// Runs for some rounds of slices, and returns whether there is still work.
    fn run(&mut self, rounds: usize) -> bool {
        (0..rounds).all(|_| {
            for effect in self.dispatcher.effects() {
                match effect {
                    Effect::Send { worker, order } => self.runners[worker].take(order),
                    Effect::Progress { share, .. } => self.shares.push(share),
                    Effect::Done { ticket, answer } => self.answers.push((ticket, answer)),
                }
            }
            let was_busy = self.runners.iter().any(|runner| !runner.is_idle());
            for (runner, slices) in self.runners.iter_mut().zip(&mut self.slices) {
                *slices += usize::from(!runner.is_idle());
                if let Some(report) = runner.advance(300_000) {
                    self.dispatcher.hear(report);
                }
            }
            was_busy
        })
    }

    fn finish(&mut self) -> Vec<(u32, Vec<rookery::BigUint>)> {
        assert!(!self.run(100_000));
        let counts = |(ticket, answer)| match answer {
            Answer::Count(counted) => (ticket, counted.counts),
            other => panic!("{other:?}"),
        };
        self.answers.drain(..).map(counts).collect()
    }
}

/// Large enough to be shared out.
fn dense_board() -> Board {
    Board::from_rows(data::board("random-24").tiles_by_row()[..22].to_vec(), 22)
}

#[test]
fn workers_share_a_dense_count_and_the_chosen_k_overtakes_it() {
    let board = dense_board();
    let mut pool = Pool::new(3);
    let all = pool.count(&board, None);
    assert!(pool.run(20));
    let one = pool.count(&board, Some(2));
    let counts = count_all(&board).unwrap();
    assert_eq!(pool.finish(), [(one, vec![counts[2].clone()]), (all, counts)]);
    assert!(pool.slices.iter().all(|&slices| slices > 20), "{:?}", pool.slices);
    assert!(
        pool.shares.len() > 10 && pool.shares.is_sorted_by(|a, b| a - 0.01 <= *b),
        "{:?}",
        pool.shares
    );
}

#[test]
fn a_cancelled_count_stops_every_worker_at_once_and_never_answers() {
    let mut pool = Pool::new(2);
    let ticket = pool.count(&dense_board(), None);
    assert!(pool.run(20));
    pool.dispatcher.cancel(ticket);
    assert!(!pool.run(1));
    assert_eq!(pool.finish(), []);
}

#[test]
fn a_count_survives_the_loss_of_a_helper() {
    let board = dense_board();
    let mut pool = Pool::new(2);
    let ticket = pool.count(&board, None);
    assert!(pool.run(30));
    pool.runners.truncate(1);
    pool.dispatcher.carry_on_alone();
    assert_eq!(pool.finish(), [(ticket, count_all(&board).unwrap())]);
}

#[test]
fn a_count_past_its_patience_is_only_estimated() {
    let request = Request::Count { board: dense_board(), k: None, patience: 1000 };
    assert!(matches!(request.job(1).advance(u64::MAX), Some(Answer::Slow(wait)) if wait > 1000));
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn pages_tile_the_list_from_any_anchor(board in boards(5), k in 0..=4_usize) {
        let list: Vec<_> = placements(&board, k).collect();
        prop_assert_eq!(page(&board, k, Anchor::First).placements, &list[..list.len().min(5)]);
        for start in (5..list.len()).step_by(5) {
            let placements = list[start..list.len().min(start + 5)].to_vec();
            let expected = Page { placements, is_last: start + 5 >= list.len() };
            prop_assert_eq!(&page(&board, k, Anchor::After(list[start - 1].clone())), &expected);
            prop_assert_eq!(&page(&board, k, Anchor::Index(start.into())), &expected);
            let before = Page { placements: list[start - 5..start].to_vec(), is_last: false };
            prop_assert_eq!(page(&board, k, Anchor::Before(list[start].clone())), before);
        }
    }
}
