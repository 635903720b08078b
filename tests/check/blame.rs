//! The miscounted placements, the wrong line, and the change that mends it.

use std::fs;

use serde_json::{Value, json};

use crate::{check_code, report_of, rookery_check_and_search};

#[test]
fn each_one_line_bug_gets_its_line_and_an_edit_that_is_then_accepted() {
    let folder = "tests/data/one-line-bugs";
    let output = rookery_check_and_search().args(["--json", folder]).output().unwrap();
    let text = String::from_utf8(output.stdout).unwrap();
    let reports: Vec<Value> = text.lines().map(|line| line.parse().unwrap()).collect();
    for row in fs::read_to_string(format!("{folder}/expected.tsv")).unwrap().lines().skip(1) {
        let [name, lines, _] = row.split('\t').collect::<Vec<_>>()[..] else { panic!("{row}") };
        let path = format!("{folder}/{name}");
        let report = reports.iter().find(|report| report["file"] == path).unwrap();
        assert!(
            lines.split(' ').any(|line| line.parse().ok() == report["lines"][0].as_u64()),
            "{report}"
        );

        let code = fs::read_to_string(&path).unwrap();
        let edit = &report["edit"];
        let earlier_lines = edit["line"].as_u64().unwrap() as usize - 1;
        let start: usize = code.split_inclusive('\n').take(earlier_lines).map(str::len).sum();
        let rest = code[start..].strip_prefix(edit["before"].as_str().unwrap()).unwrap();
        let mended = format!("{}{}{rest}", &code[..start], edit["after"].as_str().unwrap());
        assert_eq!(check_code(name, &mended)["symptom"], "none", "{mended}");
    }
}

#[test]
fn a_command_and_a_program_that_needs_a_rewrite_are_told_what_they_miscount_and_no_line() {
    let source = "tests/data/wrong-programs/tiles-choose-k.py";
    for words in [&[source][..], &["--", "python3", source]] {
        let report = report_of(rookery_check_and_search().arg("--json").args(words));
        let placements = json!([
            { "squares": [[1, 1], [1, 2]], "counted": 1, "right": 0 },
            { "squares": [[1, 1], [2, 1]], "counted": 1, "right": 0 },
        ]);
        assert_eq!(
            [&report["placements"], &report["lines"], &report["edit"]],
            [&placements, &json!([]), &Value::Null]
        );
    }
}

#[test]
fn the_line_is_quoted_and_the_change_is_printed_only_on_request() {
    let text = |flags: &[&str]| {
        let mut command = rookery_check_and_search();
        command.args(flags).arg("tests/data/one-line-bugs/prunes-too-soon.c");
        String::from_utf8(command.output().unwrap().stdout).unwrap()
    };
    let plain = text(&[]);
    assert!(plain.contains("It misses this placement.\n    R\n\nLook at line 15"), "{plain}");
    assert!(!plain.contains("n - r < k"), "{plain}");
    assert!(text(&["--show-change"]).contains("+         if (n - r < k - depth) break;"));
}

#[test]
fn a_sum_with_no_first_value_is_blamed_on_its_declaration() {
    let report =
        report_of(rookery_check_and_search().args(["--json", "tests/data/no-first-value.cpp"]));
    assert_eq!(report["edit"]["after"], "    long long ways = 0;", "{report}");
}

#[test]
fn a_missing_line_is_called_missing_and_a_tile_that_only_sets_a_fault_off_is_no_rook() {
    let output = rookery_check_and_search().arg("tests/data/slips/p09-noskip.py").output().unwrap();
    assert!(
        String::from_utf8(output.stdout).unwrap().contains("one more statement just before it")
    );
    let report =
        report_of(rookery_check_and_search().args(["--json", "tests/data/slips/p05-pop0.py"]));
    assert_eq!([&report["placements"], &report["lines"]], [&json!([]), &json!([10])]);
}

#[test]
fn each_slip_with_a_rule_of_its_own_gets_that_rules_change() {
    for (name, change) in [
        ("main-hides-globals.cpp", "int i;"),
        ("table-not-copied.py", "new = dp.copy()"),
        ("rows-share-a-list.py", "[[0] * n for _ in range(n)]"),
        ("cache-not-cleared.py", "f.cache_clear()"),
        ("mask-new-bit-alone.cpp", "mask | low"),
        ("getline-after-numbers.cpp", "cin >> std::ws"),
        ("macro-loops.cpp", "st[j] = false"),
        ("table-filled-upwards.cpp", "S = M - 1; S >= 0; S--"),
        ("memo-filled-with-zero.cpp", "memset(memo, -1"),
        ("stray-semicolon.cpp", "!hy[py[id]])"),
        // An edit that wrote to its constant would keep all the others from being built.
        ("onebased-board-not-cleared.cpp", "memset(chess, 0"),
        // Three edits of an earlier line pass the small cases too.
        ("sum-misses-full-mask.c", "m <= all"),
    ] {
        let path = format!("tests/data/slips/{name}");
        let report = report_of(rookery_check_and_search().args(["--json", &path]));
        assert!(
            report["edit"]["after"].as_str().is_some_and(|after| after.contains(change)),
            "{report}"
        );
    }
}
