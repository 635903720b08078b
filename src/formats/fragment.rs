//! Text in the form of a link's fragment: `key=value` pairs joined by `&`.

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

/// `text` as a value in a fragment.
pub fn escaped(text: &str) -> String {
    const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'_');
    utf8_percent_encode(text, ESCAPED).collect()
}

/// The keys and values of a fragment, with percent escapes undone and spaces trimmed.
pub fn pairs(fragment: &str) -> impl Iterator<Item = (String, String)> {
    fragment.trim_start_matches('#').split('&').map(|pair| {
        let (key, value) = pair.split_once('=').unwrap_or((pair, ""));
        (unescaped(key).trim().to_owned(), unescaped(value).trim().to_owned())
    })
}

/// `fragment` as it was before mail, chat or a web page escaped the whole of it, perhaps twice.
pub fn mended(fragment: &str) -> String {
    let mut fragment = fragment.to_owned();
    for _ in 0..2 {
        if !fragment.contains('=') {
            fragment = unescaped(&fragment);
        }
    }
    for _ in 0..2 {
        for escape in ["&amp;", "&amp%3B", "&amp%3b", "&#38;", "&#x26;"] {
            fragment = fragment.replace(escape, "&");
        }
    }
    fragment
}

/// The opposite of [`escaped`].
pub fn unescaped(text: &str) -> String {
    percent_decode_str(text).decode_utf8_lossy().into_owned()
}
