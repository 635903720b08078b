//! Telling a program's language, and choosing its dialect by a compiler's errors.

use std::fs;

use rookery::job::finish;
use rookery::teach::source::{CompileError, Dialect, Language, Recipe, build};

#[test]
fn each_sample_program_is_told_by_its_text() {
    for folder in ["right-programs", "wrong-programs", "one-line-bugs"] {
        for entry in fs::read_dir(format!("tests/data/{folder}")).unwrap() {
            let path = entry.unwrap().path();
            let name = path.to_str().unwrap().replace("cpp-in-a-c-file.c", ".cpp");
            let code = fs::read_to_string(&path).unwrap();
            assert_eq!(Language::of_code(&code), Language::of_name(&name), "{name}");
        }
    }
    for text in ["", "2\n1\n", "2 1\n#.\n.#\n-1 -1", "Please include your name: def not late."] {
        assert_eq!(Language::of_code(text), None, "{text}");
    }
}

/// Builds with a compiler that has this `complaint`, unless that is empty.
fn built(
    language: Language,
    code: &str,
    complaint: impl Fn(&Recipe) -> &'static str,
) -> Result<Recipe, CompileError> {
    let compile = async |recipe: &Recipe| {
        let message = complaint(recipe);
        Ok::<_, ()>(if message.is_empty() { Ok(()) } else { Err(message.to_owned()) })
    };
    finish(async |_| build(language, code, None, compile).await).unwrap().map(|built| built.recipe)
}

#[test]
fn an_edited_version_is_tried_in_no_dialect_beyond_its_originals() {
    let mut tried = Vec::new();
    let compile = async |recipe: &Recipe| {
        tried.push(recipe.dialects.clone());
        Ok::<_, ()>(Err::<(), _>("program.c:1:1: error: it is refused".to_owned()))
    };
    let original = [Dialect::Gnu99];
    let outcome = finish(async |_| build(Language::C, "main() {}", Some(&original), compile).await);
    assert!(outcome.unwrap().is_err());
    assert_eq!(tried, [&[][..], &original]);
}

#[test]
fn old_c_is_built_where_the_compiler_refuses_it() {
    let recipe = built(Language::C, "main() {}", |recipe| {
        let is_allowed = recipe.flags().contains(&"-Wno-implicit-int");
        if is_allowed { "" } else { "program.c:1:1: error: return type defaults to 'int'" }
    });
    assert_eq!(recipe.unwrap().dialects, [Dialect::Gnu99]);
}

#[test]
fn a_name_that_the_library_has_taken_is_made_the_programs_own() {
    let recipe = built(Language::Cpp, "int count;\nvoid f() { count += count; }", |recipe| {
        let clashes = "program.cpp:2:12: error: reference to 'count' is ambiguous\n\
            program.cpp:2:21: error: reference to 'count' is ambiguous";
        if recipe.code.contains("::") { "" } else { clashes }
    });
    assert_eq!(recipe.unwrap().code, "int count;\nvoid f() {  ::count +=  ::count; }");
}

#[test]
fn a_missing_everything_header_is_supplied_and_hides_no_real_error() {
    let error = built(Language::Cpp, "", |recipe| match recipe.dialects[..] {
        [] => "program.cpp:1:10: fatal error: 'bits/stdc++.h' file not found",
        [Dialect::EverythingHeader] => "program.cpp:7:3: error: expected ';' after expression",
        _ => panic!("no dialect can mend a semicolon"),
    });
    let error = error.unwrap_err();
    assert_eq!((error.line, error.gist()), (Some(7), "expected ';' after expression"));
}

#[test]
fn a_wide_mark_is_pointed_out_only_in_the_code_of_the_line_at_fault() {
    let at_line =
        |line| rookery::teach::source::CompileError { line: Some(line), ..Default::default() };
    let code = "a = 1；\nb = 2 // 好，\n";
    assert_eq!(
        [1, 2, 3].map(|line| at_line(line).wide_mark(code)),
        [Some(('；', ';')), None, None]
    );
}
