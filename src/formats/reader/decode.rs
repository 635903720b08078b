//! Bytes to lines of text, whatever the encoding and the line ends.

use std::iter::{Chain, Fuse};

use super::limits::MAX_TEXT_BYTES;
use super::report::{Problem, ReadError};

/// The width and byte order of a code unit.
#[derive(Clone, Copy)]
enum Encoding {
    Bytes,
    Wide { size: usize, big_endian: bool },
}

impl Encoding {
    /// Goes by the byte order mark or, with none, by the zeros around a first ASCII character.
    fn sniff(start: &[u8]) -> Self {
        let wide = |size, big_endian| Self::Wide { size, big_endian };
        match start {
            [0xFF, 0xFE, 0, 0] | [1..=0x7F, 0, 0, 0] => wide(4, false),
            [0, 0, 0xFE, 0xFF] | [0, 0, 0, 1..=0x7F] => wide(4, true),
            [0xFF, 0xFE, ..] | [1..=0x7F, 0, ..] | [_, 0xFF, _, 0 | 0xFF] => wide(2, false),
            [0xFE, 0xFF, ..] | [0, 1..=0x7F, ..] | [0xFF, _, 0 | 0xFF, _] => wide(2, true),
            _ => Self::Bytes,
        }
    }
}

/// Splits a stream into numbered lines. It reads nothing past the end of the line it returns.
pub struct Lines<I> {
    bytes: Chain<std::vec::IntoIter<u8>, Fuse<I>>,
    encoding: Encoding,
    number: u64,
    after_return: bool,
    has_ended_line: bool,
}

impl<I: Iterator<Item = u8>> Lines<I> {
    pub fn new(bytes: I) -> Self {
        let mut bytes = bytes.fuse();
        let start: Vec<u8> = bytes.by_ref().take(4).collect();
        let encoding = Encoding::sniff(&start);
        Self {
            bytes: start.into_iter().chain(bytes),
            encoding,
            number: 0,
            after_return: false,
            has_ended_line: true,
        }
    }

    /// Whether the latest line had a line end.
    pub fn has_ended_line(&self) -> bool {
        self.has_ended_line
    }

    pub fn next(&mut self) -> Result<Option<String>, ReadError> {
        // Room for a row from the start saves growing the line a few bytes at a time.
        let mut line = Vec::with_capacity(64);
        loop {
            if self.push_unit(&mut line).is_none() {
                if line.is_empty() {
                    return Ok(None);
                }
                self.has_ended_line = false;
                break;
            }
            let after_return = std::mem::replace(&mut self.after_return, line.ends_with(b"\r"));
            let ending = match line[..] {
                [b'\n'] if after_return => {
                    line.clear();
                    continue;
                }
                [.., b'\n' | b'\r' | 0x0B] => 1,
                [.., 0xC2, 0x85] => 2,
                [.., 0xE2, 0x80, 0xA8 | 0xA9] => 3,
                _ => 0,
            };
            line.truncate(line.len() - ending);
            if ending > 0 {
                break;
            }
            if line.len() > MAX_TEXT_BYTES {
                return Err(Problem::LineTooLong.at(self.number + 1));
            }
        }
        self.number += 1;
        Ok(Some(String::from_utf8(line).unwrap_or_else(|error| legacy(error.as_bytes()))))
    }

    fn push_unit(&mut self, line: &mut Vec<u8>) -> Option<()> {
        let Encoding::Wide { size, big_endian } = self.encoding else {
            line.push(self.bytes.next()?);
            return Some(());
        };
        let mut unit = u32::from(self.bytes.next()?);
        for index in 1..size {
            // A unit cut short by the end of the file is padded, so that it is not lost unseen.
            let byte = u32::from(self.bytes.next().unwrap_or(0));
            unit = if big_endian { unit << 8 | byte } else { unit | byte << (8 * index) };
        }
        // No character of a board needs a surrogate pair.
        let character = char::from_u32(unit).unwrap_or(char::REPLACEMENT_CHARACTER);
        line.extend(character.encode_utf8(&mut [0; 4]).bytes());
        Some(())
    }
}

/// Decodes the few characters of GBK and Windows-1252 that can be part of a grid. The two cannot
/// be told apart, so the rest are left undecoded, and a cell among them is refused.
fn legacy(mut bytes: &[u8]) -> String {
    let mut text = String::new();
    loop {
        let (character, length) = match *bytes {
            [] => return text,
            [ascii @ ..0x80, ..] => (ascii.into(), 1),
            [0x85, ..] => ('…', 1),
            [0x96 | 0x97, ..] => ('-', 1),
            [0xA0, ..] => (' ', 1),
            [0xA1, 0xA1, ..] => (' ', 2),
            [0xA1, 0xA3, ..] => ('。', 2),
            [0xA1, 0xAD, ..] => ('…', 2),
            [0xA3, wide @ 0xA1..=0xFF, ..] => ((wide - 0x80).into(), 2),
            [_, 0xA1..=0xFF, ..] => (char::REPLACEMENT_CHARACTER, 2),
            [_, ..] => (char::REPLACEMENT_CHARACTER, 1),
        };
        text.push(character);
        bytes = &bytes[length..];
    }
}
