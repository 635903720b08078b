//! The `rookery` program, run as a person or a script would run it.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};

const SAMPLE: &str = "tests/data/inputs/accept/clean.in";

fn start(arguments: &[&str]) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_rookery"));
    command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command.spawn().unwrap()
}

/// The exit status, standard output and standard error.
fn run(arguments: &[&str], input: &str) -> (i32, String, String) {
    let mut child = start(arguments);
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

#[test]
fn options_shape_the_output() {
    for (arguments, input, expected) in [
        (&[SAMPLE][..], "", "2\n1\n"),
        (&["-k", "2", SAMPLE], "", "1\n6\n"),
        (&["--all", SAMPLE], "", "1 2 1\n1 4 6 4 1\n"),
        (&["--list", "1", SAMPLE], "", "2\n1,1\n1\n1,4 2,3 3,2 4,1\n"),
        (&[], "1 1\n#\n", "1\n"),
        (&["--all", "-"], "1,1,1\n1,1,1\n", "1 6 6\n"),
        (&["-k", "0", "--list", "9"], "#", "1\n\n"),
        (&["-k", "99999999999999999999999"], "#", "0\n"),
        (
            &["--queens", "--list", "9"],
            "4 4\n####\n####\n####\n####\n",
            "2\n1,2 2,4 3,1 4,3\n1,3 2,1 3,4 4,2\n",
        ),
        (&["--queens", "--all"], "###\n###\n###\n", "1 9 8 0\n"),
        (&["--queens", "-k", "2", SAMPLE], "", "0\n0\n"),
        (&[], "-1 -1\n", ""),
        (&["--version"], "", concat!("rookery ", env!("CARGO_PKG_VERSION"), "\n")),
    ] {
        assert_eq!(run(arguments, input), (0, expected.to_owned(), String::new()), "{arguments:?}");
    }
    assert!(run(&["--help"], "").1.contains("Exit status"));
}

#[test]
fn each_kind_of_failure_has_its_status_and_keeps_earlier_answers() {
    let hard = format!("1 1\n#\n64 30\n{}", include_str!("data/boards/random-64.txt"));
    for (arguments, input, status, output, message) in [
        (&[][..], "1 1\n#\n2 1\n#\n", 1, "1\n", "line 4: the row is too short"),
        (&["no-such-file"], "", 1, "", "cannot read no-such-file"),
        (&["tests"], "", 1, "", "cannot read tests"),
        (
            &["tests/data/inputs/new/letter-in-header.txt"],
            "",
            1,
            "2\n",
            "line 4: expected a header",
        ),
        (&["-k", "1"], "..*\n*..", 1, "", "--tile"),
        (&["--tile", "ab"], "", 2, "", "--tile"),
        (&[], "##\n##", 2, "", "add -k K or --all"),
        (&["-k", "-1"], "", 2, "", "0 or more"),
        (&["--all", "-k", "1"], "", 2, "", "cannot be used with"),
        (&[], &hard, 3, "1\n", "would work"),
    ] {
        let result = run(arguments, input);
        assert!(
            (result.0, &*result.1) == (status, output) && result.2.contains(message),
            "{result:?}"
        );
    }
}

#[test]
fn each_table_that_is_easy_to_misread_gives_its_count_or_its_refusal() {
    let table = include_str!("data/inputs/misread/expected.tsv");
    assert_eq!(table.lines().count(), 21);
    for line in table.lines().skip(1) {
        let [file, options, allowed] = line.split('\t').collect::<Vec<_>>()[..] else { panic!() };
        let path = format!("tests/data/inputs/misread/{file}");
        let arguments: Vec<&str> = options.split(' ').chain([path.as_str()]).collect();
        let (status, output, errors) = run(&arguments, "");
        let is_met = |outcome: &str| match outcome.strip_prefix("refuse ") {
            Some(words) => status == 1 && output.is_empty() && errors.contains(words),
            None => status == 0 && output.trim_end() == outcome,
        };
        assert!(allowed.split(" | ").any(is_met), "{file}: {output}{errors}");
    }
}

#[test]
fn notices_go_to_standard_error_and_do_not_flood_it() {
    let (status, output, errors) = run(&[], &("Next case\n1 1\n#\n".repeat(100) + "-1 -1\n1 1\n#"));
    assert_eq!((status, output), (0, "1\n".repeat(100)));
    assert_eq!(errors.lines().count(), 22);
    assert!(errors.contains("80 more") && errors.contains("line 302: ignored"), "{errors}");
}

#[test]
fn each_answer_comes_before_more_input_and_the_end_marker_ends_the_run() {
    let mut child = start(&[]);
    let mut input = child.stdin.take().unwrap();
    input.write_all(b"2 1\n#.\n.#\n").unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    assert_eq!(answers.next().unwrap().unwrap(), "2");
    input.write_all(b"-1 -1\n").unwrap();
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let mut child = start(&["-k", "64", "--list", "999999999", "tests/data/boards/full-64.txt"]);
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
}

#[test]
fn a_long_count_says_how_long_it_will_take_when_there_is_no_terminal() {
    let rows = include_str!("data/boards/random-64.txt").lines();
    let board: String = rows.map(|row| format!("{}\n", &row[..32])).collect();
    let mut child = start(&["--all"]);
    child.stdin.take().unwrap().write_all(board.as_bytes()).unwrap();
    let message = BufReader::new(child.stderr.take().unwrap()).lines().next();
    child.kill().unwrap();
    child.wait().unwrap();
    let message = message.unwrap().unwrap();
    assert!(message.contains("line 1: counting this board will take about"), "{message}");
}

#[test]
fn a_file_named_check_is_still_read() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("check"), "2 1\n##\n##\n").unwrap();
    for (arguments, expected) in [(&["check"][..], "4\n"), (&["check", "-k", "2"], "2\n")] {
        let mut command = Command::new(env!("CARGO_BIN_EXE_rookery"));
        let output = command.args(arguments).current_dir(&folder).output().unwrap();
        assert_eq!(String::from_utf8(output.stdout).unwrap(), expected);
    }
}

