//! Right programs with one small change each, made by rule.

use rookery::Board;
use rookery::random::Random;
use rookery::teach::judge::{Question, is_within_limits, written};
use rookery::teach::search::listing::{Language, source};
use rookery::teach::search::{Program, Shape};

use crate::{really_fails, report_of, rookery_check, with_file};

const CHANGES: [(&str, &str); 21] = [
    (" == ", " != "),
    (" == ", " >= "),
    (" == ", " > "),
    (" < ", " <= "),
    (" + 1", ""),
    (" + 1", " + 2"),
    (" += ", " = "),
    (" - ", " + "),
    (" and ", " or "),
    (" && ", " || "),
    ("not ", ""),
    ("return 1", "return 0"),
    ("return 0", "return 1"),
    ("== n", "== n - 1"),
    ("== k", "== k - 1"),
    ("range(n)", "range(n - 1)"),
    ("range(n)", "range(1, n)"),
    ("range(row, ", "range(row + 1, "),
    ("range(row, ", "range(0, "),
    ("col = 0", "col = 1"),
    ("(0, 0)", "(1, 0)"),
];

fn mutants(code: &str) -> Vec<String> {
    let mut mutants = Vec::new();
    for (from, to) in CHANGES {
        for (start, _) in code.match_indices(from) {
            mutants.push(format!("{}{to}{}", &code[..start], &code[start + from.len()..]));
        }
    }
    let lines: Vec<&str> = code.lines().collect();
    for deleted in (0..lines.len()).filter(|&index| lines[index].starts_with(' ')) {
        mutants.push([&lines[..deleted], &lines[deleted + 1..]].concat().join("\n"));
    }
    mutants
}

/// Far more cases than the checker tries, and others.
fn thorough_input() -> String {
    let mut random = Random::new(7);
    let cases = std::iter::repeat_with(|| {
        let side = 1 + random.below(8);
        let percent = 20 + random.below(240 / side) as u32;
        (Board::clamped(side, side, |_| random.chance(percent)), 1 + random.below(side))
    });
    written(&cases.filter(is_within_limits).take(1500).collect::<Vec<Question>>())
}

fn check_mutants(name: &str, original: &str) {
    let mut rejected = 0;
    for code in mutants(original) {
        with_file(name, &code, |path| {
            let report = report_of(rookery_check().args(["--json", "--time-limit", "5"]).arg(path));
            match report["symptom"].as_str() {
                None => assert!(report["error"].to_string().contains("does not compile")),
                Some("none") => assert!(!really_fails(path, &thorough_input()), "{code}"),
                Some(symptom) => {
                    rejected += 1;
                    assert!(report["signs"][0].is_string(), "{report}\n{code}");
                    // Without the checker, some would never end, and a bad index may go unnoticed.
                    let is_repeatable = symptom != "timeout"
                        && report["signs"][0] != "floods"
                        && (symptom != "crash" || name.ends_with(".py"));
                    let input = report["input"].as_str().unwrap();
                    assert!(!is_repeatable || really_fails(path, input), "{report}\n{code}");
                }
            }
        });
    }
    assert!(rejected >= 25, "only {rejected} mutants were rejected");
}

#[test]
fn mutants_of_skip_first_in_python() {
    let program = Program { shape: Shape::SkipFirst, prune: true, ..Program::default() };
    check_mutants("a.py", &source(Language::Python.into(), program));
}

#[test]
fn mutants_of_next_in_python() {
    let program = Program { shape: Shape::Next, prune: true, memo: true, ..Program::default() };
    check_mutants("a.py", &source(Language::Python.into(), program));
}

/// It is built as C++ is, with the sanitizers, in a fifth of the time.
#[test]
fn mutants_of_skip_in_c() {
    check_mutants("a.c", include_str!("../data/right-programs/plain.c"));
}
