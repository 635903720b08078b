//! The placements that have been found by hand while the answer was hidden, and their stored form.

use super::link::Link;
use super::setup::Setup;
use super::stored::{read_lines, write_lines};
use crate::board::Board;
use crate::placements::{Pins, Placement};

/// They last as long as the tab. The earliest is first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Collected(Vec<(Setup, Placement)>);

impl Collected {
    pub fn of(&self, setup: &Setup) -> Vec<Placement> {
        let found = self.0.iter().filter(|(other, _)| other == setup);
        found.map(|(_, placement)| placement.clone()).collect()
    }

    /// Adds `pins`, if they are a whole placement and a new one.
    pub(super) fn add(&mut self, setup: &Setup, pins: &Pins) {
        let found = (setup.clone(), Placement(pins.squares().to_vec()));
        if !pins.is_empty() && pins.squares().len() == setup.k && !self.0.contains(&found) {
            self.0.push(found);
        }
    }

    /// Takes in those of an `earlier` time, such as before a reload.
    pub fn put_before(&mut self, mut earlier: Self) {
        self.0.retain(|found| !earlier.0.contains(found));
        earlier.0.append(&mut self.0);
        *self = earlier;
    }

    pub fn write(&self) -> String {
        let link = |(setup, placement): &(Setup, Placement)| Link {
            board: Some(Board::clone(&setup.board)),
            piece: Some(setup.piece),
            pins: placement.squares().to_vec(),
            ..Link::default()
        };
        write_lines(1, self.0.iter().map(|found| link(found).fragment()))
    }

    pub fn read(text: &str) -> Option<Self> {
        Some(Self(read_lines(text, 1, read_entry)?.value))
    }
}

fn read_entry(line: &str) -> Option<(Setup, Placement)> {
    let (link, _) = Link::parse(line);
    let setup = Setup::from((link.board?, link.pins.len())).with_piece(link.piece?);
    let pins = Pins::on(&setup.board, setup.piece, &link.pins)?;
    Some((setup, Placement(pins.squares().to_vec())))
}
