//! One line, cleaned of what editors, blogs and chat add, and split into tokens.

const INPUT_HEADINGS: [&str; 7] =
    ["sample input", "example input", "input", "样例输入", "输入样例", "输入", "样例"];
const OUTPUT_HEADINGS: [&str; 7] = [
    "sample output",
    "example output",
    "expected output",
    "output",
    "样例输出",
    "输出样例",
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
#[derive(Debug, Default)]
pub struct Line {
    pub number: u64,
    text: String,
    position: usize,
}

impl Line {
    pub fn new(number: u64, raw: &str) -> Self {
        // Most lines of a judge's input are bare rows, which need none of the slow cleaning.
        if is_bare_row(raw) {
            return Self { number, text: raw.to_owned(), position: 0 };
        }
        let text: String = raw.chars().filter_map(plain).collect();
        let text = without_heading(without_markup(text.trim_end_matches('\0')));
        let text = without_decimals(text).unwrap_or_else(|| text.replace("\\#", "#"));
        Self { number, text, position: 0 }
    }

    /// A part of this line's text, as a line of its own.
    pub fn part(&self, text: &str) -> Self {
        Self { number: self.number, text: text.to_owned(), position: 0 }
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

    /// The start of the unread text, safe to show in a terminal.
    pub fn excerpt(&self) -> String {
        let mut rest = self.rest().trim_matches(is_separator).chars();
        let shown = rest.by_ref().take(24).map(|c| if c.is_control() { ' ' } else { c });
        let shown: String = shown.collect();
        if rest.next().is_some() { shown + " […]" } else { shown }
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
        let is_one_of = |headings: &[&str]| {
            let spells = |heading: &str| {
                letters().map(|c| c.to_ascii_lowercase()).eq(heading.chars().filter(|&c| c != ' '))
            };
            headings.iter().any(|heading| spells(heading))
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

/// Whether the line is a bare row of `#` and `.`.
fn is_bare_row(raw: &str) -> bool {
    raw.bytes().all(|byte| matches!(byte, b'#' | b'.'))
}

pub fn is_separator(c: char) -> bool {
    matches!(c, ' ' | '\t' | ',' | ';' | '|' | ']')
}

/// Whether the line is a spreadsheet's row, so that a word in it is a bad cell and not a title.
fn has_separate_cells(text: &str) -> bool {
    let count =
        |cells: [&str; 2]| text.split(is_separator).filter(|field| cells.contains(field)).count();
    let enough = if text.trim().contains([',', ';', '\t']) { 1 } else { 2 };
    count(["0", "1"]).max(count(["#", "."])) >= enough
}

/// The row with `1` and `0` for each `1.0` and `0.00e+00`, if that is all it holds.
fn without_decimals(text: &str) -> Option<String> {
    let mut row = String::new();
    for piece in text.split_inclusive(is_separator) {
        let field = piece.trim_end_matches(is_separator);
        if !field.is_empty() {
            let (whole, fraction) = field.split_once('.')?;
            let (zeros, exponent) = fraction.split_once(['e', 'E']).unwrap_or((fraction, ""));
            let is_whole =
                zeros.chars().chain(exponent.trim_start_matches('+').chars()).all(|c| c == '0');
            if !is_whole || !matches!(whole, "0" | "1") {
                return None;
            }
            row.push_str(whole);
        }
        row.push_str(&piece[field.len()..]);
    }
    Some(row)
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

/// The plain form of a character, or `None` if it is invisible.
fn plain(c: char) -> Option<char> {
    let c = match c {
        '！'..='～' => char::from_u32(u32::from(c) - 0xFEE0)?,
        _ => c,
    };
    Some(match c {
        '\u{1A}' | '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' => return None,
        '\u{2060}'..='\u{2069}' | '\u{FE0F}' | '\u{FEFF}' => return None,
        '。' | '｡' => '.',
        '、' => ',',
        '‐'..='―' | '−' => '-',
        '"' | '\'' | '‘'..='‟' | '[' | '{' => ' ',
        '}' => ']',
        '\t' => c,
        _ if c.is_whitespace() => ' ',
        _ => c,
    })
}

/// Drops quotation marks of e-mail and chat, comment markers and code fences.
fn without_markup(mut text: &str) -> &str {
    loop {
        let start = text.trim_start();
        let after_star =
            start.strip_prefix('*').filter(|rest| rest.is_empty() || rest.starts_with([' ', '\t']));
        let mut marks = ["/**", "/*", "*/", "///", "//", ">"].iter();
        match marks.find_map(|mark| start.strip_prefix(mark)).or(after_star) {
            Some(rest) => text = rest,
            None if start.contains("|-") && start.chars().all(|c| "|-: ".contains(c)) => return "",
            None if start.starts_with("```") && !start.contains(['#', '.']) => return "",
            None => break,
        }
    }
    let commented =
        text.split_once("//").filter(|(_, comment)| comment.contains(char::is_alphabetic));
    commented.map_or(text, |(data, _)| data).trim_end().trim_end_matches("*/").trim_matches('`')
}

/// Drops `Sample Input` from the front of cases that were run together on its line.
fn without_heading(text: &str) -> &str {
    let start = text.trim_start();
    let after = |heading: &&str| {
        let (front, rest) = start.split_at_checked(heading.len())?;
        let rest = rest.trim_start_matches([' ', ':']);
        let holds_case = rest.starts_with(|c: char| c.is_ascii_digit()) && rest.contains('#');
        (front.eq_ignore_ascii_case(heading) && holds_case).then_some(rest)
    };
    INPUT_HEADINGS.iter().find_map(after).unwrap_or(text)
}
