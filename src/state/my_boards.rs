//! The list of boards that a person has had, and its stored form.

use super::link::Link;
use super::setup::Setup;
use super::stored::{Salvage, Stored, merge_lists, read_lines, write_lines};
use crate::board::{Board, Piece};
use crate::formats::fragment::{escaped, pairs};
use crate::formats::link_board::board_pair;

/// So many drawings are kept, and as many other boards. Boards with a name are kept besides.
pub const MAX_UNNAMED: usize = 40;
/// Version 1 has no `piece`, so its boards are all for rooks.
const VERSION: u32 = 2;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedBoard {
    pub setup: Setup,
    /// Empty until the person gives it one.
    pub name: String,
    /// Whether it was made by hand. Browsing examples or random boards never pushes such a one out.
    pub is_drawn: bool,
}

impl SavedBoard {
    pub fn is_same(&self, other: &Self) -> bool {
        self.setup == other.setup && self.name == other.name
    }
}

/// The latest board is first, and is the one that a visit opens on. An entry with no name follows
/// the k and the piece that its cells are given. One with a name never changes unasked.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct MyBoards(Vec<SavedBoard>);

impl MyBoards {
    /// The list for someone who has only the one board that the first release stored.
    pub fn from_first_release(text: &str) -> Option<Self> {
        let saved = read_entry(text.strip_prefix("version=1&")?)?;
        Some(Self::of(saved.setup))
    }

    pub fn of(drawing: Setup) -> Self {
        Self(vec![SavedBoard { setup: drawing, name: String::new(), is_drawn: true }])
    }

    pub fn entries(&self) -> &[SavedBoard] {
        &self.0
    }

    pub fn latest(&self) -> Option<&Setup> {
        self.0.first().map(|saved| &saved.setup)
    }

    /// Whether any entry has these cells.
    pub fn has(&self, board: &Board) -> bool {
        self.0.iter().any(|saved| *saved.setup.board == *board)
    }

    /// The latest entry that has these cells and no name.
    pub(super) fn unnamed(&self, board: &Board) -> Option<&SavedBoard> {
        self.0.iter().find(|saved| saved.name.is_empty() && *saved.setup.board == *board)
    }

    /// The entry that stands for `setup`, if there is one.
    pub(super) fn entry_for(&self, setup: &Setup) -> Option<&SavedBoard> {
        self.0.iter().find(|saved| saved.setup == *setup).or_else(|| self.unnamed(&setup.board))
    }

    /// Makes `setup` the latest, and adds it if no entry stands for it.
    pub(super) fn put_first(&mut self, setup: Setup, is_drawn: bool) {
        let saved = match self.entry_for(&setup).cloned() {
            Some(known) => {
                self.remove(&known);
                SavedBoard { setup, ..known }
            }
            None => {
                self.make_room(is_drawn);
                SavedBoard { setup, name: String::new(), is_drawn }
            }
        };
        self.insert(0, saved);
    }

    /// Removes one board at most, so a list that a backup has made longer stays so.
    fn make_room(&mut self, is_drawn: bool) {
        let competes = |saved: &SavedBoard| saved.name.is_empty() && saved.is_drawn == is_drawn;
        if self.0.iter().filter(|saved| competes(saved)).count() >= MAX_UNNAMED
            && let Some(oldest) = self.0.iter().rposition(competes)
        {
            self.0.remove(oldest);
        }
    }

    pub(super) fn insert(&mut self, index: usize, saved: SavedBoard) {
        self.0.insert(index.min(self.0.len()), saved);
    }

    pub(super) fn remove(&mut self, saved: &SavedBoard) {
        if let Some(index) = self.0.iter().position(|other| other.is_same(saved)) {
            self.0.remove(index);
        }
    }

    pub(super) fn rename(&mut self, saved: &SavedBoard, name: &str) {
        if let Some(saved) = self.0.iter_mut().find(|other| other.is_same(saved)) {
            saved.name = name.trim().to_owned();
        }
    }

    /// How many of the boards in a `backup` this list lacks.
    pub fn count_new(&self, backup: &Self) -> usize {
        backup.0.iter().filter(|saved| self.lacks(saved)).count()
    }

    fn lacks(&self, saved: &SavedBoard) -> bool {
        let mut twins = self.0.iter().filter(|known| known.setup == saved.setup);
        !twins.any(|known| known.name == saved.name || saved.name.is_empty())
    }
}

impl Stored for MyBoards {
    const NAME: &str = "boards";

    fn write(&self) -> String {
        write_lines(VERSION, self.0.iter().map(write_entry))
    }

    fn salvage(text: &str) -> Option<Salvage<Self>> {
        Some(read_lines(text, VERSION, read_entry)?.map(Self))
    }

    fn merge(base: &Self, ours: &Self, theirs: &Self) -> Self {
        let mut merged = Self(merge_lists(&base.0, &ours.0, &theirs.0, SavedBoard::is_same));
        // A board that is new outranks an old one that has only been given another k.
        let is_new = |setup: &Setup| !base.has(&setup.board);
        if let Some(their_latest) = theirs.0.first()
            && is_new(&their_latest.setup)
            && !ours.latest().is_some_and(is_new)
        {
            merged.remove(their_latest);
            merged.insert(0, their_latest.clone());
        }
        merged
    }

    fn restore(&mut self, backup: Self) {
        for saved in backup.0 {
            if !self.lacks(&saved) {
                continue;
            }
            let is_unnamed_twin =
                |known: &&mut SavedBoard| known.setup == saved.setup && known.name.is_empty();
            match self.0.iter_mut().find(is_unnamed_twin) {
                Some(twin) => twin.name = saved.name,
                None => self.0.push(saved),
            }
        }
    }
}

fn write_entry(saved: &SavedBoard) -> String {
    let mut line = format!("{}&k={}", board_pair(&saved.setup.board), saved.setup.k);
    if saved.setup.piece != Piece::Rook {
        line += &format!("&piece={}", saved.setup.piece);
    }
    if saved.is_drawn {
        line += "&drawn=1";
    }
    if !saved.name.is_empty() {
        line += &format!("&name={}", escaped(&saved.name));
    }
    line
}

fn read_entry(line: &str) -> Option<SavedBoard> {
    let (link, bad_keys) = Link::parse(line);
    let setup = Setup::from((link.board?, link.k?)).with_piece(link.piece.unwrap_or_default());
    let mut saved = SavedBoard { setup, name: String::new(), is_drawn: false };
    for (key, value) in pairs(line) {
        match key.as_str() {
            "name" => saved.name = value,
            "drawn" => saved.is_drawn = true,
            _ => {}
        }
    }
    bad_keys.is_empty().then_some(saved)
}
