//! Building C and C++ that a judge would take, though today's compilers do not.
//!
//! A plain build comes first. Each failure may suggest one dialect more, until the program builds
//! or nothing more is suggested. So every dialect in the end was asked for by an error.

use super::language::{Language, included_header};
use super::messages::{CompileError, Diagnostic, errors};

/// Files that must stand beside the program, by their paths.
pub const HEADERS: [(&str, &str); 2] = [
    ("old-judge.h", include_str!("headers/old-judge.h")),
    ("everything/bits/stdc++.h", include_str!("headers/everything.h")),
];

/// What programs use of `old-judge.h`.
const OLD_NAMES: &str = "EOF FILE INT_MAX INT_MIN NULL __int64 abs atoi calloc exit fclose fflush \
    fgets fopen fprintf free freopen fscanf getchar gets isdigit isspace malloc memcmp memcpy \
    memset printf putchar puts qsort scanf sprintf sscanf stderr stdin stdout strcat strchr \
    strcmp strcpy strlen system";

/// These headers have always had these names, so no judge leaves them free.
const ALWAYS_TAKEN: [(&str, &[&str]); 6] = [
    ("algorithm", &["count", "find", "fill", "search", "sort"]),
    ("bits/stdc++.h", &["count", "find", "fill", "search", "sort", "map", "set", "list", "left"]),
    ("iostream", &["left", "right", "max", "min"]),
    ("list", &["list"]),
    ("map", &["map"]),
    ("set", &["set"]),
];

/// Judges on Windows leave these free.
const UNIX_NAMES: [&str; 5] = ["index", "j0", "j1", "y0", "y1"];

/// GCC 14 and Clang 16 made errors of these warnings.
const FORGIVING_C: [&str; 6] = [
    "-Wno-implicit-int",
    "-Wno-implicit-function-declaration",
    "-Wno-int-conversion",
    "-Wno-incompatible-pointer-types",
    "-Wno-return-mismatch",
    "-Wno-return-type",
];

/// One way in which a program departs from today's C or C++. Scripts rely on these names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumIter)]
#[cfg_attr(feature = "cli", derive(serde::Serialize, serde::Deserialize))]
#[strum(serialize_all = "kebab-case")]
pub enum Dialect {
    /// It uses the C library without including its headers.
    OldHeaders,
    /// It includes `bits/stdc++.h`, which only GCC has.
    EverythingHeader,
    /// A global has a name that this system's library has taken.
    OwnNames,
    Cpp11,
    /// C99, with what GCC allowed besides. Unlike C89, it lets `main` end without a `return`.
    Gnu99,
    Gnu89,
    /// It is C++, though it was handed in as C.
    CppAsC,
    VoidMain,
}

impl Dialect {
    /// Whether `main` may end with any exit status, which old judges did not look at.
    pub fn leaves_status_open(self) -> bool {
        matches!(self, Self::Gnu89 | Self::VoidMain)
    }
}

/// A way to build a program.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Recipe {
    /// C or C++.
    pub language: Language,
    /// It has the same lines as the author's.
    pub code: String,
    pub dialects: Vec<Dialect>,
}

/// What a compiler made, and how.
pub struct Built<T> {
    pub program: T,
    pub recipe: Recipe,
}

/// Builds `code` in the first dialect that will do. `compile` gives its program or its message.
///
/// If `code` is an edited version, `original` has the dialects that were enough before the edit.
/// A failure with those is the edit's fault, so no more are tried.
pub async fn build<T, E>(
    language: Language,
    code: &str,
    original: Option<&[Dialect]>,
    mut compile: impl AsyncFnMut(&Recipe) -> Result<Result<T, String>, E>,
) -> Result<Result<Built<T>, CompileError>, E> {
    let mut recipe = Recipe::plain(language, code);
    if language == Language::C && Language::of_code(code) == Some(Language::Cpp) {
        recipe = recipe.as_cpp();
    }
    let mut failures = Vec::new();
    loop {
        let message = match compile(&recipe).await? {
            Ok(program) => return Ok(Ok(Built { program, recipe })),
            Err(message) => message,
        };
        let next = recipe.after(&message).filter(|_| original != Some(&recipe.dialects));
        // A build that stopped at that header has said nothing of the program.
        if !recipe.lacks_everything_header(&message) {
            failures.push((recipe.language, message));
        }
        match next {
            Some(next) => recipe = next,
            None => return Ok(Err(compile_error(&failures))),
        }
    }
}

