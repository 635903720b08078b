//! The checker, on programs that are Rust functions with mistakes that it does not know.

use rookery::job::finish;
use rookery::teach::judge::{
    Build, Ending, Failure, Patience, Question, Report, Run, Runner, Sign, Stage, Symptom, check,
    is_within_limits, written,
};
use rookery::{Board, Square, count_plain};

use crate::board;

struct Function<F>(F);

impl<F: FnMut(&[Question], Patience) -> Run> Runner for Function<F> {
    type Error = ();

    async fn run(&mut self, _: Build, input: &str, patience: Patience) -> Result<Run, ()> {
        let cases = rookery::read(input).unwrap().cases.into_iter();
        let cases: Vec<Question> = cases.map(|case| (case.board, case.k.unwrap())).collect();
        assert!(cases.iter().all(is_within_limits), "{input}");
        Ok(self.0(&cases, patience))
    }

    fn has_sanitised_build(&self) -> bool {
        false
    }

    fn announce(&mut self, _: Stage) {}
}

fn report(program: impl FnMut(&[Question], Patience) -> Run) -> Report {
    finish(async |pace| check(&mut Function(program), pace).await).unwrap()
}

fn failure(program: impl FnMut(&[Question], Patience) -> Run) -> Failure {
    let Report::Rejected(failure) = report(program) else { panic!("it was accepted") };
    failure
}

fn printing(cases: &[Question], answer: impl Fn(&Board, usize) -> i64) -> Run {
    let printed = cases.iter().map(|(board, k)| format!("{}\n", answer(board, *k))).collect();
    Run { printed, ending: Ending::Finished, ..Run::default() }
}

fn right(board: &Board, k: usize) -> i64 {
    count_plain(board, k) as i64
}

fn ended(ending: Ending) -> Run {
    Run { ending, ..Run::default() }
}

fn without(board: &Board, is_missed: impl Fn(Square) -> bool) -> Board {
    board.redrawn(|square| board.is_tile(square) && !is_missed(square))
}

/// The ways to pick `k` tiles in different rows.
fn in_different_rows(board: &Board, k: usize) -> i64 {
    let mut ways = [1, 0, 0, 0, 0, 0, 0, 0, 0];
    for row in board.tiles_by_row() {
        for rooks in (1..ways.len()).rev() {
            ways[rooks] += ways[rooks - 1] * row.len() as i64;
        }
    }
    ways[k]
}

#[test]
fn each_way_to_miscount_gets_its_sign_and_a_least_board() {
    type Answer = fn(&Board, usize) -> i64;
    let programs: [(Sign, usize, Answer); 13] = [
        (Sign::CountsOrders, 2, |board, k| right(board, k) * (1..=k as i64).product::<i64>()),
        (Sign::TooManyWithoutClash, 1, |board, k| right(board, k) + 1),
        (Sign::SharesColumn, 2, in_different_rows),
        (Sign::SharesRow, 2, |board, k| in_different_rows(&board.transposed(), k)),
        (
            Sign::TooManyWithClash,
            3,
            |b, k| if k > 2 { in_different_rows(b, k) } else { right(b, k) },
        ),
        (Sign::MissesLastRow, 1, |b, k| right(&without(b, |at| at.row + 1 == b.rows()), k)),
        (Sign::MissesLastColumn, 1, |b, k| right(&without(b, |at| at.column + 1 == b.rows()), k)),
        (Sign::MissesFirstRow, 1, |board, k| right(&without(board, |at| at.row == 0), k)),
        (Sign::MissesFirstColumn, 1, |board, k| right(&without(board, |at| at.column == 0), k)),
        (Sign::MissesEmptyRows, 2, |board, k| if k < board.rows() { 0 } else { right(board, k) }),
        (Sign::TooLow, 1, |_, _| 0),
        (Sign::OnlyLargeBoards, 8, |board, k| right(&without(board, |at| at.column == 7), k)),
        (Sign::Overflows, 8, |board, k| i64::from(right(board, k) as i16)),
    ];
    for (sign, most_rows, answer) in programs {
        let failure = failure(|cases, _| printing(cases, answer));
        assert_eq!(failure.signs, [sign]);
        let [(board, k)] = &failure.attempt.cases[..] else { panic!("{sign}: several cases") };
        assert!(board.rows() <= most_rows, "{sign}\n{board}");
        assert_ne!(answer(board, *k), right(board, *k));
        assert_eq!(failure.symptom == Symptom::TooMany, answer(board, *k) > right(board, *k));
        for tile in board.tiles() {
            let smaller = (without(board, |square| square == tile), *k);
            let is_right = answer(&smaller.0, *k) == right(&smaller.0, *k);
            assert!(is_right || !is_within_limits(&smaller), "{sign}\n{board}");
        }
    }
}

