//! Model-written programs, each with a mistake that is common in real submissions.

use std::path::{Path, PathBuf};

use rookery::job::finish;
use rookery::teach::judge::{Ending, Output, Verdict, examine, right_answers, test_file, written};
use serde_json::json;

use crate::{really_fails, report_of, rookery_check, run_plainly};

/// A file, its symptom, its first sign, and its cause if that is a known one.
const PROGRAMS: [(&str, &str, &str, Option<&str>); 11] = [
    ("answers-kept-in-100-slots.c", "state", "needs-many-cases", None),
    ("factorial-overflow-crash.c", "too-many", "shares-column", Some("any-tiles")),
    ("first-rook-not-checked.py", "too-many", "shares-column", None),
    ("no-newline-after-answer.c", "output", "on-one-line", None),
    ("prints-during-search.c", "output", "extra-numbers", None),
    ("reads-one-row-too-many.c", "state", "depends-on-other-cases", Some("left-behind")),
    ("scanf-c-reads-newlines.c", "output", "out-of-step", None),
    ("stops-at-first-success.py", "too-few", "too-low", None),
    ("tiles-choose-k.py", "too-many", "shares-column", Some("any-tiles")),
    ("total-not-reset.c", "state", "depends-on-other-cases", Some("not-reset")),
    ("wrong-next-row-with-pruning.py", "too-many", "too-high", Some("wrong-next-row")),
];

fn path(name: &str) -> PathBuf {
    Path::new("tests/data/wrong-programs").join(name)
}

#[test]
fn the_command_explains_each_with_an_input_that_fails() {
    for (name, symptom, sign, cause) in PROGRAMS {
        let report = report_of(rookery_check().arg("--json").arg(path(name)));
        assert_eq!([&report["symptom"], &report["signs"][0]], [symptom, sign], "{name}");
        assert_eq!(report["causes"][0], json!(cause), "{name}");
        let input = report["input"].as_str().unwrap();
        assert!(really_fails(&path(name), input), "{name}");
        assert!(input.lines().all(|line| line.len() <= 3 || line == "-1 -1"), "{name}");
    }
}

#[test]
fn the_page_explains_each_from_its_output_alone() {
    let cases = test_file("1321");
    let expected = right_answers(&cases);
    for (name, symptom, sign, cause) in PROGRAMS {
        let printed = String::from_utf8(run_plainly(&path(name), &written(&cases)).stdout).unwrap();
        let output = Output::read(&printed, &expected);
        let question = |index: usize| cases[index].clone();
        let verdict = finish(async |pace| {
            examine(&question, &expected, &output, Ending::Unknown, pace).await
        });
        let Verdict::Rejected(rejection) = verdict else { panic!("{name}: {verdict:?}") };
        assert_eq!(rejection.symptom.to_string(), symptom, "{name}");
        // One output cannot show how many cases it takes.
        let sign = if symptom == "state" { "depends-on-other-cases" } else { sign };
        assert_eq!(rejection.signs[0].to_string(), sign, "{name}");
        let first_cause = rejection.suspects.first().map(|suspect| suspect.cause.to_string());
        assert_eq!(first_cause.as_deref(), cause, "{name}");
        let needed: Vec<_> = rejection.needed.into_iter().map(question).collect();
        assert!(really_fails(&path(name), &written(&needed)), "{name}");
    }
}

#[test]
fn failing_on_windows_line_ends_is_a_warning() {
    let report = report_of(rookery_check().arg("--json").arg(path("one-getchar-per-line-end.c")));
    assert_eq!(report, crate::accepted(&["crlf"]));
}

#[test]
fn a_person_is_shown_the_board_its_placements_and_a_link() {
    let mut command = rookery_check();
    command.args(["--site", "https://example.org/r/#old"]).arg(path("tiles-choose-k.py"));
    let text = String::from_utf8(command.output().unwrap().stdout).unwrap();
    for part in [
        "Wrong Answer: too many",
        "    2 2\n    ##\n    #.\n    -1 -1",
        "    #R\n    R.",
        "Likely cause: Picks any k tiles",
        "https://example.org/r/#board=11-10&k=2",
    ] {
        assert!(text.contains(part), "{part} is not in:\n{text}");
    }
}
