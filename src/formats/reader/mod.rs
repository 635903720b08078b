//! One forgiving reader for the judge's format and for bare grids. `docs/formats.md` has the rules.

mod case;
mod decode;
mod grid;
mod judge;
mod layout;
mod limits;
mod line;
mod report;
mod row;
mod source;
mod stream;
mod whole;

pub use self::case::Case;
pub use self::limits::{MAX_K, MAX_TEXT_BYTES, parse_k};
pub use self::report::{Guess, Notice, Problem, ReadError};
pub use self::stream::{Event, Reader};
pub use self::whole::{Input, decode, read, read_paced};
