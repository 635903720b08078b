//! What editors, web pages, chat and programs put around a board.

use super::marks::{is_any_mark, is_one_of};

/// HTML's tags for blocks of text, which therefore end a line.
const BLOCK_TAGS: [&str; 15] = [
    "pre", "code", "br", "p", "div", "dl", "dt", "dd", "h1", "h2", "h3", "h4", "h5", "body", "html",
];
/// Those that only change how text looks.
const INLINE_TAGS: [&str; 12] =
    ["span", "strong", "font", "b", "em", "i", "u", "a", "tt", "samp", "kbd", "var"];
const MAX_TAG_BYTES: usize = 200;

/// The tag that `text` starts with, such as `<pre class="sample">` or `</p>`.
pub fn block_tag(text: &str) -> Option<&str> {
    tag(text, &BLOCK_TAGS)
}

fn tag<'a>(text: &'a str, names: &[&str]) -> Option<&'a str> {
    let inside = text[..text.floor_char_boundary(MAX_TAG_BYTES)].strip_prefix('<')?;
    let name = inside.strip_prefix('/').unwrap_or(inside);
    let name = name.split(|c: char| !c.is_ascii_alphanumeric()).next()?;
    if !is_one_of(names, name) {
        return None;
    }
    let end = inside.find(['>', '<', '\n', '\r'])?;
    Some(&text[..end + 2]).filter(|tag| tag.ends_with('>'))
}

/// A line without HTML, and in plain characters.
pub fn plain_text(raw: &str) -> String {
    let text = without_inline_tags(raw);
    let text = html_escape::decode_html_entities(&text);
    with_commas_of_labels_kept(&text).chars().filter_map(plain).collect()
}

fn without_inline_tags(mut rest: &str) -> String {
    // A lone `<b>` is more likely a slip than HTML, and is shown in the error.
    let names = if rest.contains("</") { &INLINE_TAGS[..] } else { &INLINE_TAGS[..3] };
    let mut text = String::new();
    while let Some(start) = rest.find('<') {
        text.push_str(&rest[..start]);
        rest = &rest[start..];
        match tag(rest, names) {
            Some(tag) => rest = &rest[tag.len()..],
            None => {
                text.push('<');
                rest = &rest[1..];
            }
        }
    }
    text + rest
}

/// In a CSV row, a Chinese comma between two words is part of a label. It becomes `、`, which parts no fields.
fn with_commas_of_labels_kept(text: &str) -> String {
    if !text.contains(',') || !text.contains('，') {
        return text.to_owned();
    }
    let is_word = |part: &str| part.contains(char::is_alphabetic) && !is_any_mark(part.trim());
    let fields = text.split(',').map(|field| {
        if field.split('，').all(is_word) { field.replace('，', "、") } else { field.to_owned() }
    });
    fields.collect::<Vec<_>>().join(",")
}

/// The plain form of a character, or `None` if it is invisible.
pub fn plain(c: char) -> Option<char> {
    Some(match c {
        '！'..='～' => char::from_u32(u32::from(c) - 0xFEE0)?,
        '\u{1A}' | '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' => return None,
        '\u{2060}'..='\u{2069}' | '\u{FE0F}' | '\u{FEFF}' => return None,
        '。' | '｡' => '.',
        '‐'..='―' | '−' => '-',
        '\t' => c,
        _ if c.is_whitespace() => ' ',
        _ => c,
    })
}

pub fn is_quote(c: char) -> bool {
    matches!(c, '"' | '\'' | '‘'..='‟')
}

/// Drops quotation marks of e-mail and chat, comments, code fences, and code around a matrix.
pub fn without_markup(text: &str) -> &str {
    let mut text = text.trim_end_matches('\0');
    while let Some(rest) = after_mark(text.trim_start()) {
        text = rest;
    }
    if text.contains("|-") && text.chars().all(|c| "|-: ".contains(c)) {
        return "";
    }
    if let Some((data, comment)) = text.split_once("//")
        && comment.contains(char::is_alphabetic)
        && !data.ends_with(':')
        // In a table's label it is no comment, since the cells follow.
        && !(data.contains(char::is_alphabetic) && comment.contains(['\t', ',', ';']))
    {
        text = data;
    }
    // Tabs at the end stay, since they are a table's empty cells.
    without_code(text.trim_end_matches(' ').trim_end_matches("*/").trim_matches('`'))
}

fn after_mark(text: &str) -> Option<&str> {
    if let Some(rest) = text.strip_prefix("```") {
        let rest = rest.trim_start_matches(['`', ' ']);
        let names_language = rest.starts_with(char::is_alphabetic) && !rest.contains(['#', '.']);
        return Some(if names_language { "" } else { rest });
    }
    let after_star =
        text.strip_prefix('*').filter(|rest| rest.is_empty() || rest.starts_with([' ', '\t']));
    ["/**", "/*", "*/", "///", "//", ">"]
        .iter()
        .find_map(|mark| text.strip_prefix(mark))
        .or(after_star)
}

/// The matrix alone, from `board = [[1, 0]]` or `array([[1, 0]], dtype=int)`.
fn without_code(mut text: &str) -> &str {
    if text.ends_with(')')
        && let Some(end) = text.rfind(']')
        && !text[..end].ends_with(char::is_alphabetic)
    {
        text = &text[..=end];
    }
    let Some(start) = text.rfind(['(', '=']) else { return text };
    let matrix = text[start + 1..].trim_start();
    let mut words = matrix.split(|c: char| !c.is_alphanumeric());
    let has_only_cells =
        words.all(|word| as_digit(word).is_some() || word.chars().all(|c| "01".contains(c)));
    if matrix.starts_with(['[', '{']) && has_only_cells { matrix } else { text }
}

/// `0` or `1`, from any way in which a program prints a cell.
pub fn as_digit(field: &str) -> Option<&str> {
    match field {
        "True" | "true" => Some("1"),
        "False" | "false" => Some("0"),
        _ => whole_digit(field),
    }
}

/// `0` or `1`, from such as `1.0`, `1,0` or `0.00e+00`.
pub fn whole_digit(field: &str) -> Option<&str> {
    let (number, exponent) = field.split_once(['e', 'E']).unwrap_or((field, "0"));
    let (digit, fraction) = number.split_once(['.', ',']).unwrap_or((number, ""));
    let is_zero = |digits: &str| digits.chars().all(|c| c == '0');
    let is_whole = is_zero(fraction) && is_zero(exponent.trim_start_matches('+'));
    (is_whole && !exponent.is_empty() && matches!(digit, "0" | "1")).then_some(digit)
}
