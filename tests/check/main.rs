//! `rookery check` on real programs. It needs gcc, g++, python3, javac and rustc, so `./dev test`
//! runs it and plain `cargo test` does not.

mod blame;
mod class;
mod fairness;
mod languages;
mod mutants;
mod unruly;
mod wrong_programs;

use std::fs;
use std::io::{Seek, Write};
use std::path::Path;
use std::process::{Command, Output};

use serde_json::{Value, json};

/// Most tests are of the verdict, and would only wait for the search.
fn rookery_check() -> Command {
    let mut command = rookery_check_and_search();
    command.arg("--verdict-only");
    command
}

fn rookery_check_and_search() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_rookery"));
    command.arg("check");
    command
}

/// The JSON report, having checked that the exit status agrees with it.
fn report_of(command: &mut Command) -> Value {
    let output = command.output().unwrap();
    let report: Value = serde_json::from_slice(&output.stdout).unwrap();
    let status = match report["symptom"].as_str() {
        Some("none") => 0,
        Some(_) => 4,
        None => 1,
    };
    assert_eq!(output.status.code(), Some(status), "{report}");
    report
}

/// Gives `act` a file with this `name` and `code`.
fn with_file<T>(name: &str, code: &str, act: impl FnOnce(&Path) -> T) -> T {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(name);
    fs::write(&path, code).unwrap();
    act(&path)
}

fn accepted(warnings: &[&str]) -> Value {
    json!({ "symptom": "none", "causes": [], "warnings": warnings, "lines": [], "edit": null, "placements": [] })
}

fn check_code(name: &str, code: &str) -> Value {
    with_file(name, code, |path| report_of(rookery_check().arg("--json").arg(path)))
}

/// Runs a C, C++ or Python program without the checker.
fn run_plainly(source: &Path, input: &str) -> Output {
    let folder = tempfile::tempdir().unwrap();
    let mut command = Command::new("python3");
    command.arg(source);
    if source.extension().unwrap() != "py" {
        let executable = folder.path().join("program");
        let mut compiler = Command::new("g++");
        assert!(
            compiler.arg("-w").arg(source).arg("-o").arg(&executable).status().unwrap().success()
        );
        command = Command::new(executable);
    }
    let mut file = tempfile::tempfile().unwrap();
    file.write_all(input.as_bytes()).unwrap();
    file.rewind().unwrap();
    command.stdin(file).output().unwrap()
}

/// Whether the program gets `input` wrong, by the core's other way of counting.
fn really_fails(source: &Path, input: &str) -> bool {
    let cases = rookery::read(input).unwrap().cases.into_iter();
    let right = cases.map(|case| rookery::count_plain(&case.board, case.k.unwrap()).to_string());
    let output = run_plainly(source, input);
    !output.status.success() || String::from_utf8_lossy(&output.stdout).lines().ne(right)
}
