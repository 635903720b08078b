//! The largest text and the largest k that are read.

/// The limit on one line, and on all of a text opened in the app.
pub const MAX_TEXT_BYTES: usize = 8 << 20;
/// A larger k is read as this one, which has no placements either.
pub const MAX_K: usize = 999_999_999;

/// Reads a number of rooks from digits, however many there are.
pub fn parse_k(text: &str) -> Option<usize> {
    let is_number = !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    if !is_number {
        return None;
    }
    // Digits fail to parse only when there are too many.
    let k = text.parse().unwrap_or(MAX_K);
    Some(k.min(MAX_K))
}
