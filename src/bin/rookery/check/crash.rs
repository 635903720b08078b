//! The gist of what a crashing program wrote on standard error.

use std::process::ExitStatus;

use rookery::teach::source::{Language, number_at_start};

const UNDEFINED: &str = "runtime error: ";
const BAD_MEMORY: &str = "SUMMARY: AddressSanitizer: ";
const MAX_CHARACTERS: usize = 300;

/// Whether a sanitizer has caught something. One that cannot start says other things.
pub fn is_caught(logged: &str) -> bool {
    logged.contains(UNDEFINED) || logged.contains(BAD_MEMORY)
}

pub fn complaint(logged: &str, status: ExitStatus) -> String {
    let lines: Vec<&str> = logged.lines().filter(|line| !line.trim().is_empty()).collect();
    let after = |words| lines.iter().find_map(|line| Some(line.split_once(words)?.1));
    let uncaught = ["terminate called", "terminating due to", "Assertion", "Exception in thread"];
    let thrown = lines.iter().find(|line| uncaught.iter().any(|words| line.contains(words)));
    let panic = lines.windows(2).find(|pair| pair[0].contains(" panicked at "));
    let message = if let Some(what) = after(UNDEFINED) {
        what.to_owned()
    } else if let Some(line) = thrown.or(panic.map(|pair| &pair[1])) {
        (*line).to_owned()
    } else if let Some(summary) = after(BAD_MEMORY) {
        // The rest is a library's file, and a function whose name fills the screen.
        format!("AddressSanitizer: {}", summary.split(' ').next().unwrap_or_default())
    } else if let Some(last) = lines.last() {
        format!("{last} ({status})")
    } else {
        status.to_string()
    };
    message.chars().take(MAX_CHARACTERS).collect()
}

/// The line of the program that `logged` is about: that of the innermost call, or of an error.
pub fn line_named(logged: &str, language: Language) -> Option<usize> {
    let name = language.file_name();
    let rest = match language {
        // Python lists the innermost call last.
        Language::Python => match logged.rsplit_once(&format!("{name}\", line ")) {
            Some((_, rest)) => rest,
            None => logged.split_once(&format!("{name}, line "))?.1,
        },
        // The file is named after its class. Only the library's own frames have a module's /.
        Language::Java => {
            let places = logged.lines().filter_map(|line| line.split_once(".java:"));
            places.into_iter().find(|(before, _)| !before.contains('/'))?.1
        }
        _ => logged.split_once(&format!("{name}:"))?.1,
    };
    number_at_start(rest)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_is_found_with_or_without_its_folder() {
        let on_linux = "#0 0x55d0 in dfs(int, int) /tmp/rookery-a/program.cpp:12";
        let on_macos = "#0 0x1000 in dfs(int, int) program.cpp:12";
        for logged in [on_linux, on_macos] {
            assert_eq!(line_named(logged, Language::Cpp), Some(12));
        }
    }
}
