//! Reading what a compiler said. GCC and Clang word their errors much alike.

use super::language::Language;

/// Why a program does not build.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct CompileError {
    /// All that the compiler said.
    pub message: String,
    /// The line of the program to look at, from 1.
    pub line: Option<usize>,
    /// The line and the column of each error in the last build that was tried.
    pub places: Vec<(usize, usize)>,
}

impl CompileError {
    /// A mark from a Chinese keyboard on the line at fault in `code`, and the plain one that it looks like.
    pub fn wide_mark(&self, code: &str) -> Option<(char, char)> {
        let line = code.lines().nth(self.line?.checked_sub(1)?)?;
        let before_comment = line.split("//").next()?.split("# ").next()?;
        before_comment.chars().find_map(|mark| match mark {
            '！'..='～' => Some((mark, char::from_u32(u32::from(mark) - 0xFEE0)?)),
            '“' | '”' => Some((mark, '"')),
            '‘' | '’' => Some((mark, '\'')),
            '【' => Some((mark, '[')),
            '】' => Some((mark, ']')),
            _ => None,
        })
    }

    /// The one line of the message that says most.
    pub fn gist(&self) -> &str {
        let place = format!(":{}:", self.line.unwrap_or_default());
        let errors = || self.message.lines().filter(|said| said.to_lowercase().contains("error"));
        let unlinked =
            self.message.lines().find_map(|said| Some(&said[said.find("undefined ")?..]));
        let said = errors().find(|said| said.contains(&place)).or(unlinked).or(errors().next());
        let said = said.or(self.message.lines().last()).unwrap_or_default();
        said.split_once("error: ").map_or(said, |(_, text)| text)
    }
}

/// One error at a place in the program itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Diagnostic<'a> {
    /// Both from 1. The column counts bytes.
    pub line: usize,
    pub column: usize,
    pub text: &'a str,
}

impl<'a> Diagnostic<'a> {
    /// From a line such as `program.cpp:9:5: error: 'memset' was not declared`.
    fn read(said: &'a str, language: Language) -> Option<Self> {
        let rest = said.strip_prefix(language.file_name())?.strip_prefix(':')?;
        let (place, text) = rest.split_once(" error: ")?;
        let (line, column) = place.split_once(':')?;
        Some(Self { line: number_at_start(line)?, column: number_at_start(column)?, text })
    }

    /// The first thing that it quotes.
    pub fn subject(&self) -> Option<&'a str> {
        self.text.split('\'').nth(1)
    }
}

pub fn errors(message: &str, language: Language) -> Vec<Diagnostic<'_>> {
    message.lines().filter_map(|said| Diagnostic::read(said, language)).collect()
}

pub fn number_at_start(text: &str) -> Option<usize> {
    text.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
}
