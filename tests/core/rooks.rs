//! Telling a program's rooks, and its first wrong step, from the record of its run.

use rookery::Square;
use rookery::job::finish;
use rookery::teach::judge::Question;
use rookery::teach::trace::Trace;
use rookery::teach::trace::rooks::{Reading, Sample, Slip, sample_cases};

use crate::board;

#[derive(Clone, Copy, PartialEq)]
enum Fault {
    None,
    NoUndo,
    NoColumnTest,
    RowsFirst,
    /// It searches rightly, and prints something else.
    Misprints,
}

/// The usual search, which writes down its run as the page's tracers do.
struct Recorder<'a> {
    case: &'a Question,
    fault: Fault,
    marks: Vec<bool>,
    record: String,
}

impl Recorder<'_> {
    fn mark(&mut self, line: usize, column: usize, is_set: bool) {
        self.marks[column] = is_set;
        self.record += &format!("line {line} \nline {} \nglobal seen {:?}\n", line + 1, self.marks);
    }

    fn search(&mut self, row: usize, placed: usize) -> usize {
        let (board, k) = self.case;
        self.record +=
            &format!("call 1 go({row}, {placed})\nlocal y {row}\nlocal m {placed}\nline 2 \n");
        let is_last = row == board.rows();
        let mut ways = usize::from(placed == *k && !(is_last && self.fault == Fault::RowsFirst));
        if placed < *k && !is_last {
            for column in board.tiles_in_row(row) {
                self.record += &format!("line 4 \nlocal x {column}\n");
                if !self.marks[column] || self.fault == Fault::NoColumnTest {
                    self.mark(5, column, true);
                    ways += self.search(row + 1, placed + 1);
                    self.mark(7, column, self.fault == Fault::NoUndo);
                }
            }
            self.record += "line 9 \n";
            ways += self.search(row + 1, placed);
        }
        self.record += &format!("return 10 {ways}\n");
        ways
    }
}

fn run(case: Question, fault: Fault) -> Sample {
    let marks = vec![false; case.0.columns()];
    let record = format!("call 0 \nline 11 \nglobal seen {marks:?}\n");
    let mut recorder = Recorder { case: &case, fault, marks, record };
    let printed = (recorder.search(0, 0) + usize::from(fault == Fault::Misprints)).to_string();
    let record = recorder.record + "return 11 \n";
    let trace = finish(async |pace| Trace::read(&record, &printed, pace).await).unwrap();
    Sample { trace: trace.into(), case, printed }
}

/// The pairs of rooks that are drawn, and the first slip. `None` if nothing is drawn.
fn watch(rows: &str, fault: Fault) -> Option<(Vec<Vec<Square>>, Option<Slip>)> {
    let reading =
        Reading::learn(&Vec::from_iter(sample_cases().into_iter().map(|case| run(case, fault))))?;
    let Sample { trace, case, printed } = run((board(rows), 2), fault);
    let rooks = reading.rooks(&trace, std::slice::from_ref(&case), 0, &printed)?;
    let mut pairs =
        Vec::from_iter((0..trace.last_step()).map(|step| rooks.at(&trace, step).to_vec()));
    pairs.retain(|standing| standing.len() == 2);
    pairs.dedup();
    Some((pairs, rooks.first_astray(&trace, &case).map(|astray| astray.slip)))
}

#[test]
fn a_right_run_shows_just_the_placements_and_breaks_no_rule() {
    let tiny = board("#../.##/..#");
    let placements =
        Vec::from_iter(rookery::placements(&tiny, 2).map(|one| one.squares().to_vec()));
    assert_eq!(watch("#../.##/..#", Fault::None), Some((placements, None)));
}

#[test]
fn each_fault_is_seen_at_the_rule_that_it_breaks() {
    let slip = |rows, fault| watch(rows, fault).unwrap().1.unwrap();
    assert!(matches!(slip("##/##", Fault::NoUndo), Slip::StillSet(_)));
    assert!(matches!(slip("#./#.", Fault::NoColumnTest), Slip::Clash(..)));
    assert_eq!(slip("#./.#", Fault::RowsFirst), Slip::DoesNotCount);
}

#[test]
fn rooks_that_do_not_explain_what_was_printed_are_not_drawn() {
    assert_eq!(watch("##/##", Fault::Misprints), None);
}
