//! Compiles and runs every listing. It needs g++, python3 and rustc, so `./dev test` runs it and
//! plain `cargo test` does not.

use std::fs::{self, File};
use std::path::Path;
use std::process::Command;

use rookery::internal::formats::export::judge_case;
use rookery::internal::job::finish;
use rookery::internal::random::Random;
use rookery::internal::search::listing::{Language, function, source};
use rookery::internal::search::{Program, Search, Shape};
use rookery::{Board, count};

/// Boards of every size that the judge allows, a large one before a small one, and the edges of k.
fn cases() -> Vec<(Board, usize)> {
    let mut random = Random::new(1321);
    let sizes = [(8, 8), (2, 1), (8, 3), (1, 1), (3, 0), (3, 4), (7, 5), (4, 4), (6, 2), (5, 3)];
    let mut case = |(side, k)| (Board::clamped(side, side, |_| random.chance(55)), k);
    sizes.into_iter().chain(sizes).map(&mut case).collect()
}

/// What `code` writes to standard output and standard error.
fn run(language: Language, code: &str, input: &str) -> (String, String) {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("{language:?}"));
    fs::create_dir_all(&folder).unwrap();
    let execute = |line: &str| {
        let mut words = line.split(' ');
        let mut command = Command::new(words.next().unwrap());
        command.args(words).current_dir(&folder).stdin(File::open(folder.join("input")).unwrap());
        let output = command.output().unwrap_or_else(|error| panic!("{line}: {error}"));
        let errors = String::from_utf8(output.stderr).unwrap();
        assert!(output.status.success(), "{line}: {errors}\n{code}");
        (String::from_utf8(output.stdout).unwrap(), errors)
    };
    // Old judges have old compilers.
    let (file, commands) = match language {
        Language::Cpp => {
            ("main.cpp", &["g++ -std=c++98 -Wall -Wextra -Werror main.cpp -o main", "./main"][..])
        }
        Language::Python => ("main.py", &["python3 main.py"][..]),
        Language::Rust => ("main.rs", &["rustc --edition 2018 -D warnings main.rs", "./main"][..]),
    };
    fs::write(folder.join(file), code).unwrap();
    fs::write(folder.join("input"), input).unwrap();
    commands.iter().map(|line| execute(line)).fold(Default::default(), |_, output| output)
}

fn check(language: Language, mark_call: &str) {
    let cases = cases();
    let input: String = cases.iter().map(|(board, k)| judge_case(board, *k)).collect();
    let answers: String =
        cases.iter().map(|(board, k)| format!("{}\n", count(board, *k).unwrap())).collect();
    for program in Shape::ALL.map(Program::variants).concat() {
        let code = source(language, program);
        assert_eq!(
            run(language, &code, &format!("{input}-1 -1\n")),
            (answers.clone(), String::new()),
            "{code}"
        );

        // The same program, made to mark each call, must make as many as the view shows.
        let head = &function(language, program, true)[0].code;
        let marked = code.replacen(head, &format!("{head}\n    {mark_call}"), 1);
        let calls = |(board, k): &(Board, usize)| {
            finish(async |pace| Search::prepare(board, *k, program, pace).await)
                .unwrap()
                .total()
                .calls
        };
        let (output, marks) = run(language, &marked, &input);
        assert_eq!(
            (output, marks.len() as u64),
            (answers.clone(), cases.iter().map(calls).sum()),
            "{code}"
        );
    }
}

#[test]
fn cpp_listings_agree_with_the_core() {
    check(Language::Cpp, "cerr << '.';");
}

#[test]
fn python_listings_agree_with_the_core() {
    check(Language::Python, "sys.stderr.write('.')");
}

#[test]
fn rust_listings_agree_with_the_core() {
    check(Language::Rust, "eprint!(\".\");");
}
