//! After a failed check: which placements the program miscounts, and which line is to blame.
//!
//! A line is named only on evidence, which is a small edit there with which the program passes
//! the whole check. `docs/blame.md` describes the method.

mod edit;
mod miscounts;
mod proposals;
mod search;
mod switchboard;
mod syntax;

pub use self::edit::{Fault, Mend};
pub use self::miscounts::{Flaw, Miscount, miscounts};
pub use self::search::{Purpose, Workshop, can_mend, find_mend};
pub use self::syntax::Parsed;
