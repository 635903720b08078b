//! The course: three chapters of steps, each of which is one task or a few in turn.
//!
//! Every answer and figure is worked out by running the searches, so it cannot differ from them.

mod exercise;
mod lecture;
mod picking;
mod question;
mod race;
mod table;
mod tightest;

use strum::{Display, EnumIter, EnumString, IntoEnumIterator};

pub use self::exercise::{
    BUDGET, Exercise, Function, Gap, Misfit, Piece, bit_mask_excerpt, bit_mask_program,
};
pub use self::lecture::{Lecture, Part};
pub use self::picking::{Miss, Pick};
pub use self::question::{Question, Smaller};
pub use self::race::{Race, Share};
pub use self::table::{Table, TableCall};
pub use self::tightest::{Remark, Tightest};
use super::examples::{Example, drawn};
use super::puzzle::{FindAll, Trace};
use crate::board::Board;

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter)]
pub enum Chapter {
    Think,
    Write,
    MakeItFast,
}

impl Chapter {
    pub fn steps(self) -> impl Iterator<Item = Step> {
        Step::iter().filter(move |step| step.chapter() == self)
    }
}

/// Its text form is its name in links and in saved progress.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumIter, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Step {
    #[default]
    ByHand,
    TopRow,
    MissNone,
    Recursion,
    AddUp,
    BaseCases,
    Computer,
    Calls,
    Order,
    Fill,
    Write,
    Bug,
    Prune,
    Remember,
    Queens,
    LookAhead,
    Fewest,
    Budget,
    Estimate,
}

/// What there is to do on one screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    FindAll,
    /// The same, with the placements sorted by their top row.
    FillHeaps,
    BeTheComputer,
    Ask(Question),
    Pick(Pick),
    Code(Exercise),
    Predict(Race),
    Compare(Race),
    TightestFirst,
}

/// What is nearest to each of the thirteen numbered steps that older links and progress name.
const NUMBERED: [Step; 13] = {
    use Step::*;
    [
        ByHand, ByHand, MissNone, Computer, TopRow, AddUp, Prune, Remember, ByHand, Write, Queens,
        Prune, Estimate,
    ]
};

impl Step {
    pub fn chapter(self) -> Chapter {
        match self as usize {
            index if index < Self::Calls as usize => Chapter::Think,
            index if index < Self::Prune as usize => Chapter::Write,
            _ => Chapter::MakeItFast,
        }
    }

    /// Whether the course can be finished without it.
    pub fn is_optional(self) -> bool {
        self == Self::Estimate
    }

    /// Whether rows and columns count from 0, as they do in code.
    pub fn counts_from_zero(self) -> bool {
        self.chapter() != Chapter::Think
    }

    pub fn next(self) -> Option<Self> {
        Self::iter().nth(self as usize + 1)
    }

    pub fn numbered(number: usize) -> Option<Self> {
        NUMBERED.get(number.checked_sub(1)?).copied()
    }

    pub fn tasks(self) -> Vec<Task> {
        let ask = Task::Ask;
        let race =
            |race, tasks: &[Task]| [&[Task::Predict(race)], tasks, &[Task::Compare(race)]].concat();
        match self {
            Self::ByHand => vec![Task::FindAll],
            Self::TopRow => vec![ask(Question::TopRow)],
            Self::MissNone => vec![Task::FillHeaps],
            Self::Recursion => vec![Task::Pick(Pick::LeftOpen)],
            Self::AddUp => vec![ask(Question::AddUp)],
            Self::BaseCases => {
                vec![ask(Question::NoRooks), ask(Question::NoRows), ask(Question::Neither)]
            }
            Self::Computer => vec![Task::BeTheComputer],
            Self::Calls => vec![ask(Question::CallToPlace), ask(Question::CallToSkip)],
            Self::Order => vec![Task::Code(Exercise::Order)],
            Self::Fill => vec![Task::Code(Exercise::Fill)],
            Self::Write => vec![Task::Code(Exercise::Write)],
            Self::Bug => vec![Task::Code(Exercise::Bug)],
            Self::Prune => race(Race::Prune, &[ask(Question::Hopeless)]),
            Self::Remember => race(
                Race::Remember,
                &[Task::Pick(Pick::SameProblem), ask(Question::Cell), ask(Question::Mask)],
            ),
            Self::Queens => {
                race(Race::Queens, &[Task::Pick(Pick::OpenToQueens), ask(Question::Diagonal)])
            }
            Self::LookAhead => race(Race::LookAhead, &[ask(Question::RunOut)]),
            Self::Fewest => race(Race::Fewest, &[Task::TightestFirst]),
            Self::Budget => vec![Task::Code(Exercise::Budget)],
            Self::Estimate => vec![ask(Question::Guess)],
        }
    }
}

/// The board of [`Task::FillHeaps`], for two rooks. Several questions are about it too.
fn heaps_board() -> Board {
    drawn(&["##.", ".##", "..#"])
}

/// The puzzle of [`Task::FindAll`], in which rooks attack across holes.
pub fn first_puzzle() -> FindAll {
    FindAll::new(drawn(&["#.#", ".#.", "#.."]), 2, false)
}

pub fn heaps_puzzle() -> FindAll {
    FindAll::new(heaps_board(), 2, false)
}

pub fn computer_puzzle() -> Trace {
    let (board, k) = Example::Tiny.setup();
    Trace::new(board, k, false, true).expect("a tiny board can be searched")
}