#[test]
fn an_estimate_comes_only_when_it_is_asked_for() {
    assert_eq!(run(&["--estimate"], "2 2\n##\n##\n2 2\n#.\n#.\n").1, "2.000e0 0.001\n0 0\n");
    let board = "tests/data/drawn/random50-48.txt";
    let (status, printed, errors) = run(&["-k", "48", board], "");
    assert!(status == 3 && printed.is_empty() && errors.contains("--estimate"), "{errors}");
    let (status, printed, _) = run(&["--estimate", "-k", "48", board], "");
    let numbers: Vec<f64> = printed.split_whitespace().map(|word| word.parse().unwrap()).collect();
    assert!(status == 0 && numbers[0] > 1e45 && numbers[1] < 0.02, "{printed}");
    assert_eq!(run(&["--estimate", "--all"], "").0, 2);
}

#[test]
fn queens_beyond_reach_are_listed_in_no_order() {
    let board = format!("{}\n", "#".repeat(64)).repeat(64);
    let (status, output, errors) = run(&["--queens", "-k", "64", "--list", "3"], &board);
    assert_eq!(output.lines().map(|line| line.split(' ').count()).collect::<Vec<_>>(), [64; 3]);
    assert!(
        status == 3 && errors.contains("in no order") && errors.contains("too hard"),
        "{errors}"
    );
}

#[test]
fn queens_beyond_reach_are_estimated_unless_no_walk_finds_a_placement() {
    let board = format!("{}\n", "#".repeat(24)).repeat(24);
    let (status, _, errors) = run(&["--queens", "-k", "24"], &board);
    assert!(status == 3 && errors.contains("--estimate"), "{errors}");
    // The count is 227,514,171,973,736.
    assert!(run(&["--queens", "-k", "24", "--estimate"], &board).1.starts_with("2.2"));
    let (status, output, errors) = run(&["--queens", "-k", "3", "--estimate"], "###\n###\n###\n");
    assert!(status == 3 && output.is_empty() && errors.contains("no random walk"), "{errors}");
}
