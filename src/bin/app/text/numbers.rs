//! Numbers as people read and type them.

use std::fmt::Display;
use std::str::FromStr;

use rookery::BigUint;

/// In full, with commas: `40,320`.
pub fn grouped(number: &impl Display) -> String {
    let digits = number.to_string();
    let mut text = String::new();
    for (index, digit) in digits.chars().enumerate() {
        if index > 0 && (digits.len() - index).is_multiple_of(3) {
            text.push(',');
        }
        text.push(digit);
    }
    text
}

/// In full if that is short, and otherwise marked as approximate: `≈ 1.26 × 10⁸⁹`.
pub fn brief(number: &BigUint) -> String {
    let length = number.to_string().len();
    if length <= 12 {
        return grouped(number);
    }
    let rounded = (number + BigUint::from(10_u8).pow(length as u32 - 4) * 5_u8).to_string();
    let exponent = raised(rounded.len() - 1);
    format!("≈ {}.{} × 10{exponent}", &rounded[..1], &rounded[1..3])
}

/// An estimate of at least 1, to four digits: `≈ 1.269 × 10⁸⁹`.
pub fn approximate(number: f64) -> String {
    let scientific = format!("{number:.3e}");
    let (digits, exponent) = scientific.split_once('e').unwrap_or((&scientific, "0"));
    match exponent.parse().unwrap_or(0) {
        ..4 => format!("≈ {number:.0}"),
        exponent => format!("≈ {digits} × 10{}", raised(exponent)),
    }
}

/// A margin, rounded up: `± 1.3%`.
pub fn plus_or_minus(share: f64) -> String {
    format!("± {:.1}%", (share * 1000.0).ceil() / 10.0)
}

/// A position in a long list, whose last digits matter as much as its size: `12,345…678,901`.
pub fn elided(number: &BigUint) -> String {
    let text = grouped(number);
    if text.len() <= 19 {
        text
    } else {
        format!("{}…{}", text[..6].trim_end_matches(','), &text[text.len() - 7..])
    }
}

/// The digits of a typed whole number, which may be grouped or come from a Chinese keyboard.
pub fn digits(typed: &str) -> Option<String> {
    let digit = |c: char| match c {
        '0'..='9' => Some(c),
        '０'..='９' => char::from_digit(u32::from(c) - u32::from('０'), 10),
        _ => None,
    };
    let is_separator = |c: char| c.is_whitespace() || matches!(c, ',' | '，' | '_');
    let groups: Vec<&str> = typed.trim().split(is_separator).collect();
    let is_grouped = groups[1..].iter().all(|group| group.chars().count() == 3);
    let digits: String = groups.concat().chars().map(digit).collect::<Option<_>>()?;
    (is_grouped && !digits.is_empty()).then_some(digits)
}

/// A typed whole number, as [`digits`] reads it, if it fits the type.
pub fn parse_whole<T: FromStr>(typed: &str) -> Option<T> {
    digits(typed)?.parse().ok()
}

/// A round number in few characters: `30`, `1,000`, `10⁶`.
pub fn abbreviated(round: u64) -> String {
    if round < 100_000 { grouped(&round) } else { format!("10{}", raised(round.ilog10() as usize)) }
}

fn raised(exponent: usize) -> String {
    let raise = |digit: u8| "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().nth(usize::from(digit - b'0'));
    exponent.to_string().bytes().filter_map(raise).collect()
}

/// A wait as a round number of seconds, minutes or hours, with that one of the `units`.
pub fn rounded_wait(seconds: u64, units: [&'static str; 3]) -> (u64, &'static str) {
    match seconds {
        ..55 => (seconds + 1, units[0]),
        55..5400 => ((seconds + 30) / 60, units[1]),
        _ => ((seconds + 1800) / 3600, units[2]),
    }
}

pub fn duration(ms: u64) -> String {
    if ms < 1000 { format!("{ms} ms") } else { format!("{}.{} s", ms / 1000, ms % 1000 / 100) }
}

/// The name of the region at `index`: A, B, C and so on.
pub fn letter(index: usize) -> char {
    char::from(b'A' + index as u8)
}

/// The same for any `index`: after Z come AA, BB and so on.
pub fn letters(index: usize) -> String {
    letter(index % 26).to_string().repeat(1 + index / 26)
}

/// A ratio above 1, rounded down: `1.05`, `7.3`, `35,778`.
pub fn times(ratio: f64) -> String {
    match ratio {
        ..2.0 => format!("{:.2}", (ratio * 100.0).floor() / 100.0),
        ..10.0 => format!("{:.1}", (ratio * 10.0).floor() / 10.0),
        _ => grouped(&(ratio as u64)),
    }
}

/// As `2:05` or `1:02:05`, rounded up to a second.
pub fn stopwatch(milliseconds: usize) -> String {
    let seconds = milliseconds.div_ceil(1000);
    match seconds / 3600 {
        0 => format!("{}:{:02}", seconds / 60, seconds % 60),
        hours => format!("{hours}:{:02}:{:02}", seconds / 60 % 60, seconds % 60),
    }
}
