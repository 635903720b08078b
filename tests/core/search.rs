use proptest::prelude::*;
use rookery::dfs::{Queens, count_with};
use rookery::job::finish;
use rookery::teach::examples::full;
use rookery::teach::search::listing::{Language, Listing, Style, function};
use rookery::teach::search::tree::{self, Kind};
use rookery::teach::search::{
    Branch, Event, Moment, Move, Position, Program, Rung, Search, Shape, Stop, Used,
};
use rookery::{Board, Piece, Placement, count_plain, placements};
use strum::IntoEnumIterator;

use crate::testing::{boards, seeded};
use crate::{board, data};

fn prepare(board: &Board, k: usize, program: Program) -> Search {
    finish(async |pace| Search::prepare(board, k, program, pace).await).unwrap()
}

/// Every moment, reached by single steps.
pub fn trace(search: &Search) -> Vec<Moment> {
    let next = |moment: &Moment| {
        let mut moment = moment.clone();
        search.step(&mut moment).then_some(moment)
    };
    std::iter::successors(Some(Moment::start()), next).collect()
}

fn programs() -> impl Strategy<Value = Program> {
    let mut programs = Vec::new();
    for (shape, piece) in
        Shape::iter().flat_map(|shape| Piece::iter().map(move |piece| (shape, piece)))
    {
        let plain = Program { shape, ..Program::default() }.for_piece(piece);
        programs.extend(plain.rungs().map(|rung| plain.on(rung)));
    }
    prop::sample::select(programs)
}

fn right_answer(board: &Board, k: usize, piece: Piece) -> u64 {
    match piece {
        Piece::Rook => count_plain(board, k),
        Piece::Queen => count_with(Queens::default(), board, k),
    }
}

#[test]
fn known_numbers_of_calls_for_queens_match() {
    let total = |n, prune| {
        let program = Program { prune, ..Program::default() }.for_piece(Piece::Queen);
        let search = finish(async |pace| Search::prepare(&full(n), n, program, pace).await);
        search.map(|search| (search.total().found, search.total().calls))
    };
    for (n, ways, plain, pruned) in [
        (4, 2, Some(145), 32),
        (8, 92, Some(182_489), 4_022),
        (10, 724, Some(11_189_807), 70_354),
        (12, 14_200, None, 1_698_178),
    ] {
        assert_eq!(total(n, false), plain.map(|calls| (ways, calls)));
        assert_eq!(total(n, true), Some((ways, pruned)));
    }
}

#[test]
fn one_call_can_place_a_queen_on_every_tile_of_the_largest_board() {
    let program = Program { shape: Shape::Next, ..Program::default() }.for_piece(Piece::Queen);
    let search = prepare(&full(16), 1, program);
    assert_eq!(search.at(&Position::End), trace(&search).pop().unwrap());
    assert_eq!(search.total().calls, 1 + 256);
}

#[test]
fn known_numbers_of_calls_match() {
    let rows = data::table("calls.tsv");
    assert_eq!(rows.len(), 40);
    for row in rows {
        let shape = row[2].parse::<Shape>().unwrap();
        for shape in [shape, if shape == Shape::Skip { Shape::SkipFirst } else { shape }] {
            let program =
                Program { shape, prune: row[3] == "1", memo: row[4] == "1", ..Program::default() };
            let total = prepare(&board(&row[0]), row[1].parse().unwrap(), program).total();
            assert_eq!([total.found.to_string(), total.calls.to_string()], row[5..], "{row:?}");
        }
    }
}

#[test]
fn a_small_search_takes_exactly_these_steps() {
    let word = |moment: &Moment| match moment.event {
        Event::Enter => "(".to_owned(),
        Event::Return(_) => format!("={})", moment.frame.ways),
        Event::Stop(stop) => format!("{stop:?}"),
        Event::Blocked(at) => format!("x{at}"),
        Event::Place(at) => format!("+{at}"),
        Event::Undo(at) => format!("-{at}"),
        Event::Skip => "skip".to_owned(),
        Event::Choose(line) => format!("{line:?}"),
    };
    let search = prepare(&board("#./##"), 2, Program { prune: true, ..Program::default() });
    assert_eq!(
        trace(&search).iter().map(word).collect::<Vec<_>>().join(" "),
        "( +1,1 ( x2,1 +2,2 ( Found =1) -2,2 skip ( DeadEnd =0) =1) -1,1 skip ( Pruned =0) =1)"
    );
}

