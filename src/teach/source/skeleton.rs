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
    let listing = if is_python { listing::Language::Python } else { listing::Language::Cpp }.into();
    let lines = function(listing, Program::default(), true);
    let inside = lines.iter().filter(|line| line.code.starts_with(' '));
    let search: String = inside.map(|line| format!("{}\n", line.code)).collect();
    source(listing, Program::default()).replace(&search, &body)
}
