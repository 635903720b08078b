//! The two lectures, which are made of the course's steps.

use super::Step;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumIter)]
pub enum Lecture {
    Backtracking,
    MakingItFast,
}

impl Lecture {
    /// Its number in links.
    pub fn number(self) -> usize {
        self as usize + 1
    }

    /// Its steps, and the minutes that each takes.
    pub fn plan(self) -> &'static [(Step, u32)] {
        match self {
            Self::Backtracking => &[
                (Step::ByHand, 5),
                (Step::TopRow, 3),
                (Step::MissNone, 4),
                (Step::Recursion, 4),
                (Step::AddUp, 4),
                (Step::BaseCases, 4),
                (Step::Computer, 10),
                (Step::Calls, 3),
                (Step::Order, 8),
                (Step::Bug, 5),
            ],
            Self::MakingItFast => &[
                (Step::Prune, 7),
                (Step::Remember, 15),
                (Step::Queens, 8),
                (Step::LookAhead, 6),
                (Step::Fewest, 9),
                (Step::Estimate, 5),
            ],
        }
    }

    /// One for each task, so that a presenter's buttons reach every screen.
    pub fn parts(self) -> impl Iterator<Item = Part> {
        let tasks = self
            .plan()
            .iter()
            .flat_map(|&(step, _)| (0..step.tasks().len()).map(move |task| (step, task)));
        (1..).zip(tasks).map(move |(number, (step, task))| Part {
            lecture: self,
            number,
            step,
            task,
        })
    }

    pub fn part(self, number: usize) -> Option<Part> {
        self.parts().find(|part| part.number == number)
    }

    pub fn minutes(self) -> u32 {
        self.plan().iter().map(|(_, minutes)| minutes).sum()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Part {
    pub lecture: Lecture,
    /// From 1.
    pub number: usize,
    pub step: Step,
    /// The index of its task in that step.
    pub task: usize,
}

impl Part {
    pub fn next(self) -> Option<Self> {
        self.lecture.part(self.number + 1)
    }

    pub fn previous(self) -> Option<Self> {
        self.lecture.part(self.number - 1)
    }
}