/// The call stack asks this of every call that it draws.
#[test]
fn a_call_below_the_board_has_no_tile_to_try() {
    for shape in Shape::iter() {
        let search = prepare(&board("#"), 1, Program { shape, ..Program::default() });
        let below = trace(&search).into_iter().find(|moment| moment.frame.row == 1).unwrap();
        assert!(!matches!(search.next_branch(&below.frame), Some(Branch::Tile(_))));
    }
}

#[test]
fn the_largest_search_can_be_entered_anywhere_and_a_larger_one_is_refused() {
    let search = prepare(&full(12), 12, Program::default());
    assert_eq!(search.at(&Position::End).tally.found, 479_001_600);
    let step = search.total().step / 3;
    assert!(step > u64::from(u32::MAX));
    let mut moment = search.at_step(step);
    for _ in 0..1000 {
        assert!(search.step(&mut moment));
    }
    assert_eq!(moment, search.at_step(step + 1000));
    assert!(tree::folded(&search, step).len() < 120);
    assert!(
        finish(async |pace| Search::prepare(&full(13), 1, Program::default(), pace).await)
            .is_none()
    );
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn jumping_equals_stepping_and_back_undoes_forward(board in boards(4), k in 0..=5_usize, program in programs()) {
        let search = prepare(&board, k, program);
        let trace = trace(&search);
        for (step, moment) in (0..).zip(&trace) {
            prop_assert_eq!(&search.at_step(step), moment);
            if let Some(next) = search.after(moment, Move::Forward) {
                prop_assert_eq!(search.after(&search.at_step(next), Move::Back), Some(step));
            }
        }
        let end = trace.last().unwrap();
        prop_assert_eq!((&search.at(&Position::End), search.total()), (end, end.tally));
        prop_assert_eq!((end.frame.ways, end.tally.found, end.used), (right_answer(&board, k, program.piece), end.frame.ways, Used::default()));
    }

    /// On these boards, some calls for queens are too large to be run again and some are not.
    #[test]
    fn jumps_and_memo_hits_agree_with_stepping_on_larger_boards(board in boards(7), k in 3..=7_usize, program in programs()) {
        let search = prepare(&board, k, program);
        let mut moment = Moment::start();
        while search.step(&mut moment) {
            if moment.tally.step.is_multiple_of(search.total().step / 40 + 1) {
                prop_assert_eq!(&search.at_step(moment.tally.step), &moment);
                if let Some(earlier) = search.remembered_call(&moment) {
                    prop_assert!(earlier.event == Event::Enter && earlier.tally.step < moment.frame.entered.step);
                    prop_assert_eq!((earlier.frame.row, earlier.used), (moment.frame.row, moment.used));
                }
            }
        }
        prop_assert!(moment.is_end());
    }

    #[test]
    fn the_steps_find_exactly_the_placements(board in boards(5), k in 0..=4_usize, program in programs()) {
        let search = prepare(&board, k, Program { memo: false, ..program });
        let finds: Vec<Moment> = trace(&search).into_iter().filter(|moment| moment.placement().is_some()).collect();
        let mut found: Vec<_> = finds.iter().filter_map(Moment::placement).collect();
        for (placement, moment) in found.iter().zip(&finds) {
            prop_assert_eq!(&search.at(&Position::Finding(placement.clone())), moment);
        }
        if program.shape == Shape::SkipFirst || program.rung() == Rung::Fewest {
            found.sort();
        }
        let is_safe = |one: &Placement| one.squares().iter().all(|&a| one.squares().iter().all(|&b| a == b || !program.piece.attacks(a, b)));
        prop_assert_eq!(found, placements(&board, k).filter(is_safe).collect::<Vec<_>>());
    }

    #[test]
    fn each_move_lands_where_a_scan_of_the_trace_does(board in boards(4), k in 0..=4_usize, program in programs()) {
        let search = prepare(&board, k, program);
        let trace = trace(&search);
        for (index, now) in trace.iter().enumerate() {
            let first = |test: &dyn Fn(&Moment) -> bool| trace[index + 1..].iter().find(|m| test(m)).map(|m| m.tally.step);
            let returns = |depth: usize| first(&|m| matches!(m.event, Event::Return(_)) && m.callers.len() <= depth);
            let (depth, is_return) = (now.callers.len(), matches!(now.event, Event::Return(_)));
            let over = match now.event {
                Event::Place(_) | Event::Skip => returns(depth + 1),
                Event::Enter => returns(depth),
                _ => first(&|_| true),
            };
            prop_assert_eq!(search.after(now, Move::Over), over);
            prop_assert_eq!(search.after(now, Move::Out), returns(depth.saturating_sub(is_return.into())));
            prop_assert_eq!(search.after(now, Move::NextPlacement), first(&|m| m.tally.found > now.tally.found));
            prop_assert_eq!(search.finds(now).map(|find| find.frame.ways).sum::<u64>(), now.tally.found);
        }
    }

    #[test]
    fn every_step_has_a_line_in_every_language(board in boards(4), k in 0..=4_usize, program in programs(), has_counter: bool) {
        let style = if has_counter { Style::Counter.of(program) } else { Style::Return };
        for language in Language::iter() {
            let lines = function(Listing { language, style }, program, true);
            for moment in trace(&prepare(&board, k, program)) {
                let wanted = match moment.event {
                    Event::Enter | Event::Skip => "dfs(",
                    Event::Choose(_) => "tightest",
                    Event::Place(_) | Event::Undo(_) if program.strategy.looks_ahead() => "mark(",
                    Event::Stop(Stop::Remembered) => "memo",
                    Event::Stop(_) | Event::Blocked(_) => "if ",
                    Event::Place(_) | Event::Undo(_) => "used[col] = ",
                    Event::Return(Some(_)) => "return",
                    Event::Return(None) if style == Style::Return => "ways",
                    Event::Return(None) if language == Language::Python => "return",
                    Event::Return(None) => "}",
                };
                prop_assert!(lines.iter().any(|line| line.runs(&moment) && line.code.contains(wanted)));
                let waiting = lines.iter().filter(|line| line.waits(&moment) && line.code.contains("dfs("));
                prop_assert_eq!(waiting.count(), moment.callers.len().min(1));
            }
        }
    }

    #[test]
    fn trees_add_up_and_show_the_current_path(board in boards(6), k in 0..=3_usize, program in programs(), at: prop::sample::Index) {
        let search = prepare(&board, k, program);
        let moment = search.at_step(at.index(search.total().step as usize + 1) as u64);
        let whole = tree::whole(&search);
        prop_assert_eq!(whole.len() as u64, search.total().calls);
        for nodes in [whole, tree::folded(&search, moment.tally.step)] {
            prop_assert_eq!((nodes[0].ways, nodes[0].calls), (search.total().found, search.total().calls));
            let mut sums = vec![(0, 1); nodes.len()];
            for node in &nodes[1..] {
                let sum = &mut sums[node.parent.unwrap()];
                *sum = (sum.0 + node.ways, sum.1 + node.calls);
            }
            prop_assert!(nodes.iter().zip(sums).all(|(node, sum)| node.kind != Kind::Open || sum == (node.ways, node.calls)));
            let path: Vec<Option<Branch>> = nodes[1..].iter().filter(|node| node.spans(moment.tally.step)).map(|node| node.branch).collect();
            prop_assert!(moment.callers.iter().map(|caller| caller.branch).eq(path));
        }
    }
}