/// The first build's message, and its first line that no dialect has mended.
fn compile_error(failures: &[(Language, String)]) -> CompileError {
    let lines_of = |(language, message): &(Language, String)| -> Vec<usize> {
        errors(message, *language).iter().map(|error| error.line).collect()
    };
    let lines = lines_of(&failures[0]);
    let stays = |line: &&usize| failures.iter().all(|failure| lines_of(failure).contains(line));
    let line = lines.iter().find(stays).or(lines.first()).copied();
    let (language, last) = &failures[failures.len() - 1];
    let places = errors(last, *language).iter().map(|error| (error.line, error.column)).collect();
    CompileError { message: failures[0].1.clone(), line, places }
}

impl Recipe {
    pub fn plain(language: Language, code: &str) -> Self {
        // That is how judges on Windows spell it.
        let mut code = code.replace("%I64", "%ll");
        let mut dialects = Vec::new();
        if code.contains("void main(") {
            code = code.replace("void main(", "int main(");
            dialects.push(Dialect::VoidMain);
        }
        Self { language, code, dialects }
    }

    /// For GCC or Clang, run in the folder that has the [`HEADERS`].
    pub fn flags(&self) -> Vec<&'static str> {
        // Judges define this, and programs test it to choose between a file and standard input.
        let mut flags = vec!["-w", "-DONLINE_JUDGE"];
        for dialect in &self.dialects {
            match dialect {
                Dialect::OldHeaders => flags.extend(["-include", "old-judge.h"]),
                Dialect::EverythingHeader => flags.extend(["-idirafter", "everything"]),
                Dialect::Cpp11 => flags.push("-std=gnu++11"),
                Dialect::Gnu99 => flags.extend(FORGIVING_C.into_iter().chain(["-std=gnu99"])),
                Dialect::Gnu89 => flags.extend(FORGIVING_C.into_iter().chain(["-std=gnu89"])),
                Dialect::OwnNames | Dialect::CppAsC | Dialect::VoidMain => {}
            }
        }
        flags
    }

    /// What to try next, now that this recipe has failed with `message`.
    fn after(&self, message: &str) -> Option<Self> {
        let errors = errors(message, self.language);
        let is_new = |dialect| !self.dialects.contains(&dialect);
        let clashes: Vec<&Diagnostic> =
            errors.iter().filter(|error| self.is_clash(error)).collect();
        if self.lacks_everything_header(message) {
            Some(self.with(Dialect::EverythingHeader))
        } else if let Some(name) =
            errors.iter().find_map(unix_name).filter(|_| is_new(Dialect::OwnNames))
        {
            Some(Self { code: renamed(&self.code, name), ..self.with(Dialect::OwnNames) })
        } else if self.language == Language::C {
            Some(self.after_c(&errors))
        } else if is_new(Dialect::OldHeaders) && errors.iter().any(needs_old_header) {
            Some(self.with(Dialect::OldHeaders))
        } else if is_new(Dialect::OwnNames) && !clashes.is_empty() {
            Some(Self { code: qualified(&self.code, &clashes), ..self.with(Dialect::OwnNames) })
        } else if is_new(Dialect::Cpp11) && !errors.first().is_some_and(is_plain_slip) {
            Some(self.with(Dialect::Cpp11))
        } else {
            None
        }
    }

    /// C builds in a moment, so each of its dialects is tried.
    fn after_c(&self, errors: &[Diagnostic]) -> Self {
        let has = |dialect| self.dialects.contains(&dialect);
        let is_undeclared = |error: &Diagnostic| !error.text.contains("implicit");
        let needs_header = errors.iter().any(|one| needs_old_header(one) && is_undeclared(one));
        if needs_header && !has(Dialect::OldHeaders) {
            self.with(Dialect::OldHeaders)
        } else if has(Dialect::Gnu89) {
            self.as_cpp()
        } else if has(Dialect::Gnu99) {
            let mut older = self.with(Dialect::Gnu89);
            older.dialects.retain(|&dialect| dialect != Dialect::Gnu99);
            older
        } else {
            self.with(Dialect::Gnu99)
        }
    }

    fn with(&self, dialect: Dialect) -> Self {
        let mut recipe = self.clone();
        recipe.dialects.push(dialect);
        recipe
    }

    fn as_cpp(&self) -> Self {
        let mut recipe = Self { language: Language::Cpp, ..self.with(Dialect::CppAsC) };
        recipe.dialects.retain(|dialect| matches!(dialect, Dialect::CppAsC | Dialect::VoidMain));
        recipe
    }

    fn lacks_everything_header(&self, message: &str) -> bool {
        let is_missing = |error: &Diagnostic| error.text.contains("bits/stdc++.h");
        !self.dialects.contains(&Dialect::EverythingHeader)
            && errors(message, self.language).iter().any(is_missing)
    }

    /// Whether the library has a name of the program's, which an older library left free.
    fn is_clash(&self, error: &Diagnostic) -> bool {
        let is_ambiguous = error.text.starts_with("reference to") && error.text.contains("ambig");
        let Some(name) = error.subject().filter(|_| is_ambiguous) else { return false };
        let includes = |header| self.code.lines().any(|line| included_header(line) == Some(header));
        !ALWAYS_TAKEN.iter().any(|(header, names)| names.contains(&name) && includes(header))
    }
}

