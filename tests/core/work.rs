use proptest::prelude::*;
use rookery::internal::work::{Anchor, Answer, Order, Page, Report, Request, Runner};
use rookery::{Board, count_all, placements};

use crate::testing::{boards, seeded};
use crate::{board, data};

fn page(board: &Board, k: usize, anchor: Anchor) -> Page {
    match (Request::Page { board: board.clone(), k, anchor, size: 5 }).job().advance(u64::MAX) {
        Some(Answer::Page(page)) => page,
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_short_job_overtakes_a_long_one_and_a_cancelled_one_never_answers() {
    let long = data::board("random-16");
    let mut runner = Runner::default();
    runner.take(Order::Start(1, Request::AllCounts { board: long.clone() }));
    runner.take(Order::Start(2, Request::AllCounts { board: long.clone() }));
    runner.take(Order::Start(3, Request::Count { board: board("##/##"), k: 2 }));
    assert_eq!(runner.advance(10_000), None);
    runner.take(Order::Cancel(1));
    let mut reports = Vec::new();
    while !runner.is_idle() {
        reports.extend(runner.advance(10_000));
    }
    let all = Answer::AllCounts(count_all(&long).unwrap());
    assert_eq!(reports, [Report::Done(3, Answer::Count(2_u8.into())), Report::Done(2, all)]);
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
