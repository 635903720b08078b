//! One line, what it is for, and its tokens.

use super::marks::is_any_mark;
use super::markup::{as_digit, is_quote, plain_text, without_markup};

const INPUT_HEADINGS: [&str; 9] = [
    "sample input",
    "example input",
    "input",
    "样例输入",
    "输入样例",
    "示例输入",
    "输入示例",
    "输入",
    "样例",
];
const OUTPUT_HEADINGS: [&str; 9] = [
    "sample output",
    "example output",
    "expected output",
    "output",
    "样例输出",
    "输出样例",
    "示例输出",
    "输出示例",
    "输出",
];

/// A piece of a line, between separators or changes of alphabet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token<'a> {
    /// A run of `#`, `.` and `…`.
    Cells(&'a str),
    /// A run of digits, perhaps after a minus sign.
    Number(&'a str),
    Stray(char),
}

/// What a whole line is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Blank,
    InputHeading,
    OutputHeading,
    /// Words or a rule, rather than a damaged row.
    Prose,
    Data,
}

/// A line, and how much of it has been read.
#[derive(Clone, Debug, Default)]
pub struct Line {
    pub number: u64,
    /// The number of a table's empty row, if one comes just before.
    pub empty_row_above: Option<u64>,
    /// The mark that the person has said is the tile.
    pub chosen_tile: Option<char>,
    /// The text with its quotes and brackets, unless it is a bare row.
    written: Option<String>,
    has_heading: bool,
    text: String,
    position: usize,
}

impl Line {
    pub fn new(number: u64, raw: &str) -> Self {
        // Most lines of a judge's input are bare rows, which need none of the slow cleaning.
        if is_bare_row(raw) {
            return Self { number, text: raw.to_owned(), ..Self::default() };
        }
        let raw = plain_text(raw);
        let written = without_markup(&raw);
        let text: String = written.trim_end().chars().map(without_bracket).collect();
        let cases = after_heading(&text);
        let has_heading = cases.is_some();
        let text = cases.unwrap_or(&text);
        let text = in_digits(text).unwrap_or_else(|| text.replace("\\#", "#"));
        let text = with_tight_end_marker(text);
        Self { number, written: Some(written.to_owned()), has_heading, text, ..Self::default() }
    }

    /// A part of this line's text, as a line of its own.
    pub fn part(&self, text: &str) -> Self {
        let Self { number, chosen_tile, .. } = *self;
        Self { number, chosen_tile, text: text.to_owned(), ..Self::default() }
    }

    /// This line with another `text`. What a table reads stays as it was written.
    pub fn respelled(self, text: String, tile: char) -> Self {
        Self { written: Some(self.written().to_owned()), text, chosen_tile: Some(tile), ..self }
    }

    /// The whole line, with the quotes and empty fields that a table needs.
    pub fn written(&self) -> &str {
        self.written.as_deref().unwrap_or(&self.text)
    }

    /// Whether the unread text came right after “Sample Input”, on the same line.
    pub fn follows_heading(&self) -> bool {
        self.has_heading && self.is_unread()
    }

    pub fn is_end_marker(&self) -> bool {
        self.peek() == Some(Token::Number("-1"))
    }

    /// Whether the unread text is two numbers, and perhaps the rows that were run together with them.
    pub fn is_header(&self) -> bool {
        let mut tokens = self.tokens();
        let first = [tokens.next(), tokens.next(), tokens.next()];
        matches!(
            first,
            [Some(Token::Number(_)), Some(Token::Number(_)), None | Some(Token::Cells(_))]
        )
    }

    /// Whether the unread text is nothing but cells.
    pub fn is_row(&self) -> bool {
        self.is_binary() || self.tokens().all(|token| matches!(token, Token::Cells(_)))
    }

    /// Whether it ends a row of a matrix in brackets.
    pub fn is_matrix_row(&self) -> bool {
        self.is_row() && self.text.contains(']')
    }

    pub fn is_unread(&self) -> bool {
        self.position == 0
    }

    /// The unread text.
    pub fn rest(&self) -> &str {
        &self.text[self.position..]
    }

