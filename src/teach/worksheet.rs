//! A handout: boards to count, a tree to complete and region puzzles, all from one seed.

use super::puzzle::regions::{RegionMap, Tiles, generate};
use crate::board::Board;
use crate::dfs::count_plain;
use crate::random::{Random, scatter};

pub const DEFAULT_SEED: &str = "1";
/// The side, the number of tiles and k of each board to count.
const TO_COUNT: [(usize, usize, usize); 3] = [(3, 6, 2), (4, 7, 3), (4, 9, 3)];
/// The same for the board whose search is drawn. Its tree fits across a page.
const TO_TRACE: (usize, usize, usize) = (3, 5, 2);
const REGION_LEVELS: [usize; 2] = [1, 2];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Exercise {
    pub board: Board,
    pub k: usize,
    pub answer: u64,
}

impl Exercise {
    fn new((side, tiles, k): (usize, usize, usize), random: &mut Random) -> Self {
        loop {
            let Some(board) = scatter(side, tiles, random) else { continue };
            let answer = count_plain(&board, k);
            if answer > 0 {
                return Self { board, k, answer };
            }
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Worksheet {
    pub seed: String,
    pub to_count: [Exercise; 3],
    pub to_trace: Exercise,
    /// Each puzzle with its one solution.
    pub regions: [(RegionMap, Tiles); 2],
}

impl Worksheet {
    /// A seed gives the same sheet in every release.
    pub fn new(seed: &str) -> Self {
        let random = &mut Random::from_text(&format!("worksheet/{seed}"));
        Self {
            seed: seed.to_owned(),
            to_count: TO_COUNT.map(|size| Exercise::new(size, random)),
            to_trace: Exercise::new(TO_TRACE, random),
            regions: REGION_LEVELS.map(|level| generate(level, random)),
        }
    }

    /// In the order of the sheet. A puzzle's answer is the column of each row's rook, from 1.
    pub fn answers(&self) -> Vec<String> {
        let exercises = self.to_count.iter().chain([&self.to_trace]);
        let counts = exercises.map(|exercise| exercise.answer.to_string());
        let solutions = self.regions.iter().map(|(_, solution)| {
            let columns: Vec<String> =
                solution.iter().map(|rook| (rook.column + 1).to_string()).collect();
            columns.join(" ")
        });
        counts.chain(solutions).collect()
    }
}
