//! Compiles and runs every listing. It needs g++, python3 and rustc, so `./dev test` runs it and
//! plain `cargo test` does not.

use std::fs::{self, File};
use std::path::Path;
use std::process::Command;

use rookery::formats::export::judge_case;
use rookery::job::finish;
use rookery::random::Random;
use rookery::teach::course::bit_mask_program;
use rookery::teach::judge::{
    Cause, Ending, Output, Verdict, examine, right_answers, small_cases, written,
};
use rookery::teach::search::listing::{Language, Listing, Style, function, source};
use rookery::teach::search::{Bug, Program, Regions, Rung, Search, Shape};
use rookery::{Board, Piece};
use strum::IntoEnumIterator;

/// Boards of every size that the judge allows, a large one before a small one, and the edges of k.
fn cases() -> Vec<(Board, usize)> {
    let mut random = Random::new(1321);
    let sizes = [(8, 8), (2, 1), (8, 3), (1, 1), (3, 0), (3, 4), (7, 5), (4, 4), (6, 2), (5, 3)];
    let mut case = |(side, k)| (Board::clamped(side, side, |_| random.chance(55)), k);
    sizes.into_iter().chain(sizes).map(&mut case).collect()
}

/// What `code` writes to standard output and standard error.
fn run(language: Language, code: &str, input: &str) -> (String, String) {
    let folder =
        Path::new(env!("CARGO_TARGET_TMPDIR")).join(std::thread::current().name().unwrap());
    fs::create_dir_all(&folder).unwrap();
    fs::write(folder.join("input"), input).unwrap();
    let execute = |program: &str, arguments: &str| {
        let mut command = Command::new(program);
        command.args(arguments.split_whitespace()).current_dir(&folder);
        command.stdin(File::open(folder.join("input")).unwrap());
        let output = command.output().unwrap_or_else(|error| panic!("{program}: {error}"));
        let errors = String::from_utf8(output.stderr).unwrap();
        assert!(output.status.success(), "{program}: {errors}\n{code}");
        (String::from_utf8(output.stdout).unwrap(), errors)
    };
    // Old judges have old compilers. One bug leaves `row` unused.
    let warning = |flag| if code.contains("has_rook") { flag } else { "" };
    match language {
        Language::Cpp => {
            fs::write(folder.join("main.cpp"), code).unwrap();
            let lenience = warning("-Wno-unused-parameter");
            execute(
                "g++",
                &format!("-std=c++98 -Wall -Wextra -Werror {lenience} main.cpp -o main"),
            );
            execute("./main", "")
        }
        Language::Python => {
            fs::write(folder.join("main.py"), code).unwrap();
            execute("python3", "-S main.py")
        }
        Language::Rust => {
            fs::write(folder.join("main.rs"), code).unwrap();
            let lenience = warning("-A unused-variables");
            execute("rustc", &format!("--edition 2018 -D warnings {lenience} main.rs"));
            execute("./main", "")
        }
    }
}

/// Every program that counts row by row, and enough of the rest to use each line of the templates.
fn correct_programs() -> Vec<(Program, Style)> {
    let mut programs = Vec::new();
    for piece in Piece::iter() {
        for shape in Shape::iter() {
            let plain = Program { shape, piece, ..Program::default() };
            let rungs =
                plain.rungs().filter(|&rung| rung < Rung::Lookahead || shape == Shape::Skip);
            programs.extend(rungs.map(|rung| plain.on(rung)));
        }
    }
    let first = Program { stops_at_first: true, ..Program::default() };
    let next = Program { shape: Shape::Next, ..first };
    let skip_first = Program { shape: Shape::SkipFirst, ..first };
    programs.extend([
        first.on(Rung::PruneAndMemo),
        next.for_piece(Piece::Queen).with_regions(true),
        skip_first.with_regions(true),
        Program::default().with_regions(true),
    ]);
    for rung in [Rung::Lookahead, Rung::Fewest] {
        programs.push(first.on(rung).for_piece(Piece::Queen).with_regions(true));
        programs.push(first.on(rung));
        programs.push(Program::default().on(rung).with_regions(true));
    }
    let styles = |program| {
        Style::iter()
            .filter(move |&style| style.of(program) == style)
            .map(move |style| (program, style))
    };
    programs.into_iter().flat_map(styles).collect()
}

/// Slanted stripes.
fn regions_for(board: &Board) -> Regions {
    Regions::new(board.rows(), board.columns(), |at| (at.row + at.column / 2) % board.rows())
}

