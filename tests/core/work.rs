use proptest::prelude::*;
use rookery::Piece;
use rookery::state::work::{Anchor, Answer, Dispatcher, Effect, Page, Request, Runner};
use rookery::{Board, count_all, placements};

use crate::data;
use crate::testing::{boards, seeded};

fn page(board: &Board, k: usize, anchor: Anchor) -> Page {
    match (Request::Page { board: board.clone(), piece: Piece::Rook, k, anchor, size: 5 })
        .job(1)
        .advance(u64::MAX)
    {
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
    /// Workers that neither run nor report, until they are replaced.
    stalled: Vec<usize>,
    dismissed: Vec<usize>,
    page_took_over: bool,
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
            stalled: vec![],
            dismissed: vec![],
            page_took_over: false,
        }
    }

    fn count(&mut self, board: &Board, k: Option<usize>) -> u32 {
        self.dispatcher.start(Request::Count {
            board: board.clone(),
            piece: Piece::Rook,
            k,
            patience: u64::MAX,
        })
    }

    /// Runs for some rounds of slices, and returns whether there is still work.
    fn run(&mut self, rounds: usize) -> bool {
        (0..rounds).all(|_| {
            self.obey();
            let mut was_busy = false;
            for (worker, runner) in self.runners.iter_mut().enumerate() {
                if runner.is_idle() || self.stalled.contains(&worker) {
                    continue;
                }
                was_busy = true;
                self.slices[worker] += 1;
                if let Some(report) = runner.advance(300_000) {
                    self.dispatcher.hear(worker, report);
                }
            }
            was_busy
        })
    }

    fn obey(&mut self) {
        for effect in self.dispatcher.effects() {
            match effect {
                Effect::Send { worker, order } => self.runners[worker].take(order),
                Effect::Dismiss { worker } => {
                    self.runners[worker] = Runner::new(|| 0.0);
                    self.stalled.retain(|&other| other != worker);
                    self.dismissed.push(worker);
                }
                Effect::TakeOver => self.page_took_over = true,
                Effect::Progress { share, .. } => self.shares.push(share),
                Effect::Done { ticket, answer } => self.answers.push((ticket, answer)),
            }
        }
    }

    /// Stalls a worker, and lets the others work until that is noticed. Gives the ticks it took.
    fn stall(&mut self, worker: usize) -> usize {
        self.stalled.push(worker);
        for ticks in 1..100 {
            self.run(13);
            assert!(self.dispatcher.needs_ticks());
            self.dispatcher.tick(false);
            self.obey();
            if self.stalled.is_empty() {
                return ticks;
            }
        }
        panic!("the stall was never noticed");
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
    pool.dispatcher.do_without(1);
    assert_eq!(pool.finish(), [(ticket, count_all(&board).unwrap())]);
}

#[test]
fn a_stalled_worker_is_replaced_and_then_the_page_counts_by_itself() {
    let board = data::board("random-16");
    let counts = count_all(&board).unwrap();
    let mut pool = Pool::new(1);
    let ticket = pool.count(&board, None);
    assert_eq!(pool.stall(0), 6);
    assert!(!pool.page_took_over);
    assert_eq!(pool.stall(0), 11);
    assert!(pool.page_took_over);
    assert!(!pool.dispatcher.needs_ticks());
    assert_eq!(pool.finish(), [(ticket, counts.clone())]);
    let later = pool.count(&board, None);
    assert_eq!(pool.finish(), [(later, counts)]);
}

#[test]
fn a_replacement_that_has_answered_is_replaced_in_its_turn() {
    let board = data::board("random-16");
    let mut pool = Pool::new(1);
    for _ in 0..3 {
        pool.count(&board, None);
        pool.stall(0);
        assert_eq!(pool.finish().len(), 1);
    }
    assert!(!pool.page_took_over);
}

#[test]
fn a_count_that_kills_its_worker_halfway_starts_again_only_twice() {
    let board = dense_board();
    let mut pool = Pool::new(2);
    let ticket = pool.count(&board, None);
    for _ in 0..2 {
        assert!(pool.run(60));
        pool.stall(0);
    }
    assert!(pool.page_took_over);
    assert_eq!(pool.finish(), [(ticket, count_all(&board).unwrap())]);
}

#[test]
fn a_stalled_helper_costs_only_its_own_task() {
    let board = dense_board();
    let mut pool = Pool::new(2);
    let ticket = pool.count(&board, None);
    assert!(pool.run(30));
    pool.stall(1);
    pool.stall(1);
    assert_eq!(pool.finish(), [(ticket, count_all(&board).unwrap())]);
    assert_eq!(pool.dismissed, [1, 1]);
}

#[test]
fn edits_do_not_hide_a_stall() {
    let mut pool = Pool::new(1);
    for _ in 0..6 {
        let ticket = pool.count(&dense_board(), None);
        pool.dispatcher.tick(false);
        pool.dispatcher.cancel(ticket);
    }
    pool.obey();
    assert_eq!(pool.dismissed, [0]);
}

#[test]
fn a_worker_that_is_slow_idle_or_in_a_hidden_page_is_left_alone() {
    let board = dense_board();
    let mut pool = Pool::new(3);
    for _ in 0..100 {
        pool.dispatcher.tick(false);
    }
    let ticket = pool.count(&board, None);
    while pool.run(13) {
        for _ in 0..100 {
            pool.dispatcher.tick(true);
        }
        pool.dispatcher.tick(false);
        pool.dispatcher.tick(false);
    }
    assert_eq!(pool.finish(), [(ticket, count_all(&board).unwrap())]);
    assert_eq!(pool.dismissed, [0; 0]);
}

#[test]
fn the_k_that_would_work_is_the_last_that_starts() {
    let rows = data::board("random-64").tiles_by_row().to_vec();
    for height in [33, 36, 40, 48, 64] {
        let board = Board::from_rows(rows[..height].to_vec(), 64);
        let estimate = |k| {
            let request = Request::Count {
                board: board.clone(),
                piece: Piece::Rook,
                k: Some(k),
                patience: 0,
            };
            request.job(1).advance(u64::MAX).unwrap()
        };
        let Answer::TooHard(error) = estimate(20) else { panic!("{height} rows are in reach") };
        assert!(matches!(estimate(error.reachable_k()), Answer::Slow(_)), "{height}");
        assert!(matches!(estimate(error.reachable_k() + 1), Answer::TooHard(_)), "{height}");
    }
}

#[test]
fn a_count_past_its_patience_is_only_estimated() {
    let request =
        Request::Count { board: dense_board(), piece: Piece::Rook, k: None, patience: 1000 };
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
            let expected = Page { placements, is_last: start + 5 >= list.len(), ..Page::default() };
            prop_assert_eq!(&page(&board, k, Anchor::After(list[start - 1].clone())), &expected);
            prop_assert_eq!(&page(&board, k, Anchor::Index(start.into())), &expected);
            let before = Page { placements: list[start - 5..start].to_vec(), ..Page::default() };
            prop_assert_eq!(page(&board, k, Anchor::Before(list[start].clone())), before);
        }
    }
}
