//! The text of someone's program: its language, and what it needs in order to build.

mod dialect;
mod language;
mod messages;
mod skeleton;

pub use self::dialect::{Built, Dialect, HEADERS, Recipe, build};
pub use self::language::{Language, is_made_by_a_tool};
pub use self::messages::{CompileError, number_at_start};
pub use self::skeleton::{around_dfs, skeleton};
