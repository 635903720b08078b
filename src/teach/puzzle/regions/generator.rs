//! Making a puzzle: pick the solution, grow a region from each rook, and spoil every other solution
//! with a hole. Links rely on it, so not even the order of its draws may change.

use strum::IntoEnumIterator;

use super::deduction::{Deduction, Technique, deductions};
use super::map::{RegionMap, UnitKind, squares_of};
use super::tiles::Tiles;
use crate::board::Square;
use crate::random::Random;

const SIDES: [usize; 4] = [5, 7, 8, 9];
/// Even at level 4, the chance that this many boards all fail is far below one in a billion.
const MAX_TRIES: usize = 3000;
const MIN_HOLES: usize = 2;
/// A person should have to try few tiles, and see each fail within a few rooks.
const MAX_TRIALS: usize = 3;
const MAX_TRAIL: usize = 4;

/// A puzzle of a `level` from 1 to 4, and the rooks of its one solution.
pub fn generate(level: usize, random: &mut Random) -> (RegionMap, Tiles) {
    let search = |random: &mut Random| (0..MAX_TRIES).find_map(|_| try_generate(level, random));
    // The tests pin this stream's puzzles, so it is known to give one.
    let reserve = || search(&mut Random::from_text(&format!("regions/{level}/1")));
    search(random).or_else(reserve).expect("seed 1 gives a puzzle at every level")
}

fn try_generate(level: usize, random: &mut Random) -> Option<(RegionMap, Tiles)> {
    let columns = random.shuffled(SIDES[level - 1]).into_iter().enumerate();
    let solution: Tiles = columns.map(|(row, column)| Square { row, column }).collect();
    let mut map = grow_regions(solution, random);
    while let Some(other) = map.other_solution(solution, None) {
        make_hole(&mut map, other - solution, solution, random)?;
    }
    fill_needless_holes(&mut map, solution);

    // Regions are lettered in reading order. In the order of their rooks they would give it away.
    let mut regions: Vec<Tiles> =
        map.units_of(UnitKind::Region).iter().map(|unit| unit.squares).collect();
    regions.sort_by_key(|region| region.first());
    let map = RegionMap::new(&regions);
    is_good_at(level, &map).then_some((map, solution))
}

/// Covers the whole board.
fn grow_regions(rooks: Tiles, random: &mut Random) -> RegionMap {
    let mut regions: Vec<Tiles> = rooks.iter().map(Tiles::of).collect();
    let mut unclaimed = squares_of(RegionMap::new(&regions).units()) - rooks;
    while !unclaimed.is_empty() {
        let index = random.below(regions.len());
        if let Some(tile) = pick(regions[index].neighbours_in(unclaimed), random) {
            regions[index] = regions[index] | Tiles::of(tile);
            unclaimed = unclaimed - Tiles::of(tile);
        }
    }
    RegionMap::new(&regions)
}

fn pick(tiles: Tiles, random: &mut Random) -> Option<Square> {
    if tiles.is_empty() { None } else { tiles.iter().nth(random.below(tiles.len())) }
}

/// Takes out one of `tiles`, and whatever that cuts off from its region's rook.
///
/// It loses as little as it can, and leaves no region with only one tile.
fn make_hole(map: &mut RegionMap, tiles: Tiles, rooks: Tiles, random: &mut Random) -> Option<()> {
    let mut options = Vec::new();
    for tile in tiles.iter() {
        let region = map.region_of(tile)?;
        let rest = (region.squares - Tiles::of(tile)).piece_around(region.squares & rooks);
        if rest.len() > 1 {
            options.push((region.squares.len() - rest.len(), region.index, rest));
        }
    }
    let least_loss = options.iter().map(|&(loss, ..)| loss).min()?;
    options.retain(|&(loss, ..)| loss == least_loss);
    let (_, index, rest) = options[random.below(options.len())];
    map.set_region(index, rest);
    Some(())
}

/// Gives each hole to a region beside it, wherever that makes no second solution.
fn fill_needless_holes(map: &mut RegionMap, solution: Tiles) {
    for hole in (squares_of(map.units()) - map.tiles()).iter() {
        for index in 0..map.side() {
            let region = map.units_of(UnitKind::Region)[index].squares;
            if Tiles::of(hole).neighbours_in(region).is_empty() {
                continue;
            }
            map.set_region(index, region | Tiles::of(hole));
            if map.other_solution(solution, Some(hole)).is_none() {
                break;
            }
            map.set_region(index, region);
        }
    }
}

/// Whether it needs the technique of this `level`, and is pleasant to play.
fn is_good_at(level: usize, map: &RegionMap) -> bool {
    let regions = map.units_of(UnitKind::Region).iter();
    let give_aways = regions.filter(|region| region.squares.len() == 1).count();
    let holes = map.side() * map.side() - map.tiles().len();
    if holes < MIN_HOLES || give_aways > usize::from(level == 1) {
        return false;
    }
    let Some(technique) = Technique::iter().nth(level - 1) else { return false };
    let Some(steps) = deductions(map, technique) else { return false };
    let uses = steps.iter().filter(|step| step.technique() == technique).count();
    let is_long =
        |step: &Deduction| matches!(step, Deduction::Trial(trail) if trail.rooks.len() > MAX_TRAIL);
    match technique {
        Technique::LastTile => true,
        // One such step could be passed by luck.
        Technique::Smothering => uses >= 3,
        Technique::Confinement => uses >= 1,
        Technique::Trial => (1..=MAX_TRIALS).contains(&uses) && !steps.iter().any(is_long),
    }
}
