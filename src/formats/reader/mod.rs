//! One forgiving reader for the judge's format, grids and tables. `docs/formats.md` has the rules.

mod body;
mod decode;
mod grid;
mod judge;
mod limits;
mod line;
mod marks;
mod markup;
mod pieces;
mod report;
mod row;
mod sample;
mod sheet;
mod source;
mod spelling;
mod stream;
mod strip;
mod table;
mod whole;

pub use self::limits::{MAX_K, MAX_TEXT_BYTES, parse_k};
pub use self::report::Case;
pub use self::report::{Guess, Notice, Place, Problem, ReadError, quoted};
pub use self::stream::{Event, Reader};
pub use self::whole::{Input, decode, is_lone_word, read, read_paced};
