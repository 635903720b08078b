//! What each word of a listing is, so that it can be coloured. It knows only what the listings use.

use super::listing::Language;

/// Those of all three languages, since no listing uses another's as a name.
const KEYWORDS: &str = "and bool break continue def else fn for global if in int let long mut not or \
    return self size_t u64 usize vector void while";
const TRUTH_VALUES: [&str; 4] = ["true", "false", "True", "False"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token {
    Keyword,
    /// A name that is being called or defined.
    Function,
    /// A number, a truth value or a quoted mark.
    Literal,
    Comment,
    Other,
}

/// The pieces of one line of `code`, which together are all of it.
pub fn tokens(mut code: &str, language: Language) -> impl Iterator<Item = (Token, &str)> {
    std::iter::from_fn(move || {
        let (token, length) = first_token(code, language)?;
        let (piece, rest) = code.split_at(length);
        code = rest;
        Some((token, piece))
    })
}

/// The token that `code` starts with, and its length.
fn first_token(code: &str, language: Language) -> Option<(Token, usize)> {
    let first = code.chars().next()?;
    if code.starts_with(if language == Language::Python { "#" } else { "//" }) {
        return Some((Token::Comment, code.len()));
    }
    if first == '"' || first == '\'' {
        return Some((Token::Literal, code[1..].find(first).map_or(code.len(), |end| end + 2)));
    }
    let length = code.find(|c: char| !c.is_alphanumeric() && c != '_').unwrap_or(code.len());
    let (word, rest) = code.split_at(length);
    let token = if word.is_empty() {
        return Some((Token::Other, first.len_utf8()));
    } else if KEYWORDS.split(' ').any(|keyword| keyword == word) {
        Token::Keyword
    } else if first.is_ascii_digit() || TRUTH_VALUES.contains(&word) {
        Token::Literal
    } else if rest.starts_with('(') {
        Token::Function
    } else {
        Token::Other
    };
    Some((token, length))
}
