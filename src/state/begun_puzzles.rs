//! The puzzles that a person has begun, and their stored form.

use super::progress::{read_id, write_id};
use super::stored::{Salvage, Stored, merge_lists, read_lines, write_lines};
use crate::board::Square;
use crate::formats::fragment::pairs;
use crate::teach::puzzle::regions::{Note, Tiles};
use crate::teach::puzzle::{Choice, Effort, PuzzleId, SavedPlay, Turn};

/// Version 2 is the same, but has no time and no `hinted`. Version 1 has no region puzzles, no
/// declaring and no effort.
const VERSION: u32 = 3;
/// A stored count is no more than this, which leaves room to go on counting.
pub(super) const MAX_COUNT: usize = 999_999_999;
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

    /// Those that have a move on the board.
    pub fn ids(&self) -> impl Iterator<Item = &PuzzleId> {
        let has_moves =
            |play: &SavedPlay| play.turns.last().is_some_and(|&turn| turn != Turn::Restart);
        self.0.iter().filter(move |(_, play)| has_moves(play)).map(|(id, _)| id)
    }

    pub(super) fn set(&mut self, id: &PuzzleId, play: SavedPlay) {
        if play == self.get(id) {
            return;
        }
        self.0.retain(|(begun, _)| begun != id);
        if play != SavedPlay::default() {
            self.0.insert(0, (id.clone(), play));
        }
        if self.0.len() > MAX_KEPT {
            // One with no moves only records that its solution was seen.
            let oldest_unmoved = self.0.iter().rposition(|(_, play)| play.turns.is_empty());
            self.0.remove(oldest_unmoved.filter(|&index| index > 0).unwrap_or(self.0.len() - 1));
        }
    }
}

impl Stored for BegunPuzzles {
    const NAME: &str = "puzzles";

    fn write(&self) -> String {
        write_lines(VERSION, self.0.iter().map(|(id, play)| write_entry(id, play)))
    }

    fn salvage(text: &str) -> Option<Salvage<Self>> {
        Some(read_lines(text, VERSION, read_entry)?.map(Self))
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
    let Effort { taps, hints, backtracks, hinted, milliseconds } = play.effort;
    for (key, count) in [
        ("taps", taps),
        ("hints", hints),
        ("backtracks", backtracks),
        ("milliseconds", milliseconds),
    ] {
        if count > 0 {
            line += &format!("&{key}={count}");
        }
    }
    for square in hinted.iter() {
        line += &format!("&hinted={square}");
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
        Turn::Note(Note::Cross(square)) => format!("cross:{square}"),
        Turn::Note(Note::Uncross(square)) => format!("uncross:{square}"),
        Turn::Note(Note::ToggleGuess) => "guess".to_owned(),
        Turn::Note(Note::TakeBack) => "take-back".to_owned(),
        Turn::Declare => "declare".to_owned(),
        Turn::Join => "join".to_owned(),
        Turn::Restart => "restart".to_owned(),
        Turn::Undo | Turn::GoBack | Turn::Hint | Turn::ToggleSolution => return None,
    })
}

fn read_entry(line: &str) -> Option<(PuzzleId, SavedPlay)> {
    let mut id = None;
    let mut play = SavedPlay::default();
    for (key, value) in pairs(line) {
        match (key.as_str(), value.as_str()) {
            ("puzzle", name) => id = Some(read_id(name)?),
            ("turn", turn) => play.turns.push(read_turn(turn)?),
            ("taps", count) => play.effort.taps = read_count(count)?,
            ("hints", count) => play.effort.hints = read_count(count)?,
            ("backtracks", count) => play.effort.backtracks = read_count(count)?,
            ("milliseconds", count) => play.effort.milliseconds = read_count(count)?,
            ("hinted", square) => {
                play.effort.hinted = play.effort.hinted | Tiles::of(read_square(square)?)
            }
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
        "guess" => Turn::Note(Note::ToggleGuess),
        "take-back" => Turn::Note(Note::TakeBack),
        "declare" => Turn::Declare,
        "join" => Turn::Join,
        _ => match text.split_once(':') {
            Some(("cross", square)) => Turn::Note(Note::Cross(read_square(square)?)),
            Some(("uncross", square)) => Turn::Note(Note::Uncross(read_square(square)?)),
            _ => Turn::Press(read_square(text)?),
        },
    })
}

fn read_square(text: &str) -> Option<Square> {
    let (row, column) = text.split_once(',')?;
    let row = row.parse::<usize>().ok()?.checked_sub(1)?;
    let column = column.parse::<usize>().ok()?.checked_sub(1)?;
    Some(Square { row, column })
}

fn read_count(text: &str) -> Option<usize> {
    text.parse().ok().filter(|&count| count <= MAX_COUNT)
}
