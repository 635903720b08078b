//! Programs to start from. Each reads the judge's input, and leaves the search to write.

use super::language::Language;
use crate::teach::search::Program;
use crate::teach::search::listing::{self, function, source};

const IN_C: &str = r#"#include <stdio.h>

int n, k;
char board[10][10];
int used[10];

long long dfs(int row, int placed) {
BODY}

int main(void) {
    while (scanf("%d %d", &n, &k) == 2 && n != -1) {
        for (int row = 0; row < n; row++) scanf("%s", board[row]);
        printf("%lld\n", dfs(0, 0));
    }
    return 0;
}
"#;

/// The program with `comment` in place of the body of `dfs`.
pub fn skeleton(language: Language, comment: &str) -> String {
    let is_python = language == Language::Python;
    let (mark, end) = if is_python { ("#", "") } else { ("//", ";") };
    let mut body: String = comment.lines().map(|line| format!("    {mark} {line}\n")).collect();
    body += &format!("    return 0{end}\n");
    if language == Language::C {
        return IN_C.replace("BODY", &body);
    }
    let (before, after) =
        around_dfs(if is_python { listing::Language::Python } else { listing::Language::Cpp });
    before + &body + &after
}

/// The plain program's text before the body of `dfs`, and after it.
pub fn around_dfs(language: listing::Language) -> (String, String) {
    let lines = function(language.into(), Program::default(), true);
    let inside = lines.iter().filter(|line| line.code.starts_with(' '));
    let body: String = inside.map(|line| format!("{}\n", line.code)).collect();
    let program = source(language.into(), Program::default());
    let (before, after) = program.split_once(&body).expect("the program has its own function");
    (before.to_owned(), after.to_owned())
}
