//! The programs that can be watched.

use super::Bug;

/// How `dfs` branches.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    strum::Display,
    strum::IntoStaticStr,
    strum::EnumIter,
    strum::EnumString,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Shape {
    /// Each free tile of this row, then leave the row empty.
    #[default]
    Skip,
    /// Leave the row empty, then each free tile of it.
    SkipFirst,
    /// Each free tile of this row and of every later one.
    Next,
}

/// A shape and its two switches.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Program {
    pub shape: Shape,
    /// Give up when fewer rows are left than rooks.
    pub prune: bool,
    /// Remember the answer for each row and set of used columns.
    pub memo: bool,
    /// Set only by [`Bug::program`], since a bug is a change to one particular program.
    pub bug: Option<Bug>,
}

impl Program {
    /// The shape plain, pruned, memoised, and both.
    pub fn variants(shape: Shape) -> [Self; 4] {
        [(false, false), (true, false), (false, true), (true, true)].map(|(prune, memo)| Self {
            shape,
            prune,
            memo,
            bug: None,
        })
    }

    /// The same program without its bug.
    pub fn without_bug(self) -> Self {
        Self { bug: None, ..self }
    }

    pub fn has(self, bug: Bug) -> bool {
        self.bug == Some(bug)
    }
}
