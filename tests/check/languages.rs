//! Building and running each language.

use rookery::teach::search::listing::{Language, source};
use rookery::teach::search::{Program, Shape};

use crate::{check_code, report_of, rookery_check, with_file};

const JAVA: &str = include_str!("../data/right-programs/plain.java");

fn assert_accepted(name: &str, code: &str) {
    assert_eq!(check_code(name, code), crate::accepted(&[]), "{code}");
}

/// The listings' own tests prove them all right, so the slowest and the fullest will do here.
fn assert_listings_accepted(language: Language, name: &str) {
    let fullest = Program { shape: Shape::Next, prune: true, memo: true, ..Program::default() };
    for program in [Program::default(), fullest] {
        assert_accepted(name, &source(language.into(), program));
    }
}

#[test]
fn the_cpp_listings_are_accepted() {
    assert_listings_accepted(Language::Cpp, "a b.cc");
}

#[test]
fn the_python_listings_are_accepted() {
    assert_listings_accepted(Language::Python, "棋盘.py");
}

#[test]
fn the_rust_listings_are_accepted() {
    assert_listings_accepted(Language::Rust, "1321.solution.rs");
}

#[test]
fn java_is_accepted_whatever_its_file_and_package_are_called() {
    assert_accepted("1321.java", &format!("/*\npublic class Old {{\n*/\n{JAVA}"));
}

#[test]
fn a_crash_names_its_line() {
    let listing = |language: Language| source(language.into(), Program::default());
    let c = "#include <stdio.h>\nint cells[4];\nint main(void) {\n  int n;\n  scanf(\"%d\", &n);\n  cells[n + 3] = 1;\n}";
    for (name, code, line, message) in [
        ("a.c", c.to_owned(), "cells[n + 3]", "index 4 out of bounds"),
        (
            "a.cpp",
            listing(Language::Cpp).replace("board.resize(n)", "board.resize(1)"),
            "cin >> board",
            "AddressSanitizer",
        ),
        (
            "a.py",
            listing(Language::Python).replace("row == n", "row > n"),
            "board[row]",
            "IndexError",
        ),
        (
            "a.rs",
            listing(Language::Rust).replace("row == self.n", "row > self.n"),
            "self.tile[row]",
            "index out of bounds",
        ),
        ("a.java", JAVA.replace("col < n", "col <= n"), "charAt", "StringIndexOutOfBounds"),
    ] {
        let report = check_code(name, &code);
        assert_eq!(report["symptom"], "crash", "{name}");
        let number = code.lines().position(|text| text.contains(line)).unwrap() + 1;
        assert_eq!(report["crash"]["line"], number, "{report}");
        assert!(report["crash"]["message"].as_str().unwrap().contains(message), "{report}");
        let explanation = report["explanation"].as_str().unwrap();
        assert!(explanation.contains("index") && !explanation.contains("main"), "{report}");
    }
}

#[test]
fn what_cannot_be_built_or_started_is_said_plainly() {
    let error = |report: serde_json::Value| report["error"].as_str().unwrap().to_owned();
    for name in ["a.c", "a.cpp", "a.py", "a.java", "a.rs"] {
        assert!(error(check_code(name, "\n\n}{")).contains("not compile, at line 3"), "{name}");
        let without_tools = with_file(name, "", |path| {
            report_of(rookery_check().env("PATH", "/nowhere").arg("--json").arg(path))
        });
        assert!(error(without_tools).contains("is not on the PATH"), "{name}");
    }
    assert!(error(check_code("a.go", "")).contains("rookery check -- ./a.out"));
    assert!(error(report_of(rookery_check().args(["--json", "none.c"]))).contains("cannot read"));
    assert!(
        error(report_of(rookery_check().args(["--json", "--", "./none"]))).contains("cannot start")
    );
}
