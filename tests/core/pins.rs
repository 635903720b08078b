use proptest::prelude::*;
use rookery::Piece;
use rookery::job::finish;
use rookery::random::Random;
use rookery::state::link::{BadKey, View};
use rookery::state::{Action, Collected, Edit, State};
use rookery::{
    BigUint, Board, Pins, Placement, Refusal, Square, count_plain, heat, placements,
    separate_parts, usable_tiles,
};

use crate::testing::seeded;

fn at(row: usize, column: usize) -> Square {
    Square { row, column }
}

fn pins_after(state: &mut State, action: impl Into<Action>) -> Vec<Square> {
    state.apply(action.into());
    state.editor.pins().squares().to_vec()
}

#[test]
fn pins_take_part_in_undo_and_in_links() {
    let mut state = State::new(None, "board=111-111-110&k=2&pins=2.3");
    assert_eq!(pins_after(&mut state, Edit::Pin(at(0, 0))), [at(0, 0), at(1, 2)]);
    assert_eq!(state.link().fragment(), "board=111-111-110&k=2&pins=1.1-2.3");
    assert_eq!(pins_after(&mut state, Edit::Invert), []);
    assert_eq!(pins_after(&mut state, Edit::Undo).len(), 2);
    assert_eq!(pins_after(&mut state, Edit::Undo), [at(1, 2)]);
    assert_eq!(pins_after(&mut state, Edit::Redo).len(), 2);
    let search = state.link_to(View::Watch).fragment();
    assert_eq!(pins_after(&mut state, Action::Open(search)).len(), 2);
    assert_eq!(pins_after(&mut state, Action::Open("board=111-111-110&k=2".into())), []);
}

#[test]
fn a_press_on_a_pinned_rook_lifts_it_and_keeps_its_tile() {
    let mut state = State::new(None, "board=11-11&k=2&pins=1.1");
    assert_eq!(pins_after(&mut state, Edit::Toggle(at(0, 0))), []);
    assert!(state.is_pinning);
    assert_eq!(state.setup().board.tiles().count(), 4);
}

#[test]
fn a_pin_is_refused_with_its_reason() {
    let mut state = State::new(None, "board=111-111-110&k=1&pins=1.1");
    for (square, refusal) in [
        (at(2, 2), Refusal::Hole),
        (at(99, 99), Refusal::Hole),
        (at(0, 2), Refusal::Attacked { tile: at(0, 2), by: at(0, 0) }),
        (at(1, 1), Refusal::AllPlaced),
    ] {
        assert_eq!(pins_after(&mut state, Edit::Pin(square)), [at(0, 0)]);
        assert_eq!(state.editor.refusal(), Some(refusal));
    }
    for pins in ["1.1-1.2", "1.1-1.1", "3.3", "0.1", "9.9", "1", "a.b", "99999999999999999999.1"] {
        let state = State::new(None, &format!("board=111-111-110&k=2&pins={pins}"));
        assert_eq!(
            (state.editor.pins().is_empty(), &state.bad_link[..]),
            (true, &[BadKey::Pins][..])
        );
    }
}

#[test]
fn each_whole_placement_is_collected_once() {
    let mut state = State::new(None, "board=11-11&k=1&hide=answer");
    for square in [at(0, 1), at(0, 1), at(1, 0), at(1, 0), at(0, 1)] {
        state.apply(Edit::Pin(square).into());
    }
    for _ in 0..5 {
        state.apply(Edit::Undo.into());
    }
    for action in [Edit::SetK(2).into(), Edit::SetK(1).into(), Action::Reveal] {
        state.apply(action);
    }
    let reloaded = Collected::read(&state.collected.write()).unwrap();
    let collected: Vec<String> =
        reloaded.of(state.setup()).iter().map(Placement::to_string).collect();
    assert_eq!(collected, ["1,2", "2,1"]);
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn what_pins_leave_agrees_with_the_plain_search(seed: u64, rows in 1..7_usize, columns in 1..7_usize, k in 0..7_usize, presses in 0..5) {
        let mut random = Random::new(seed);
        let percent = 20 + random.below(60) as u32;
        let board = Board::clamped(rows, columns, |_| random.chance(percent));
        let mut pins = Pins::default();
        for _ in 0..presses {
            pins = pins.toggled(&board, Piece::Rook, 9, at(random.below(rows), random.below(columns))).unwrap_or(pins);
        }
        let has = |placement: &Placement, square: &Square| placement.squares().contains(square);
        let with_pins: Vec<Placement> =
            placements(&board, k).filter(|one| pins.squares().iter().all(|pin| has(one, pin))).collect();

        let (rest, rooks_left) = pins.remainder(&board, Piece::Rook, k);
        prop_assert_eq!(count_plain(&rest, rooks_left), with_pins.len() as u64);
        let mut listed: Vec<_> = placements(&rest, rooks_left).map(|one| pins.completed_by(&one)).collect();
        listed.sort();
        prop_assert_eq!(&listed, &with_pins);

        let uses = finish(async |pace| heat(&rest, Piece::Rook, rooks_left, pace).await).unwrap();
        let usable = usable_tiles(&rest, rooks_left);
        for (square, uses) in board.squares().zip(uses).filter(|(at, _)| !pins.squares().contains(at)) {
            let remaining = with_pins.iter().filter(|one| has(one, &square)).count();
            prop_assert_eq!(uses, BigUint::from(remaining));
            prop_assert_eq!(usable.is_tile(square), remaining > 0);
        }
    }

    #[test]
    fn the_parts_share_no_line_and_leave_out_no_tile(seed: u64) {
        let mut random = Random::new(seed);
        let board = Board::clamped(8, 9, |_| random.chance(15));
        let parts = separate_parts(&board);
        for tile in board.tiles() {
            let in_line = |part: &&Board| part.tiles().any(|at| at.row == tile.row || at.column == tile.column);
            let near: Vec<&Board> = parts.iter().filter(in_line).collect();
            prop_assert!(near.len() == 1 && near[0].is_tile(tile));
        }
    }
}
