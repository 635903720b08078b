//! A program is judged as a judge would, and not by the checker's own way of running it.

use std::fs;

use serde_json::{Value, json};

use crate::{check_code, report_of, rookery_check, with_file};

const CPP: &str = include_str!("../data/right-programs/global-named-count.cpp");
const C: &str = include_str!("../data/right-programs/plain.c");
const PYTHON: &str = include_str!("../data/right-programs/plain.py");

fn check_with(options: &[&str], name: &str, code: &str) -> Value {
    with_file(name, code, |path| report_of(rookery_check().arg("--json").args(options).arg(path)))
}

/// The page's tests hold it to the same table.
#[test]
fn every_sample_gets_its_symptom_and_every_right_one_is_accepted() {
    let mut command = rookery_check();
    command.args(["--json", "right-programs", "wrong-programs", "one-line-bugs"]);
    let text =
        String::from_utf8(command.current_dir("tests/data").output().unwrap().stdout).unwrap();
    let mut table = "file\tsymptom\n".to_owned();
    for report in text.lines().map(|line| line.parse::<Value>().unwrap()) {
        let [file, symptom] = ["file", "symptom"].map(|key| report[key].as_str().unwrap());
        assert!(symptom == "none" || !file.starts_with("right-programs"), "{report}");
        table += &format!("{file}\t{symptom}\n");
    }
    assert_eq!(table, fs::read_to_string("tests/data/symptoms.tsv").unwrap());
}

#[test]
fn a_warning_names_the_dialect_that_was_needed() {
    let without_header = CPP.replace("#include <cstring>", "");
    let with_variant =
        CPP.replace("vis", "visit").replace("<cstring>", "<cstring>\n#include <variant>");
    let with_throw = CPP.replace("int cnt) {", "int cnt) throw(int) {");
    for (name, code, needed) in [
        ("a.cpp", &without_header, json!(["old-headers"])),
        ("a.c", &without_header, json!(["cpp-as-c", "old-headers"])),
        ("a.cpp", &with_variant, json!(["own-names"])),
        ("a.cpp", &CPP.replace("count", "index"), json!(["own-names"])),
        (
            "a.cpp",
            &CPP.replace("int main", "void main").replace("return 0;", ""),
            json!(["void-main"]),
        ),
        ("a.c", &format!("int new; /* was: using namespace std */\n{C}"), json!([])),
        ("a.cpp", &with_throw, json!(["cpp11"])),
        ("a.c", &format!("bool unused;\n{C}"), json!(["cpp-as-c"])),
    ] {
        let report = check_code(name, code);
        assert_eq!([&report["symptom"], &report["warnings"]], [&json!("none"), &needed], "{code}");
    }
    let old_style = include_str!("../data/right-programs/old-style.c");
    let report =
        check_code("a.c", &old_style.replace("total", "restrict").replace("return 0;\n}", "}"));
    assert_eq!(report["symptom"], "none");
    assert_eq!(report["warnings"], json!(["gnu89"]));
}

#[test]
fn a_real_compile_error_has_the_first_message_and_its_own_line() {
    let code = CPP.replace("<cstring>", "<vector>").replace("dfs(0, 0);", "dfs(0, 0)");
    let report = check_code("张三.cpp", &code);
    assert_eq!(report["line"], 31, "{report}");
    let message = report["error"].as_str().unwrap();
    assert!(message.contains("张三.cpp:29:9: error: 'memset'"), "{message}");

    let clash_on_every_judge = CPP.replace("<cstring>", "<cstring>\n#include <algorithm>");
    assert!(check_code("a.cpp", &clash_on_every_judge)["error"].to_string().contains("ambiguous"));
}

#[test]
fn only_the_optimised_build_is_timed() {
    let slow_when_sanitised = CPP.replace(
        "count = 0;",
        "count = 0;\n#ifdef __SANITIZE_ADDRESS__\nfor (volatile bool on = true; on;);\n#endif",
    );
    assert_eq!(check_code("a.cpp", &slow_when_sanitised)["symptom"], "none");
}

