//! The text of someone's program: its language, and what it needs in order to build.

mod dialect;
mod language;
mod messages;

pub use self::dialect::{Built, Dialect, HEADERS, Recipe, build};
pub use self::language::Language;
pub use self::messages::{CompileError, number_at_start};