fn check(language: Language, mark_call: &str) {
    for (program, style) in correct_programs() {
        let (mut input, mut answers, mut calls) = (String::new(), String::new(), 0);
        for (board, k) in cases() {
            let regions = program.has_regions.then(|| regions_for(&board));
            input += &judge_case(&board, k);
            if let Some(regions) = &regions {
                input += &(regions.letters().replace('-', "\n") + "\n");
            }
            let search =
                finish(async |pace| Search::prepare_part(&board, regions, k, program, pace).await);
            let total = search.unwrap().total();
            answers += &format!("{}\n", total.found);
            calls += total.calls;
        }
        let listing = Listing { language, style };
        let code = source(listing, program);
        assert_eq!(code.contains("total"), style == Style::Counter, "{code}");

        // It is made to mark each call, and must make as many as the view shows.
        let head = &function(listing, program, true)[0].code;
        let marked = code.replacen(head, &format!("{head}\n    {mark_call}"), 1);
        let end = if style == Style::Return { "-1 -1\n" } else { "" };
        let (output, marks) = run(language, &marked, &format!("{input}{end}"));
        assert_eq!((output, marks.len() as u64), (answers, calls), "{code}");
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

/// The causes that the page gives for what `code` prints, or `None` if its answers are right.
fn causes(language: Language, code: &str) -> Option<Vec<Cause>> {
    let cases = small_cases("1321");
    let expected = right_answers(&cases);
    let output = Output::read(&run(language, code, &written(&cases)).0, &expected);
    let question = |index: usize| cases[index].clone();
    let verdict =
        finish(async |pace| examine(&question, &expected, &output, Ending::Finished, pace).await);
    let Verdict::Rejected(rejection) = verdict else { return None };
    assert!(rejection.suspects.iter().all(|suspect| suspect.cases == cases.len()));
    Some(rejection.suspects.iter().map(|suspect| suspect.cause).collect())
}

fn check_broken(language: Language) {
    assert_eq!(causes(language, &source(language.into(), Program::default())), None);
    for bug in Bug::iter() {
        for style in Style::iter() {
            let code = source(Listing { language, style }, bug.program());
            assert_eq!(causes(language, &code).unwrap()[0], Cause::Bug(bug));
        }
    }
}

#[test]
fn broken_cpp_listings_agree_with_the_lab() {
    check_broken(Language::Cpp);
}

#[test]
fn broken_python_listings_agree_with_the_lab() {
    check_broken(Language::Python);
}

#[test]
fn broken_rust_listings_agree_with_the_lab() {
    check_broken(Language::Rust);
}

#[test]
fn a_mistake_is_named_in_any_listing_and_by_columns() {
    let edits = [
        (Cause::Bug(Bug::NoUnmark), "used[col] = False", "pass"),
        (Cause::Bug(Bug::NoColumnCheck), " and not used[col]", ""),
        (Cause::Bug(Bug::RowEqualsK), "placed == k", "row == k"),
        (Cause::Bug(Bug::Swapped), "\"#\"", "\".\""),
        (Cause::Bug(Bug::WrongNextRow), "dfs(i + 1", "dfs(row + 1"),
        (Cause::Bug(Bug::MemoWithoutColumns), "tuple(used)", "placed"),
        (Cause::SameRowAgain, "dfs(i + 1", "dfs(i"),
        (Cause::EagerPruning, "row < k", "row <= k"),
        (Cause::EndsARowEarly, "row == n:", "row in (n - 1, n):"),
        (Cause::MemoKept, "memo = {}", "memo = globals().get('memo', {})"),
    ];
    let mut tried = Vec::new();
    for program in Shape::iter().flat_map(Program::variants) {
        let by_rows = source(Language::Python.into(), program);
        let by_columns =
            by_rows.replace("[row][col]", "[col][row]").replace("[i][col]", "[col][i]");
        for code in [by_rows, by_columns] {
            for (cause, from, to) in edits.iter().filter(|(_, from, _)| code.contains(from)) {
                let code = code.replace(from, to);
                let named = causes(Language::Python, &code);
                let named = named.unwrap_or_else(|| panic!("{cause} goes unnoticed in\n{code}"));
                assert!(named.contains(cause), "{cause}\n{code}");
                tried.push(*cause);
            }
        }
    }
    assert!(edits.iter().all(|(cause, ..)| tried.contains(cause)), "an edit fits no listing");
}

#[test]
fn mistakes_across_cases_are_recognised() {
    let causes = |code: &str| causes(Language::Cpp, code).unwrap();
    let code = source(Language::Cpp.into(), Program::default());
    let total =
        code.replace("cout << dfs(0, 0)", "static long long sum; cout << (sum += dfs(0, 0))");
    assert_eq!(causes(&total), [Cause::NotReset]);
    let kept = code.replace("board.resize(n)", "board.resize(9, string(9, '.'))");
    let kept = kept
        .replace("cin >> board[row];", "for (int col = 0; col < n; col++) cin >> board[row][col];");
    let wide = kept.replace("col < n; col++) {", "col < 8; col++) {");
    assert_eq!(causes(&wide.replace("assign(n,", "assign(8,")), [Cause::LeftBehind]);
    let marked = source(Language::Cpp.into(), Bug::NoUnmark.program());
    assert_eq!(causes(&marked.replace("assign(n, false)", "resize(8)")), [Cause::MarksKept]);
    for base_case in ["row > n", "row == 8"] {
        assert_eq!(causes(&kept.replace("row == n", base_case)), [Cause::LeftBehind]);
    }
}

#[test]
fn the_bit_mask_programs_are_right() {
    let cases = cases();
    for language in [Language::Python, Language::Cpp] {
        let (printed, _) = run(language, bit_mask_program(language), &written(&cases));
        assert_eq!(Vec::from_iter(printed.lines()), right_answers(&cases));
    }
}
