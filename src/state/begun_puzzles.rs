//! The puzzles that a person has begun, and their stored form.

use super::progress::{read_id, write_id};
use super::stored::{Stored, merge_lists, read_lines, write_lines};
use crate::board::Square;
use crate::formats::fragment::pairs;
use crate::teach::puzzle::{Choice, PuzzleId, SavedPlay, Turn};

const MAX_KEPT: usize = 100;

/// The latest is first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct BegunPuzzles(Vec<(PuzzleId, SavedPlay)>);

impl BegunPuzzles {
    /// How far the puzzle has come, which for most is nowhere.
    pub fn get(&self, id: &PuzzleId) -> SavedPlay {
        let begun = self.0.iter().find(|(begun, _)| begun == id);
        begun.map(|(_, play)| play.clone()).unwrap_or_default()
    }

    pub fn ids(&self) -> impl Iterator<Item = &PuzzleId> {
        self.0.iter().map(|(id, _)| id)
    }

    pub(super) fn set(&mut self, id: &PuzzleId, play: SavedPlay) {
        if play == self.get(id) {
            return;
        }
        self.0.retain(|(begun, _)| begun != id);
        if play != SavedPlay::default() {
            self.0.insert(0, (id.clone(), play));
            self.0.truncate(MAX_KEPT);
        }
    }
}

impl Stored for BegunPuzzles {
    const NAME: &str = "puzzles";

    fn write(&self) -> String {
        write_lines(self.0.iter().map(|(id, play)| write_entry(id, play)))
    }

    fn read(text: &str) -> Option<Self> {
        read_lines(text, read_entry).map(Self)
    }

    fn merge(base: &Self, ours: &Self, theirs: &Self) -> Self {
        Self(merge_lists(&base.0, &ours.0, &theirs.0, |(a, _), (b, _)| a == b))
    }

    fn restore(&mut self, backup: Self) {
        for (id, play) in backup.0 {
            if self.0.iter().all(|(begun, _)| *begun != id) {
                self.0.push((id, play));
            }
        }
    }
}

fn write_entry(id: &PuzzleId, play: &SavedPlay) -> String {
    let mut line = format!("puzzle={}", write_id(id));
    for turn in play.turns.iter().filter_map(write_turn) {
        line += &format!("&turn={turn}");
    }
    if play.has_peeked {
        line += "&solution=seen";
    }
    if play.shows_solution {
        line += "&solution=shown";
    }
    line
}

/// `None` for a turn that leaves the attempt as it is.
fn write_turn(turn: &Turn) -> Option<String> {
    Some(match turn {
        Turn::Press(square) | Turn::Choose(Choice::Place(square) | Choice::Lift(square)) => {
            square.to_string()
        }
        Turn::Choose(Choice::Skip) => "skip".to_owned(),
        Turn::Choose(Choice::Count) => "count".to_owned(),
        Turn::Choose(Choice::GiveUp { prunes: false }) => "dead-end".to_owned(),
        Turn::Choose(Choice::GiveUp { prunes: true }) => "prune".to_owned(),
        Turn::Restart => "restart".to_owned(),
        Turn::Undo | Turn::Hint | Turn::ToggleSolution => return None,
    })
}

fn read_entry(line: &str) -> Option<(PuzzleId, SavedPlay)> {
    let mut id = None;
    let mut play = SavedPlay::default();
    for (key, value) in pairs(line) {
        match (key.as_str(), value.as_str()) {
            ("puzzle", name) => id = Some(read_id(name)?),
            ("turn", turn) => play.turns.push(read_turn(turn)?),
            ("solution", "seen") => play.has_peeked = true,
            ("solution", "shown") => play.shows_solution = true,
            _ => return None,
        }
    }
    Some((id?, play))
}

fn read_turn(text: &str) -> Option<Turn> {
    Some(match text {
        "skip" => Turn::Choose(Choice::Skip),
        "count" => Turn::Choose(Choice::Count),
        "dead-end" => Turn::Choose(Choice::GiveUp { prunes: false }),
        "prune" => Turn::Choose(Choice::GiveUp { prunes: true }),
        "restart" => Turn::Restart,
        _ => {
            let (row, column) = text.split_once(',')?;
            let row = row.parse::<usize>().ok()?.checked_sub(1)?;
            let column = column.parse::<usize>().ok()?.checked_sub(1)?;
            Turn::Press(Square { row, column })
        }
    })
}