#[test]
fn waiting_is_not_cpu_time_but_has_a_limit_too() {
    let right = env!("CARGO_BIN_EXE_rookery");
    let symptom = |script: &str| {
        let words = ["--json", "--time-limit", "0.2", "--", "sh", "-c", script];
        report_of(rookery_check().args(words))["symptom"].clone()
    };
    let waits_on_one_tile =
        format!("input=$(cat); [ ${{#input}} -gt 12 ] || sleep 0.5; echo \"$input\" | {right}");
    assert_eq!(symptom(&waits_on_one_tile), "none");
    assert_eq!(symptom("sleep 99"), "timeout");
}

#[test]
fn a_wrong_answer_leads_and_harmless_undefined_behaviour_follows() {
    let source = "tests/data/wrong-programs/wrong-next-row-and-no-return.cpp";
    let report = report_of(rookery_check().args(["--json", source]));
    assert_eq!([&report["symptom"], &report["causes"][0]], ["too-many", "wrong-next-row"]);
    assert_eq!(report["warnings"], json!(["undefined-behaviour"]));
    assert_eq!(report["undefined"]["line"], 5);

    let stray_read = "count = 0; { volatile int past = 10; volatile bool read = vis[past]; }";
    let code = CPP.replace("count = 0;", stray_read);
    let right_by_luck = check_code("a.cpp", &code);
    assert_eq!(
        [&right_by_luck["symptom"], &right_by_luck["crash"]["line"]],
        [&json!("crash"), &json!(30)]
    );
    let also_wrong = check_code("a.cpp", &code.replace("vis[i] = false;", ""));
    assert_eq!(
        [&also_wrong["symptom"], &also_wrong["undefined"]["line"]],
        [&json!("too-few"), &json!(30)]
    );
}

#[test]
fn an_array_that_is_too_small_is_a_crash_and_not_a_wrong_answer() {
    let source = "tests/data/one-line-bugs/board-too-small.cpp";
    let report = report_of(rookery_check().args(["--json", source]));
    assert_eq!([&report["symptom"], &report["crash"]["line"]], [&json!("crash"), &json!(28)]);
}

#[test]
fn a_program_over_the_memory_limit_is_told_so() {
    let hog = "a = []\nwhile True: a.append([0] * 10**6)";
    let brief_peak = format!("len([0] * 10**7)\n{PYTHON}");
    let in_a_child =
        "import os\nif os.fork(): os.wait()\na = []\nwhile True: a.append([0] * 10**6)";
    let java =
        "class Main { public static void main(String[] a) { long[] b = new long[1 << 26]; } }";
    for (name, code) in
        [("a.py", hog), ("a.py", &brief_peak), ("a.py", in_a_child), ("a.java", java)]
    {
        let report = check_with(&["--memory-limit", "64"], name, code);
        assert_eq!(report["symptom"], "crash", "{code}");
        assert!(report["explanation"].to_string().contains("too much memory"), "{report}");
    }
    assert!(check_code("a.py", hog)["crash"]["message"].to_string().contains("512 MB"));
}

#[test]
fn a_program_cannot_fill_the_disk_or_the_table_of_processes() {
    let writer = "f = open('out.txt', 'w')\nwhile True: f.write('1' * 10**6)";
    assert!(check_code("a.py", writer)["crash"]["message"].to_string().contains("too large"));
    let script = "for n in $(seq 150); do sleep 99 & done; wait";
    let report = report_of(rookery_check().args(["--json", "--", "sh", "-c", script]));
    assert!(report["crash"]["message"].to_string().contains("100 processes"), "{report}");
}

#[test]
fn python_writes_utf_8_whatever_the_system_says() {
    let report = with_file("a.py", "print('答案')", |path| {
        report_of(rookery_check().env("PYTHONIOENCODING", "gbk").arg("--json").arg(path))
    });
    assert_eq!(report["got"], "答案\n");
}
