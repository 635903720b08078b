//! The kinds of puzzle, one a file.

mod all;
mod build;
mod regions;
mod trace;
mod unique;

use std::ops::RangeInclusive;
use std::rc::Rc;

use strum::{Display, EnumIter, EnumString};

pub use self::all::FindAll;
use self::build::Build;
use self::regions::Regions;
pub use self::trace::Trace;
use self::unique::Unique;
use super::interface::Puzzle;
use crate::random::Random;

/// Its text form is its name in links and in saved progress.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumIter, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Kind {
    #[default]
    Regions,
    Unique,
    All,
    Build,
    Trace,
}

impl Kind {
    pub fn levels(self) -> RangeInclusive<usize> {
        if self == Self::Regions { 1..=4 } else { 1..=3 }
    }

    /// One try at a puzzle, which fails if the random board turns out too easy or too hard.
    pub(super) fn try_generate(self, level: usize, random: &mut Random) -> Option<Rc<dyn Puzzle>> {
        Some(match self {
            Self::Regions => Rc::new(Regions::generate(level, random)),
            Self::Unique => Rc::new(Unique::try_generate(level, random)?),
            Self::All => Rc::new(FindAll::try_generate(level, random)?),
            Self::Build => Rc::new(Build::try_generate(level, random)?),
            Self::Trace => Rc::new(Trace::try_generate(level, random)?),
        })
    }
}