#[test]
fn a_failure_that_needs_two_cases_keeps_both() {
    let failure = failure(|cases, _| {
        let follows_a_larger = cases.windows(2).any(|pair| pair[0].0.rows() > pair[1].0.rows() + 5);
        if follows_a_larger { ended(Ending::Crashed) } else { printing(cases, right) }
    });
    assert_eq!(failure.signs, [Sign::Crashes, Sign::DependsOnOtherCases]);
    let tiles: Vec<_> = failure.attempt.cases.iter().map(|case| case.0.tiles().count()).collect();
    assert_eq!(tiles, [7, 1]);
}

#[test]
fn a_program_is_only_too_slow_once_it_has_had_its_full_time() {
    let slow_on_each_case = |cases: &[Question], patience| match patience {
        Patience::Cases(limits) if cases.len() <= 30 * limits as usize => printing(cases, right),
        _ => ended(Ending::TimedOut),
    };
    assert_eq!(report(slow_on_each_case), Report::Accepted { fails_on_crlf: false });

    let hang = failure(|cases, _| {
        let hangs = cases.iter().any(|(board, k)| *k == 4 && board.rows() > 4);
        if hangs { ended(Ending::TimedOut) } else { printing(cases, right) }
    });
    assert_eq!((hang.symptom, &hang.signs[..]), (Symptom::Timeout, &[Sign::Hangs][..]));
    assert_eq!(hang.attempt.cases, [(board("#..../.#.../..#../...#./....#"), 4)]);
}

#[test]
fn each_untidy_output_gets_its_sign() {
    type Spoil = fn(String) -> String;
    let programs: [(Sign, usize, Spoil); 8] = [
        (Sign::PrintsNone, 1, |text| "None\n".repeat(text.lines().count())),
        (Sign::NoAnswer, 1, |_| String::new()),
        (Sign::StrayText, 1, |text| text.lines().map(|line| format!("Ways: {line}\n")).collect()),
        (Sign::NotPlainDigits, 1, |text| text.replace('\n', ".0\n")),
        (Sign::OnOneLine, 2, |text| text.replace('\n', " ")),
        (Sign::ExtraNumbers, 1, |text| text.replace('\n', "\n7 7\n")),
        (Sign::AnswersEndMarker, 1, |text| text + "0\n"),
        (Sign::OnlyFirstCase, 2, |text| text.lines().take(1).collect()),
    ];
    for (sign, cases, spoil) in programs {
        let failure = failure(|cases, _| {
            let run = printing(cases, right);
            Run { printed: spoil(run.printed), ..run }
        });
        assert_eq!((failure.symptom, &failure.signs[..]), (Symptom::Output, &[sign][..]));
        assert_eq!(written(&failure.attempt.cases), "1 1\n#\n".repeat(cases) + "-1 -1\n");
    }
}

#[test]
fn a_program_that_misreads_is_not_blamed_for_its_search() {
    // As `gets` does, it takes a line end for the first row, and then jams on the row left over.
    let failure = failure(|cases, _| {
        printing(&cases[..1], |b, k| right(&without(b, |at| at.row + 1 == b.rows()), k))
    });
    assert_eq!((failure.signs, failure.suspects), (vec![Sign::OutOfStep], vec![]));
}