fn needs_old_header(error: &Diagnostic) -> bool {
    error.subject().is_some_and(|subject| OLD_NAMES.split_whitespace().any(|name| name == subject))
}

/// A name that the error is about, if only the headers of Unix have it.
fn unix_name(error: &Diagnostic) -> Option<&'static str> {
    let words: Vec<&str> = error.subject()?.split(|c: char| !c.is_alphanumeric()).collect();
    let name = UNIX_NAMES.into_iter().find(|name| words.contains(name));
    name.filter(|_| error.text.contains("different kind"))
}

/// `code` with an underscore after each use of `name`.
fn renamed(code: &str, name: &str) -> String {
    let is_in_name = |c: char| c.is_alphanumeric() || c == '_';
    let rename = |piece: &str| match piece.strip_prefix(name) {
        Some(rest) if !rest.starts_with(is_in_name) => format!("{name}_{rest}"),
        _ => piece.to_owned(),
    };
    code.split_inclusive(|c| !is_in_name(c)).map(rename).collect()
}

/// A missing semicolon or a misspelt name is an error in every standard.
fn is_plain_slip(error: &Diagnostic) -> bool {
    ["expected", "not declared", "undeclared"].iter().any(|words| error.text.contains(words))
}

/// `code` with `::` before each name that clashes, which then means the program's own.
fn qualified(code: &str, clashes: &[&Diagnostic]) -> String {
    let mut lines: Vec<String> = code.split('\n').map(String::from).collect();
    let mut clashes = clashes.to_vec();
    clashes.sort_by_key(|clash| (clash.line, clash.column));
    clashes.dedup();
    // From the end, so that no insertion moves a place that is still to come.
    for clash in clashes.iter().rev() {
        let start = clash.column.saturating_sub(1);
        let name = clash.subject().unwrap_or_default();
        if let Some(line) = lines.get_mut(clash.line.saturating_sub(1))
            && line.get(start..).is_some_and(|rest| rest.starts_with(name))
        {
            line.insert_str(start, " ::");
        }
    }
    lines.join("\n")
}
