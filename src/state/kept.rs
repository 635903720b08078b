//! All that lasts from one visit to the next.

use super::begun_puzzles::BegunPuzzles;
use super::drafts::Drafts;
use super::my_boards::MyBoards;
use super::progress::Progress;
use super::stored::Stored;
use crate::teach::puzzle::{Kind, PuzzleId};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Kept {
    pub boards: MyBoards,
    pub progress: Progress,
    pub puzzles: BegunPuzzles,
    pub drafts: Drafts,
}

impl Kept {
    /// Where the person left off, if that outranks today's puzzle: one that is half done, or an
    /// unsolved one of another kind.
    pub fn unfinished_puzzle(&self) -> Option<&PuzzleId> {
        let id = &self.progress.puzzle;
        let is_other_kind = id.kind != Kind::Regions && !self.progress.solved.contains(id);
        (is_other_kind || self.half_done().any(|begun| begun == id)).then_some(id)
    }

    /// The puzzle of this `kind` that was left half done, or else one at the first unsolved level.
    pub fn puzzle_of_kind(&self, kind: Kind) -> PuzzleId {
        if let Some(begun) = self.half_done().find(|id| id.kind == kind) {
            return begun.clone();
        }
        let fresh_level = kind.levels().find(|&level| self.progress.solved_at(kind, level) == 0);
        self.puzzle_of_level(kind, fresh_level.unwrap_or(*kind.levels().end()))
    }

    /// The puzzle of this `level` that was left half done, or else the first unsolved one.
    pub fn puzzle_of_level(&self, kind: Kind, level: usize) -> PuzzleId {
        match self.half_done().find(|id| id.kind == kind && id.level == level) {
            Some(begun) => begun.clone(),
            None => self.progress.unsolved_from(PuzzleId { kind, level, ..PuzzleId::default() }),
        }
    }

    /// The daily puzzles are left out, since they are chosen by their day.
    pub fn half_done(&self) -> impl Iterator<Item = &PuzzleId> {
        self.puzzles.ids().filter(|id| id.date().is_none() && !self.progress.solved.contains(id))
    }

    pub fn is_half_done(&self, id: &PuzzleId) -> bool {
        !self.progress.solved.contains(id) && self.puzzles.ids().any(|begun| begun == id)
    }

    pub(super) fn restore(&mut self, backup: Self) {
        self.boards.restore(backup.boards);
        self.progress.restore(backup.progress);
        self.puzzles.restore(backup.puzzles);
        self.drafts.restore(backup.drafts);
    }
}