#[test]
fn no_sign_contradicts_another_or_the_board_beside_it() {
    let high_and_low = failure(|cases, _| printing(cases, |_, k| k as i64));
    assert_eq!(high_and_low.signs, [Sign::HighAndLow]);

    let also_high_where_none_clash = failure(|cases, _| {
        printing(cases, |board, k| in_different_rows(board, k) + i64::from(board.rows() > 3))
    });
    assert_eq!(also_high_where_none_clash.question(), &(board("##/#."), 2));
    assert_eq!(also_high_where_none_clash.signs, [Sign::TooHigh]);
}

#[test]
fn no_sign_gives_advice_about_one_language() {
    for sign in <Sign as strum::IntoEnumIterator>::iter() {
        let (_, seen) = rookery::teach::judge::english::sign(sign);
        for word in ["getchar", "%c", "freopen", "C string", "main"] {
            assert!(!seen.contains(word), "{seen}");
        }
    }
}

#[test]
fn a_class_is_grouped_by_its_commonest_mistake() {
    use rookery::teach::judge::class::{Mistake, Row, groups};
    let row = |name: &str, answer: fn(&Board, usize) -> i64| {
        Row::checked(name.into(), &report(|cases, _| printing(cases, answer)), Vec::new())
    };
    let rows = [
        row("right", right),
        // Several known mistakes print this, so the table names none of them.
        row("last row", |b, k| right(&without(b, |at| at.row + 1 == b.rows()), k)),
        row("late", |board, k| if k > 1 { -1 } else { right(board, k) }),
        row("early", |_, _| -1),
    ];
    let groups = groups(&rows);
    let seen: Vec<_> = groups.iter().map(|group| (group.mistake, group.rows.len())).collect();
    assert_eq!(seen, [(Mistake::Sign(Sign::TooLow), 2), (Mistake::Sign(Sign::MissesLastRow), 1)]);
    let (name, sample) = groups[0].smallest.unwrap();
    assert_eq!((name, sample.input.as_str()), ("early", "1 1\n#\n-1 -1\n"));
}

#[test]
fn the_miscounted_placements_follow_from_the_answers_alone() {
    use rookery::teach::blame::{Flaw, miscounts};
    type Answer = fn(&Board, usize) -> i64;
    let programs: [(Answer, &[(Flaw, u64)]); 6] = [
        (in_different_rows, &[(Flaw::SharesColumn, 1)]),
        (|board, k| right(board, k) * 3, &[(Flaw::Repeated, 3)]),
        (|board, k| right(board, k) + 1, &[(Flaw::WrongNumber, 1)]),
        (|board, k| right(&without(board, |at| at.row == 1), k), &[(Flaw::Missed, 0)]),
        // One tile makes it miss another, which no picture of a placement shows.
        (|board, k| right(board, k).min(1), &[]),
        // It takes holes for tiles, and so misses no placement.
        (|board, k| right(&board.redrawn(|_| true), k), &[]),
    ];
    for (answer, flaws) in programs {
        let failure = failure(|cases, _| printing(cases, answer));
        let mut runner = AnyBoard(answer);
        let found = finish(async |_| miscounts(&mut runner, &failure).await).unwrap();
        assert_eq!(Vec::from_iter(found.iter().map(|one| (one.flaw, one.counted))), flaws);
    }
}

/// Unlike `Function`, it takes boards with empty lines.
struct AnyBoard(fn(&Board, usize) -> i64);

impl Runner for AnyBoard {
    type Error = ();

    async fn run(&mut self, _: Build, input: &str, _: Patience) -> Result<Run, ()> {
        let cases = rookery::read(input).unwrap().cases.into_iter();
        Ok(printing(&Vec::from_iter(cases.map(|case| (case.board, case.k.unwrap()))), self.0))
    }

    fn has_sanitised_build(&self) -> bool {
        false
    }

    fn announce(&mut self, _: Stage) {}
}