    /// The unread tokens.
    pub fn tokens(&self) -> impl Iterator<Item = Token<'_>> + Clone {
        let mut rest = self.rest();
        std::iter::from_fn(move || {
            let (token, after) = split_token(rest)?;
            rest = after;
            Some(token)
        })
    }

    pub fn peek(&self) -> Option<Token<'_>> {
        self.tokens().next()
    }

    pub fn skip(&mut self, tokens: usize) {
        for _ in 0..tokens {
            let rest = split_token(self.rest()).map_or(0, |(_, rest)| rest.len());
            self.position = self.text.len() - rest;
        }
    }

    /// Whether all that is unread is `0`, `1` and separators.
    pub fn is_binary(&self) -> bool {
        self.rest().chars().all(|c| matches!(c, '0' | '1') || is_separator(c))
    }

    /// The start of the unread text.
    pub fn excerpt(&self) -> String {
        excerpt(self.rest().trim_matches(is_separator))
    }

    /// The role of the unread text.
    pub fn role(&self) -> Role {
        let mut tokens = self.tokens();
        match (tokens.next(), tokens.next()) {
            (None, _) => return Role::Blank,
            // These open a case or a row, whatever follows.
            (Some(Token::Number(_)), Some(Token::Number(k))) if !k.starts_with('-') => {
                return Role::Data;
            }
            (Some(Token::Number("-1")), _) => return Role::Data,
            (Some(Token::Cells(run)), _) if run.contains('.') => return Role::Data,
            _ => {}
        }
        let text = self.rest();
        let letters =
            || text.chars().filter(|&c| c.is_alphabetic() || c == char::REPLACEMENT_CHARACTER);
        // Many judges have a button beside the heading, whose word is copied with it.
        let name: String = letters().take(24).map(|c| c.to_ascii_lowercase()).collect();
        let name = name.trim_end_matches("运行").trim_end_matches("copy").trim_end_matches("复制");
        let name = name.trim_end_matches(['一', '二', '三', '四', '五']);
        let is_one_of = |headings: &[&str]| {
            // A table may have a row called “Output”.
            let has_cells =
                text.split(['\t', ',', ';', '|']).any(|field| is_any_mark(field.trim()));
            !has_cells
                && headings
                    .iter()
                    .any(|heading| heading.chars().filter(|&c| c != ' ').eq(name.chars()))
        };
        let cells = text.chars().filter(|c| matches!(c, '#' | '.' | '0' | '1')).count();
        // A Chinese character says as much as several letters. `xx#` is a damaged row, not a word.
        let wordy = letters().map(char::len_utf8).sum::<usize>() > cells
            && letters().any(|c| !matches!(c, 'x' | 'X' | 'o' | 'O'));
        let is_rule = text.chars().all(|c| "-=_*~:+".contains(c) || is_separator(c));
        if text.chars().any(|c| c.is_control() && c != '\t') || has_separate_cells(text) {
            Role::Data
        } else if wordy && is_one_of(&INPUT_HEADINGS) {
            Role::InputHeading
        } else if wordy && is_one_of(&OUTPUT_HEADINGS) {
            Role::OutputHeading
        } else if wordy || is_rule {
            Role::Prose
        } else {
            Role::Data
        }
    }
}

/// The start of `text`, safe to show in a terminal.
pub fn excerpt(text: &str) -> String {
    let mut rest = text.chars();
    let shown = rest.by_ref().take(24).map(|c| if c.is_control() { ' ' } else { c });
    let shown: String = shown.collect();
    if rest.next().is_some() { shown + " […]" } else { shown }
}

/// Whether the line is a bare row of `#` and `.`.
fn is_bare_row(raw: &str) -> bool {
    raw.bytes().all(|byte| matches!(byte, b'#' | b'.'))
}

pub fn is_separator(c: char) -> bool {
    matches!(c, ' ' | '\t' | ',' | '、' | ';' | '|' | ']')
}

/// Whether the line is mostly single cells, so that a word in it is a bad cell and not a title.
fn has_separate_cells(text: &str) -> bool {
    let fields = || text.split(is_separator).filter(|field| !field.is_empty());
    let count = |cells: [&str; 2]| fields().filter(|field| cells.contains(field)).count();
    let cells = count(["0", "1"]).max(count(["#", "."]));
    cells >= 2 && 2 * cells >= fields().count()
}

/// The row with `1` and `0` for each `1.0`, `0.00e+00` or `True`, if that is all it holds.
fn in_digits(text: &str) -> Option<String> {
    let mut row = String::new();
    for piece in text.split_inclusive(is_separator) {
        let field = piece.trim_end_matches(is_separator);
        if !field.is_empty() {
            row.push_str(as_digit(field)?);
        }
        row.push_str(&piece[field.len()..]);
    }
    Some(row)
}

/// Mends `- 1 - 1`, which is how a formula's minus signs are copied.
fn with_tight_end_marker(text: String) -> String {
    let from_end = text.chars().rev().filter(|&c| c != ' ');
    if !from_end.take(4).eq("1-1-".chars()) {
        return text;
    }
    text.split('-').map(str::trim_start).collect::<Vec<_>>().join("-")
}

fn split_token(text: &str) -> Option<(Token<'_>, &str)> {
    let text = text.trim_start_matches(is_separator);
    let first = text.chars().next()?;
    let split_before = |rest: &str| text.split_at(text.len() - rest.len());
    let unsigned = text.strip_prefix('-').unwrap_or(text);
    Some(if unsigned.starts_with(|c: char| c.is_ascii_digit()) {
        let (number, rest) =
            split_before(unsigned.trim_start_matches(|c: char| c.is_ascii_digit()));
        (Token::Number(number), rest)
    } else if matches!(first, '#' | '.' | '…') {
        let (run, rest) = split_before(text.trim_start_matches(['#', '.', '…']));
        (Token::Cells(run), rest)
    } else {
        (Token::Stray(first), &text[first.len_utf8()..])
    })
}

/// Outside a table, quotes and opening brackets mean nothing.
pub fn without_bracket(c: char) -> char {
    match c {
        '[' | '{' => ' ',
        '}' => ']',
        _ if is_quote(c) => ' ',
        _ => c,
    }
}

/// The cases that were run together after `Sample Input`, on its line.
fn after_heading(text: &str) -> Option<&str> {
    let start = text.trim_start();
    let after = |heading: &&str| {
        let (front, rest) = start.split_at_checked(heading.len())?;
        let rest = rest.trim_start_matches([' ', ':']);
        let holds_case = rest.starts_with(|c: char| c.is_ascii_digit()) && rest.contains('#');
        (front.eq_ignore_ascii_case(heading) && holds_case).then_some(rest)
    };
    INPUT_HEADINGS.iter().find_map(after)
}
